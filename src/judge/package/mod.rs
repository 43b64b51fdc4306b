//! A problem package in the ICPC's legacy layout. Its programs are C++, which every judging system builds.

use std::path::{self, Path};

use tr::tr;

use super::Judge;
use super::trial::{Input, Suite};

/// What a package holds besides its secret data.
struct Problem {
    title: &'static str,
    statement: &'static str,
    sample: &'static str,
    input_validator: &'static str,
    /// The function `fault`, which [`OUTPUT_VALIDATOR`] calls.
    output_rules: &'static str,
    solution: &'static str,
    wrong: &'static [WrongSubmission],
}

/// The solution with one piece of its text replaced.
struct WrongSubmission {
    name: &'static str,
    right: &'static str,
    wrong: &'static str,
}

const OUTPUT_VALIDATOR: &str = include_str!("output_validator.cpp");

const UVA816: Problem = Problem {
    title: "Turn by the Signs",
    statement: include_str!("uva816/statement.tex"),
    sample: include_str!("uva816/sample.in"),
    input_validator: include_str!("uva816/input_validator.cpp"),
    output_rules: include_str!("uva816/output_rules.cpp"),
    solution: include_str!("uva816/solution.cpp"),
    wrong: &[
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
        WrongSubmission { name: "keeps_old_signs", right: "signs.clear();", wrong: "// The signs are not cleared." },
    ],
};

const POJ3083: Problem = Problem {
    title: "A Hand on the Wall",
    statement: include_str!("poj3083/statement.tex"),
    sample: include_str!("poj3083/sample.in"),
    input_validator: include_str!("poj3083/input_validator.cpp"),
    output_rules: include_str!("poj3083/output_rules.cpp"),
    solution: include_str!("poj3083/solution.cpp"),
    wrong: &[
        WrongSubmission { name: "swaps_hands", right: "LEFT = 3, RIGHT = 1", wrong: "LEFT = 1, RIGHT = 3" },
        WrongSubmission { name: "counts_moves", right: "START_COUNTS = 1", wrong: "START_COUNTS = 0" },
        WrongSubmission { name: "depth_first", right: "waiting.push_back(next)", wrong: "waiting.push_front(next)" },
    ],
};

/// Every file of the package whose secret data is `suite`: its path, with `/` between folders, and its bytes.
pub fn files(suite: &Suite) -> Vec<(String, Vec<u8>)> {
    let problem = match suite.judge {
        Judge::Uva816 => UVA816,
        Judge::Poj3083 => POJ3083,
    };
    let mut files = Vec::new();
    // A checkout on Windows may have given the included texts other line ends.
    let mut add = |path: &str, text: &str| files.push((path.to_owned(), text.replace("\r\n", "\n").into_bytes()));

    let Problem { title, solution, .. } = problem;
    add("problem.yaml", &format!("name: {title}\nsource: After {}\nvalidation: custom\n", suite.judge.label()));
    add("problem_statement/problem.en.tex", &format!("\\problemname{{{title}}}\n\n{}", problem.statement));
    add("input_validators/validate/validate.cpp", problem.input_validator);
    add("output_validators/validate/validate.cpp", &format!("{OUTPUT_VALIDATOR}\n{}", problem.output_rules));
    add("submissions/accepted/solution.cpp", solution);
    for WrongSubmission { name, right, wrong } in problem.wrong {
        let source =
            format!("// Wrong on purpose: {}.\n{}", name.replace('_', " "), solution.replacen(right, wrong, 1));
        add(&format!("submissions/wrong_answer/{name}.cpp"), &source);
    }

    let mut add_test = |stem: &str, input: &Input| {
        add(&format!("data/{stem}.in"), &input.text());
        add(&format!("data/{stem}.ans"), &input.expected());
    };
    let sample = crate::read(problem.sample.as_bytes()).expect("the sample is a judge file");
    add_test("sample/1", &Input::new(suite.judge, sample.into_mazes()));
    for (number, test) in (1..).zip(&suite.tests) {
        add_test(&format!("secret/{number:02}-{}", test.name), &test.input);
    }
    files
}

/// A package's folder is also its short name, which the format restricts.
pub fn name_warning(folder: &Path) -> Option<String> {
    let folder = path::absolute(folder).ok()?;
    let name = folder.file_name()?.to_string_lossy();
    let is_allowed = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    (!is_allowed).then(|| tr!("Judging systems want a package's folder named with only a to z and 0 to 9."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wrong_submission_differs_from_the_solution_in_one_place() {
        for problem in [UVA816, POJ3083] {
            for submission in problem.wrong {
                assert_eq!(problem.solution.matches(submission.right).count(), 1, "{}", submission.name);
            }
        }
    }
}
