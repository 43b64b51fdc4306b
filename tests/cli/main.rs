//! The command line, through the real binary.

mod commands;
mod control_codes;
mod drawings;
mod figures;
mod flags;
mod foreign;
mod homework;
mod keeping;
mod manual;
mod packages;
mod programs;
mod puzzles;
mod routes;
mod scratch;
mod traces;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const HOOK: &str = "Hook\n2 1 N 2 2\n1 1 NR *\n1 2 ER *\n0\nEND\n";

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

fn turnwise(args: &str, input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnwise"));
    command.args(args.split_whitespace()).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A command that refuses its arguments never reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Run { code: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
}

fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn is_installed(tool: &str) -> bool {
    Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success())
}

fn cases(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(Path::new("tests/cases").join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<PathBuf> = paths.filter(|path| path.extension().unwrap() == "in").collect();
    assert!(inputs.len() > 10);
    inputs
}
