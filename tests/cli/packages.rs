//! A package's C++ programs, compiled and run. Where no C++ compiler is installed, nothing is tried.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use super::scratch::{FIELD, Scratch};
use super::{HOOK, is_installed};

const ACCEPTED: i32 = 42;
const REJECTED: i32 = 43;

/// Floor is a space, so a row of the answer may be a blank line.
const MARKED: &str = r##"(
    version: 1, name: "Marked", input: "{height} {width}\n{rows}", cases: Counted, heights: (1, 9), widths: (1, 9),
    wall: "#", floor: " ", start: "A", goal: "B", answer: "{marked}", no_route: "None\n",
)"##;

/// A package whose programs are built.
struct Package(Scratch);

impl Package {
    /// `None` if there is no compiler.
    fn build(description: &str, judge: &str, own_mazes: &str) -> Option<Self> {
        let compiler = ["g++", "clang++"].into_iter().find(|name| is_installed(name))?;
        let scratch = Scratch::with(&[("problem.ron", description), ("own.in", own_mazes)]);
        scratch.succeeds(&format!("package own.in out --judge {judge}"));
        for (source, program) in [
            ("input_validators/validate/validate.cpp", "input.exe"),
            ("output_validators/validate/validate.cpp", "output.exe"),
            ("submissions/accepted/solution.cpp", "solution.exe"),
        ] {
            let mut command = Command::new(compiler);
            command.arg("-std=c++11").arg(scratch.path("out").join(source)).arg("-o").arg(scratch.path(program));
            let built = command.output().unwrap();
            assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
        }
        let package = Self(scratch);
        package.assert_data_are_valid_and_solved();
        Some(package)
    }

    fn run(&self, program: &str, arguments: &[&Path], input: &str) -> Output {
        self.0.write("standard-input", input);
        let input = File::open(self.0.path("standard-input")).unwrap();
        Command::new(self.0.path(program)).args(arguments).stdin(input).output().unwrap()
    }

    fn input_verdict(&self, input: &str) -> i32 {
        self.run("input.exe", &[], input).status.code().unwrap()
    }

    fn output_verdict(&self, test: &Path, output: &str) -> i32 {
        let arguments = [test, &test.with_extension("ans"), &self.0.path("")];
        self.run("output.exe", &arguments, output).status.code().unwrap()
    }

    fn tests(&self) -> Vec<PathBuf> {
        let files = self.0.files().into_keys().filter(|path| path.starts_with("out/data"));
        files.filter(|path| path.extension().unwrap() == "in").map(|path| self.0.path(path)).collect()
    }

    fn assert_data_are_valid_and_solved(&self) {
        assert!(self.tests().len() > 5);
        for test in self.tests() {
            let input = fs::read_to_string(&test).unwrap();
            assert_eq!(self.input_verdict(&input), ACCEPTED, "{input}");
            let solved = String::from_utf8(self.run("solution.exe", &[], &input).stdout).unwrap();
            for output in [fs::read_to_string(test.with_extension("ans")).unwrap(), solved] {
                assert_eq!(self.output_verdict(&test, &output), ACCEPTED, "{input}{output}");
            }
            assert_eq!(self.output_verdict(&test, ""), REJECTED, "{input}");
        }
    }

    /// Judges the answer to the setter's own mazes, with each `(right, other)` replaced in turn.
    fn assert_verdicts(&self, changes: &[(&str, &str, i32)]) {
        let test = self.tests().into_iter().find(|path| path.to_string_lossy().ends_with("-own.in")).unwrap();
        let answer = fs::read_to_string(test.with_extension("ans")).unwrap();
        for &(right, other, verdict) in changes {
            assert!(answer.contains(right), "{answer}");
            assert_eq!(self.output_verdict(&test, &answer.replace(right, other)), verdict, "{other:?}");
        }
    }
}

#[test]
fn uva_816_refuses_a_trailing_space_and_a_missing_last_line_break() {
    let Some(package) = Package::build("", "uva816", HOOK) else { return };
    package.assert_verdicts(&[("\n", "\r\n", ACCEPTED), (")\n", ") \n", REJECTED), (")\n", ")", REJECTED)]);
    assert_eq!(package.input_verdict(&HOOK.replace("END\n", "")), REJECTED);
}

#[test]
fn poj_3083_refuses_only_the_trailing_space() {
    let Some(package) = Package::build("", "poj3083", &format!("1\n5 5\n{FIELD}")) else { return };
    package.assert_verdicts(&[("\n", " \n", REJECTED), ("\n", "", ACCEPTED)]);
}

#[test]
fn marked_rows_are_judged_without_their_trailing_spaces() {
    let own = "2\n3 3\nA#B\n   \n   \n3 2\n  \nA \n B\n";
    let Some(package) = Package::build(MARKED, "problem.ron", own) else { return };
    package.assert_verdicts(&[
        ("   \n  \n", "\n\n", ACCEPTED),
        ("\n", " \t\n", ACCEPTED),
        ("A*\n B\n", "A\n*B", ACCEPTED),
        ("A*\n B", "A*\n*B", REJECTED),
        ("***\n   ", "* *\n***", REJECTED),
        ("A#B\n***", "A*B\n   ", REJECTED),
        ("A#B", "*#B", REJECTED),
    ]);
}

#[test]
fn steps_marks_and_the_one_best_route_are_held_to_the_description() {
    let (tolls, own) = (include_str!("../frozen/problem-1-marked.ron"), "1\n2\nS, 5\n2, 3\n2 2\n");
    let Some(package) = Package::build(tolls, "problem.ron", own) else { return };
    package.assert_verdicts(&[(" -> ", "->", REJECTED), ("<>, <>", "<>, 3", REJECTED), ("2 x 2", "2 x 3", REJECTED)]);
    assert_eq!(package.input_verdict(&own.replace('5', "2")), REJECTED);
}

#[test]
fn a_package_says_that_it_passes_no_file_argument() {
    let scratch = Scratch::with(&[("own.in", "1\n2\nS, 5\n2, 3\n2 2\n")]);
    scratch.copy("tests/frozen/problem-1-marked.ron", "problem.ron");
    let run = scratch.run("package own.in out --judge problem.ron");
    assert!(run.code == 0 && run.err.contains("must read standard input"), "{run:?}");
    assert!(scratch.read("out/problem_statement/problem.en.tex").contains("no file as an argument"));
}
