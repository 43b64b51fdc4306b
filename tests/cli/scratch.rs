//! A scratch folder in which to run commands as one types them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::Run;

/// A maze that POJ 3083 accepts.
pub const FIELD: &str = "#S###\n#...#\n#.#.#\n#...#\n###E#\n";
/// The short way crosses three cells that may cost 9.
pub const HILL: &str = "#######\n#S999E#\n#.###.#\n#.....#\n#######\n";
/// A program that gives a wrong answer. It is in Rust, because that compiler is sure to be there.
pub const GUESS: &str = "fn main() { println!(\"3 3 4\") }";

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            scratch.write(name, text);
        }
        scratch
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Copies a file of the repository.
    pub fn copy(&self, source: impl AsRef<Path>, name: impl AsRef<Path>) {
        self.write(name, fs::read(source).unwrap());
    }

    pub fn duplicate(&self) -> Self {
        let copy = Self::with(&[]);
        for (name, contents) in self.files() {
            copy.write(name, contents);
        }
        copy
    }

    /// The name and the contents of every file, at any depth.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let mut files = BTreeMap::new();
        let mut folders = vec![self.0.path().to_owned()];
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                if path.is_dir() {
                    folders.push(path);
                } else {
                    files.insert(path.strip_prefix(self.0.path()).unwrap().to_owned(), fs::read(&path).unwrap());
                }
            }
        }
        files
    }

    /// Runs `turnwise` with these words, which are quoted as in a shell.
    pub fn run(&self, words: &str) -> Run {
        self.run_with_input(words, Stdio::null())
    }

    pub fn run_with_input(&self, words: &str, input: impl Into<Stdio>) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_turnwise"));
        command.args(shlex::split(words).unwrap()).current_dir(self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        let output = command.stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Runs a command that must succeed, and returns what it prints.
    #[track_caller]
    pub fn succeeds(&self, words: &str) -> String {
        let run = self.run(words);
        assert_eq!(run.code, 0, "{words}: {}", run.err);
        run.out
    }

    /// Runs a command that must be refused and change no file, and returns its message.
    #[track_caller]
    pub fn refuses(&self, words: &str) -> String {
        let before = self.files();
        let run = self.run(words);
        assert_eq!(run.code, 2, "{words}: {}", run.err);
        assert!(self.files() == before, "{words} changed a file");
        run.err
    }
}

/// A small PDF that is blank up to its last page, which shows `FIELD`.
pub fn pdf_with_field_on_page(pages: usize) -> Vec<u8> {
    let mut drawing = String::new();
    for (row, line) in FIELD.lines().enumerate() {
        for (column, _) in line.match_indices('#') {
            drawing += &format!("{} {} 10 10 re ", 10 + 10 * column, 50 - 10 * row);
        }
    }
    drawing += "f";
    let kids: Vec<String> = (0..pages).map(|page| format!("{} 0 R", page + 4)).collect();
    let mut objects = vec![
        "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
        format!("<< /Type /Pages /Kids [{}] /Count {pages} /MediaBox [0 0 70 70] >>", kids.join(" ")),
        format!("<< /Length {} >>\nstream\n{drawing}\nendstream", drawing.len()),
    ];
    objects.extend(vec!["<< /Type /Page /Parent 2 0 R >>".to_owned(); pages - 1]);
    objects.push("<< /Type /Page /Parent 2 0 R /Contents 3 0 R >>".to_owned());

    let mut pdf = "%PDF-1.4\n".to_owned();
    let count = objects.len() + 1;
    let mut table = format!("xref\n0 {count}\n0000000000 65535 f \n");
    for (number, object) in (1..).zip(objects) {
        table += &format!("{:010} 00000 n \n", pdf.len());
        pdf += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    format!("{pdf}{table}trailer\n<< /Size {count} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", pdf.len()).into_bytes()
}
