//! How a source file becomes a command. To add a language, write its build function and add it to the table.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tr::tr;

use super::{Error, process};
use crate::judge::trial::{Ending, Limits};
use crate::progress::Progress;

pub struct Language {
    pub extensions: &'static [&'static str],
    pub build: fn(&BuildContext) -> Result<Launch, BuildError>,
}

pub const LANGUAGES: [Language; 5] = [
    // A capital C is C++ by convention, so this row comes before C's.
    Language { extensions: &["cpp", "cc", "cxx", "c++", "C"], build: cpp },
    Language { extensions: &["c"], build: c },
    Language { extensions: &["rs"], build: rust },
    Language { extensions: &["java"], build: java },
    Language { extensions: &["py"], build: python },
];

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(60), output: 4 << 20 };

/// Programs need a memory limit, because a search that never marks its cells can allocate a gigabyte a second.
const MEMORY_LIMIT_MB: u32 = 1024;

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let with = |extension: &str| LANGUAGES.iter().find(|language| language.extensions.contains(&extension));
        with(extension).or_else(|| with(&extension.to_ascii_lowercase()))
    }
}

/// A program and its arguments.
pub struct Launch(Vec<OsString>);

impl Launch {
    pub fn of(program: impl Into<OsString>) -> Self {
        Self(vec![program.into()])
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.0.extend(arguments.into_iter().map(|argument| argument.as_ref().to_owned()));
        self
    }

    /// Under the memory limit, with no core dumps. Only a shell can set those without `unsafe`.
    fn limited(self) -> Self {
        if cfg!(windows) {
            return self;
        }
        let script = format!("ulimit -c 0; ulimit -d {} 2>/dev/null; exec \"$@\"", MEMORY_LIMIT_MB * 1024);
        Self::of("/bin/sh").with(["-c", &script, "sh"]).with(self.0)
    }

    /// `folder` is where it works, and where it leaves its temporary files.
    pub fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]).current_dir(folder).env("TMPDIR", folder);
        command
    }
}

pub enum BuildError {
    /// The compiler rejected the source, with these messages.
    Rejected(String),
    Error(Error),
}

impl<T: Into<Error>> From<T> for BuildError {
    fn from(error: T) -> Self {
        Self::Error(error.into())
    }
}

pub struct BuildContext<'a> {
    /// Absolute, so that no tool takes it for an option.
    pub source: &'a Path,
    pub folder: &'a Path,
    pub progress: &'a Progress,
}

impl BuildContext<'_> {
    /// Runs a compiler. Returns what it printed.
    fn tool(&self, launch: &Launch) -> Result<String, BuildError> {
        let run = process::run(launch.command(self.folder), "", BUILD_LIMITS, self.progress)?;
        match run.ending {
            Ending::Finished => Ok(String::from_utf8_lossy(&run.output).into_owned()),
            Ending::TimeLimit => Err(BuildError::Rejected(tr!("The compiler was still running after a minute."))),
            Ending::Crashed(_) | Ending::OutputLimit => Err(BuildError::Rejected(run.messages)),
        }
    }

    /// Runs a compiler that takes `-o`, with `libraries` after the source.
    fn compile(&self, compiler: Launch, libraries: &[&str]) -> Result<Launch, BuildError> {
        let binary = self.folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
        self.tool(&compiler.with([Path::new("-o"), &binary, self.source]).with(libraries))?;
        Ok(Launch::of(binary).limited())
    }

    /// Compiles with the first of `standards` that accepts the source. If none does, returns the first one's errors.
    fn compile_by(&self, compiler: &str, language: &str, standards: &[&str]) -> Result<Launch, BuildError> {
        let mut first_complaint = None;
        for standard in standards {
            // Both judges define ONLINE_JUDGE, and programs rely on it to leave their own test files alone.
            let flags = ["-O2", "-w", "-DONLINE_JUDGE", standard, "-x", language];
            match self.compile(Launch::of(compiler).with(flags), &["-lm"]) {
                Err(BuildError::Rejected(complaint)) => first_complaint.get_or_insert(complaint),
                built => return built,
            };
        }
        Err(BuildError::Rejected(first_complaint.unwrap_or_default()))
    }
}

/// Several standards are tried, because old programs use `gets`, which C++14 removed, and new ones use C++20.
fn cpp(context: &BuildContext) -> Result<Launch, BuildError> {
    context.compile_by("g++", "c++", &["-std=gnu++17", "-std=gnu++20", "-std=gnu++11"])
}

fn c(context: &BuildContext) -> Result<Launch, BuildError> {
    context.compile_by("gcc", "c", &["-std=gnu17", "-std=gnu89"])
}

fn rust(context: &BuildContext) -> Result<Launch, BuildError> {
    let flags = ["-O", "--edition=2021", "--crate-name=program", "--cap-lints=allow"];
    context.compile(Launch::of("rustc").with(flags), &[])
}

fn python(context: &BuildContext) -> Result<Launch, BuildError> {
    // It also names the interpreter itself, which starts much sooner than a launcher in front of it.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
        compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
    let launcher = if cfg!(windows) { "python" } else { "python3" };
    let interpreter = context.tool(&Launch::of(launcher).with(["-Xutf8", "-c", CHECK]).with([context.source]))?;
    Ok(Launch::of(interpreter.trim()).with(["-B"]).with([context.source]).limited())
}

fn java(context: &BuildContext) -> Result<Launch, BuildError> {
    // A submission is named after its author, and javac wants it named after its public class.
    let bytes = fs::read(context.source)?;
    let source = String::from_utf8_lossy(&bytes);
    let public_class = public_class(&source).unwrap_or("Main");
    let copy = format!("{public_class}.java");
    fs::write(context.folder.join(&copy), source.trim_start_matches('\u{FEFF}'))?;
    context.tool(&Launch::of("javac").with(["-encoding", "UTF-8", "-nowarn", "-d", "classes", &copy]))?;

    let classes = context.folder.join("classes");
    let mut mains = main_classes(&classes, "")?;
    mains.sort_by_key(|name| name.rsplit('.').next() != Some(public_class));
    let main = mains.first().ok_or_else(|| BuildError::Rejected(tr!("No class has a main method.")))?;
    let memory = format!("-Xmx{MEMORY_LIMIT_MB}m");
    let flags = [&memory, "-Xss64m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
    Ok(Launch::of("java").with(flags).with(["-DONLINE_JUDGE=true", "-cp", "classes", main]))
}

/// The name after the first `public class` that no braces enclose.
fn public_class(source: &str) -> Option<&str> {
    source.match_indices("public").find_map(|(at, _)| {
        let before = &source[..at];
        let line = before.rsplit('\n').next().unwrap_or_default();
        let is_comment = line.contains("//") || before.rfind("/*") > before.rfind("*/");
        let is_nested = before.matches('{').count() > before.matches('}').count();
        let words = source[at..].split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$');
        let mut words = words.filter(|word| !matches!(*word, "" | "public" | "final" | "abstract"));
        if is_comment || is_nested || words.next()? != "class" { None } else { words.next() }
    })
}

/// The full names of the compiled classes that mention a method `main(String[])`.
fn main_classes(folder: &Path, package: &str) -> Result<Vec<String>, Error> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    let mut names = Vec::new();
    for path in paths {
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            names.extend(main_classes(&path, &format!("{name}."))?);
            continue;
        }
        let class = fs::read(&path)?;
        let mentions = |text: &[u8]| memchr::memmem::find(&class, text).is_some();
        if mentions(b"\x04main") && mentions(b"([Ljava/lang/String;)V") {
            names.push(name);
        }
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_java_source_is_named_after_its_public_class() {
        for (source, name) in [
            ("import java.util.*;\npublic class Main { public static class Node {} }", Some("Main")),
            ("class Node { public class Inner {} }\npublic final class Abbott{}", Some("Abbott")),
            ("// public class Old\n/* public class Older */ public\nclass New_1 {}", Some("New_1")),
            ("class Main { public static void main(String[] a) {} }", None),
        ] {
            assert_eq!(public_class(source), name);
        }
    }
}
