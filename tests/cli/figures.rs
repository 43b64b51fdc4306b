//! Figures, slides and worksheets.
