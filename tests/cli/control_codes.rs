//! Control codes in other people's text must not reach the terminal.

use super::turnwise;

const NAME: &str = "a\u{1b}[2J\u{9b}b";
const ESCAPED_NAME: &str = r"a\u{1b}[2J\u{9b}b";

fn document(ends: &str) -> String {
    format!(r#"(version: 1, mazes: [(name: "{ESCAPED_NAME}", size: (width: 2, height: 1), {ends})])"#)
}

fn finished() -> String {
    document("start: (1, 1), goals: [(1, 2)]")
}

fn has_control_codes(text: &str) -> bool {
    text.contains(|character: char| character.is_control() && character != '\n')
}

#[test]
fn summaries_warnings_and_errors_spell_out_control_codes() {
    let missing_file = format!("solve {NAME}.ron");
    for (args, input) in [
        ("solve -", finished()),
        ("analyze -", finished()),
        ("validate - --judge uva816", finished()),
        ("solve -", document("")),
        (&missing_file, String::new()),
        (NAME, String::new()),
    ] {
        let run = turnwise(args, &input);
        let printed = run.out + &run.err;
        assert!(printed.contains(ESCAPED_NAME) && !has_control_codes(&printed), "{args:?}: {printed:?}");
    }
}

#[test]
fn a_wrong_argument_is_quoted_without_its_control_codes() {
    let run = turnwise(&format!("solve - --solver {NAME}"), "");
    assert_eq!(run.code, 2);
    assert!(run.err.contains("--solver") && !has_control_codes(&run.err), "{run:?}");
}

#[test]
fn redirected_answers_and_json_keep_the_exact_name() {
    assert!(turnwise("solve - --answer uva816", &finished()).out.starts_with(NAME));
    for args in ["solve - --json", "analyze - --json"] {
        let line: serde_json::Value = serde_json::from_str(&turnwise(args, &finished()).out).unwrap();
        assert_eq!(line["maze"], NAME);
    }
}
