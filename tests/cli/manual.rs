//! Every `turnwise` command in the README and the manual is run, page by page and in the order of the page.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use super::scratch::{FIELD, GUESS, HILL, Scratch, pdf_with_field_on_page};
use super::{HOOK, is_installed};

/// The lines of a page's shell blocks, and what it has between backquotes elsewhere.
fn code_in(page: &str) -> Vec<&str> {
    let mut code = Vec::new();
    for (index, part) in page.split("```").enumerate() {
        let is_block = index % 2 == 1;
        if is_block {
            code.extend(part.lines().skip(1).map(|line| line.trim().trim_start_matches("$ ")));
        } else {
            code.extend(part.split('`').skip(1).step_by(2));
        }
    }
    code
}

/// The first block of `page` that is in this language.
fn block(page: &str, language: &str) -> String {
    let page = fs::read_to_string(page).unwrap().replace('\r', "");
    let (_, rest) = page.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0.to_owned()
}

/// The repository's own files, and those that the manual expects its reader to have.
fn fixtures() -> Scratch {
    let scratch = Scratch::with(&[
        ("maze.txt", FIELD),
        ("maze.csv", "1,0,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,0,1\n"),
        ("hill.txt", HILL),
        ("mine.in", HOOK),
        ("rescue.ron", &block("docs/problems.md", "ron")),
        ("sample.in", &block("docs/problems.md", "text")),
        ("abbott.cpp", "int main() {}"),
        ("corn.rb", "puts 1"),
        ("submissions/guess.rs", GUESS),
    ]);
    for path in fs::read_dir("saves").unwrap().map(|entry| entry.unwrap().path()) {
        scratch.copy(&path, &path);
    }
    for path in ["tests/frozen/version-3.ron", "tests/frozen/homework-1.txt"] {
        scratch.copy(path, path);
    }
    scratch.copy("saves/lecture.ron", "talk.ron");
    scratch.write("puzzles.pdf", pdf_with_field_on_page(3));
    scratch.succeeds("convert maze.txt garden.ron");
    scratch.succeeds("convert saves/judge-traps.ron traps.in --to uva816");
    scratch.write("traps.out", scratch.succeeds("solve traps.in"));
    scratch
}

/// The compiler or interpreter that a command needs.
fn tool_for(words: &str) -> Option<String> {
    if let Some((_, command)) = words.split_once("--run ") {
        return command.trim_start_matches('"').split(' ').next().map(str::to_owned);
    }
    let has_cpp = words.contains(".cpp") || words.contains("submissions/accepted");
    if has_cpp { Some("g++".to_owned()) } else { None }
}

/// Runs one line of a shell, if it is ours. Returns whether it did.
fn follow(line: &str, scratch: &Scratch) -> Result<bool, String> {
    let (line, out) = line.split_once(" > ").map_or((line, None), |(line, out)| (line, Some(out)));
    if let (Some(text), Some(out)) = (line.strip_prefix("printf "), out) {
        scratch.write(out, text.trim_matches('\'').replace("\\n", "\n"));
        return Ok(false);
    }
    let (line, input) = match line.split_once(" | ") {
        // What comes before the pipe is the reader's own program, and this is its right answer.
        Some((_, line)) => (line, File::open(scratch.path("traps.out")).unwrap().into()),
        None => (line, Stdio::null()),
    };
    let Some(words) = line.strip_prefix("turnwise ") else { return Ok(false) };
    if is_mention(words) {
        return check_mention(words, scratch).map(|()| false);
    }
    if tool_for(words).is_some_and(|tool| !is_installed(&tool)) {
        return Ok(false);
    }
    let run = scratch.run_with_input(words, input);
    // The programs among the fixtures are wrong, and finding that out is what `test` is for.
    let tests_a_fixture = words.starts_with("test ") && !words.contains("accepted");
    if run.code != i32::from(tests_a_fixture) {
        return Err(format!("status {}: {}", run.code, run.err));
    }
    if let Some(out) = out {
        scratch.write(out, run.out);
    }
    Ok(true)
}

/// Whether the words only name a command, as `solve --json` and `render FILE OUT` do.
fn is_mention(words: &str) -> bool {
    let is_placeholder = |word: &str| word.starts_with(char::is_uppercase) && !word.contains(char::is_lowercase);
    words.split(' ').skip(1).all(|word| word.starts_with("--") || is_placeholder(word))
}

/// The command and the flags that are mentioned must exist.
fn check_mention(words: &str, scratch: &Scratch) -> Result<(), String> {
    let command = words.split(' ').next().filter(|&word| word.starts_with(char::is_lowercase) && word != "help");
    let help = scratch.run(&format!("help {}", command.unwrap_or_default()));
    let has_flags = words.split(' ').filter(|word| word.starts_with("--")).all(|flag| help.out.contains(flag));
    if help.code == 0 && has_flags { Ok(()) } else { Err("there is no such command or flag".into()) }
}

#[test]
fn every_command_in_the_manual_works() {
    let mut pages: Vec<PathBuf> = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path()).collect();
    pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.push(Path::new("README.md").to_owned());
    let fixtures = fixtures();
    let mut faults = Vec::new();
    let mut commands_run = 0;
    for page in pages {
        let scratch = fixtures.duplicate();
        for line in code_in(&fs::read_to_string(&page).unwrap()) {
            match follow(line, &scratch) {
                Ok(was_run) => commands_run += usize::from(was_run),
                Err(fault) => faults.push(format!("{}: {line}: {fault}", page.display())),
            }
        }
    }
    assert_eq!(faults.join("\n"), "");
    assert!(commands_run > 50, "only {commands_run} commands were found");
}
