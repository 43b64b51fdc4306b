//! What a package of this problem holds besides its data.

use crate::judge::package::{Parts, WrongSubmission};

pub fn parts() -> Parts {
    Parts {
        title: "A Hand on the Wall".into(),
        statement: include_str!("statement.tex").into(),
        sample: include_str!("sample.in").into(),
        input_validator: include_str!("input_validator.cpp").into(),
        output_rules: include_str!("output_rules.cpp").into(),
        solution: include_str!("solution.cpp").into(),
        wrong: vec![
            WrongSubmission { name: "swaps_hands", right: "LEFT = 3, RIGHT = 1", wrong: "LEFT = 1, RIGHT = 3" },
            WrongSubmission { name: "counts_moves", right: "START_COUNTS = 1", wrong: "START_COUNTS = 0" },
            WrongSubmission {
                name: "depth_first",
                right: "waiting.push_back(next)",
                wrong: "waiting.push_front(next)",
            },
        ],
    }
}
