//! What a package of this problem holds besides its data.

use crate::judge::package::{Parts, WrongSubmission};

pub fn parts() -> Parts {
    Parts {
        title: "Turn by the Signs".into(),
        statement: include_str!("statement.tex").into(),
        sample: include_str!("sample.in").into(),
        input_validator: include_str!("input_validator.cpp").into(),
        output_rules: include_str!("output_rules.cpp").into(),
        solution: include_str!("solution.cpp").into(),
        wrong: vec![
            WrongSubmission {
                name: "marks_cells",
                right: "seen.insert(next).second",
                wrong: "seen.insert({row, column, 0}).second",
            },
            WrongSubmission { name: "swaps_hands", right: "turn == 'R' ? 1 : 3", wrong: "turn == 'L' ? 1 : 3" },
            WrongSubmission { name: "stops_at_once", right: "index > 0 && ", wrong: "" },
            WrongSubmission {
                name: "turns_first",
                right: "index == 0 ? \"F\" :",
                wrong: "index == 0 ? \"F\" + signs[here] :",
            },
            WrongSubmission {
                name: "keeps_old_signs",
                right: "signs.clear();",
                wrong: "// The signs are not cleared.",
            },
        ],
    }
}
