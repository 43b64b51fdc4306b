//! Testing programs, checking their output, and packaging a problem.

mod class;

use std::fs;

use serde_json::Value;

use super::scratch::Scratch;
use super::{HOOK, json_lines, turnwise};

const TWO_FIELDS: &str = "2\n3 3\n#S#\n#.#\n#E#\n5 4\n#S###\n#...#\n#.#.#\n#E###\n";

#[test]
fn a_class_gets_a_verdict_each_and_its_failures_are_saved() {
    let folder = Scratch::with(&[]);
    let ours = format!("std::process::Command::new({:?})", env!("CARGO_BIN_EXE_turnwise"));
    for (name, body) in [
        ("-right.rs", &*format!("{ours}.args([\"solve\", \"-\"]).status().unwrap();")),
        ("broken.rs", "nonsense"),
        ("crashes.rs", "std::process::exit(3)"),
        ("floods.rs", "loop { print!(\"{}\", \"\\x1B[2J\".repeat(9999)) }"),
        ("guesses.rs", "println!(\"3 3 4\")"),
    ] {
        folder.write(name, format!("fn main() {{ {body} }}"));
    }
    folder.write("notes.txt", "no program");

    let run = folder.run("test --judge poj3083 --time-limit 60 --json --save out . -- -right.rs");
    let lines = json_lines(&run.out);
    let verdicts: Vec<&str> = lines.iter().map(|line| line["verdict"].as_str().unwrap()).collect();
    let expected = ["accepted", "compile_error", "crash", "output_limit", "wrong_answer", "not_tested", "accepted"];
    assert_eq!(verdicts, expected);
    assert_eq!(run.code, 1);
    assert!(["input", "expected", "got", "cause"].iter().all(|&field| lines[0].get(field) == Some(&Value::Null)));
    assert!(!lines[3]["got"].as_str().unwrap().contains('\x1B'));
    assert_eq!(folder.read("out/guesses.rs.in"), "1\n3 3\n#S#\nE.#\n###\n");
    let feedback = folder.read("out/guesses.rs.html");
    for part in ["guesses.rs: wrong answer", "The right answer", "<svg", "#S#\nE.#"] {
        assert!(feedback.contains(part), "{part}");
    }
    assert!(!feedback.contains("crashes.rs"));
    let feedback = folder.read("out/broken.rs.html");
    assert!(feedback.contains("--&gt; ") && !feedback.contains(&*folder.root().to_string_lossy()));
    assert_eq!(folder.run("test --judge poj3083 notes.txt").code, 2);
}

/// The child holds a lock for as long as it lives, so taking the lock waits for its end.
#[test]
fn what_a_program_started_ends_with_it() {
    let folder = Scratch::with(&[]);
    let lock = folder.path("lock");
    let source = format!(
        "fn main() {{
            let file = std::fs::File::create({lock:?}).unwrap();
            if std::env::args().count() == 1 {{
                std::process::Command::new(std::env::current_exe().unwrap()).arg(\"child\").spawn().unwrap();
            }} else {{
                file.lock().unwrap();
            }}
            std::thread::sleep(std::time::Duration::from_secs(20));
            std::fs::write({:?}, \"\").unwrap();
        }}",
        folder.path("survived")
    );
    folder.write("forks.rs", source);
    let run = folder.run("test --judge uva816 --time-limit 0.3 --json forks.rs");
    assert_eq!(json_lines(&run.out)[0]["verdict"], "time_limit");
    fs::File::create(&lock).unwrap().lock().unwrap();
    assert!(!folder.path("survived").exists());
}

#[test]
fn check_takes_any_bytes_narrows_to_a_maze_and_ignores_no_input() {
    let folder = Scratch::with(&[]);
    folder.write("two.in", TWO_FIELDS);
    for (output, flags, verdicts) in [
        ("3 3 3\n10 4 5\n", "--json", &["accepted", "wrong_count"][..]),
        ("3 3 3\n10 4 5\n", "--json --maze 1", &["accepted"]),
        ("3 3 3\n10 4 5\n", "--json --maze 2", &["wrong_count"]),
        ("10 4 4\n", "--json --maze 2", &["accepted"]),
        ("3 3 3\0\n10 4 4\n1\n", "--json", &["wrong_text", "accepted", "extra_output"]),
    ] {
        folder.write("out", output);
        let run = folder.run(&format!("check two.in out {flags}"));
        let found: Vec<Value> = json_lines(&run.out).iter().map(|line| line["verdict"].clone()).collect();
        assert_eq!(found, verdicts, "{output:?} {flags}");
        assert_eq!(run.code, i32::from(verdicts != ["accepted"]));
    }
    let forgotten = turnwise("check saves/judge-traps.ron", "Hook\n");
    assert!(forgotten.code == 2 && forgotten.err.contains("give - as ANSWER"), "{forgotten:?}");
}

#[test]
fn a_package_has_valid_data_with_right_answers_and_overwrites_nothing() {
    let folder = Scratch::with(&[]);
    for (name, mazes) in [("arrows", HOOK), ("corn", TWO_FIELDS)] {
        folder.write("own.in", mazes);
        let status = |args: &str| folder.run(args).code;
        assert_eq!(status(&format!("package own.in {name}")), 0);
        assert_eq!(status(&format!("package own.in {name}")), 2);
        let secret = fs::read_dir(folder.path(name).join("data/secret")).unwrap();
        let last = secret.map(|entry| entry.unwrap().path()).max().unwrap();
        assert_eq!(fs::read_to_string(last).unwrap(), mazes);
        assert_eq!(status(&format!("validate {name}/data/sample/1.in")), 0);
        assert_eq!(status(&format!("check {name}/data/sample/1.in {name}/data/sample/1.ans")), 0);
    }
}

#[test]
fn a_mistyped_command_gets_a_hint() {
    for args in ["slove", "slove maze.txt"] {
        let run = turnwise(args, "");
        assert!(run.code == 2 && run.err.contains("did you mean `turnwise solve`?"), "{run:?}");
    }
}

#[test]
fn a_program_that_cannot_be_tested_keeps_its_row() {
    let folder = Scratch::with(&[]);
    folder.write("a.rb", "");
    let output = |flags: &str| {
        let run = folder.run(&format!("test --judge poj3083 --run no-such-ruby {flags}"));
        assert_eq!(run.code, 2);
        run.out
    };
    let reason = "It needs no-such-ruby, which is not installed or not on the PATH.";
    assert_eq!(output("--csv a.rb"), format!("program,verdict,cause,summary,passed\na.rb,not_tested,,\"{reason}\",\n"));
    let line = &json_lines(&output("--json a.rb"))[0];
    assert!(line["verdict"] == "not_tested" && line["passed"].is_null(), "{line}");
    assert_eq!(output(". a.rb").matches("not tested").count(), 2);
}

#[cfg(unix)]
#[test]
fn a_stub_compiler_and_a_script_with_crlf_get_a_reason_and_no_verdict() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;
    let folder = Scratch::with(&[]);
    let path = |name| folder.path(name);
    symlink("/usr/bin/false", path("g++")).unwrap();
    symlink("/usr/bin/true", path("rustc")).unwrap();
    for (name, text) in [("a.cpp", "int main() {}"), ("b.rs", "fn main() {}"), ("c.sh", "#!/bin/sh\r\n")] {
        fs::write(path(name), text).unwrap();
        fs::set_permissions(path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnwise"));
    command.args("test --judge poj3083 --json a.cpp b.rs c.sh".split(' '));
    let run = command.current_dir(folder.root()).env("PATH", folder.root()).output().unwrap();
    assert_eq!(run.status.code(), Some(2));
    let lines = json_lines(&String::from_utf8(run.stdout).unwrap());
    for (index, reason) in ["g++, which fails", "rustc, which fails", "CRLF"].into_iter().enumerate() {
        assert_eq!(lines[index]["verdict"], "not_tested");
        assert!(lines[index]["summary"].as_str().unwrap().contains(reason), "{lines:?}");
    }
}
