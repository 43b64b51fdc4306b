//! How a source file becomes a command. To add a language, write its build function and add it to the table.

use std::path::Path;

use super::build::{BuildContext, BuildError, Built, Launch};
use super::project::Project;
use super::source::words;
use super::workspace::Workspace;
use super::{Error, c_family, java, python};
use crate::base::progress::Progress;
use crate::format::files::has_extension;
use crate::import::hand_ins::HandedFile;

/// Source files of one family are built together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    C,
    Rust,
    Java,
    Python,
}

pub struct Language {
    pub extensions: &'static [&'static str],
    pub family: Family,
    /// Whether some code, without its comments and strings, has a `main`.
    pub has_main: fn(&str) -> bool,
    /// What must be installed.
    tool: &'static str,
    /// A program that any working compiler accepts.
    sample: &'static str,
    builder: fn(&BuildContext) -> Result<Built, BuildError>,
}

const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    family: Family::C,
    has_main: c_family::has_main,
    tool: "g++",
    sample: "int main() { return 0; }",
    builder: c_family::cpp,
};

pub const LANGUAGES: [Language; 5] = [
    CPP,
    Language { extensions: &["c"], tool: "gcc", builder: c_family::c, ..CPP },
    Language {
        extensions: &["rs"],
        family: Family::Rust,
        has_main: |code| has_pair(code, ["fn", "main"]),
        tool: "rustc",
        sample: "fn main() {}",
        builder: rust,
    },
    Language {
        extensions: &["java"],
        family: Family::Java,
        has_main: |code| has_pair(code, ["void", "main"]),
        tool: "javac",
        sample: java::SAMPLE,
        builder: java::build,
    },
    Language {
        extensions: &["py"],
        family: Family::Python,
        // Whether a script is a program depends on the files beside it.
        has_main: |_| false,
        tool: python::PYTHON,
        sample: "pass",
        builder: python::build,
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let with = |extension: &str| LANGUAGES.iter().find(|language| language.extensions.contains(&extension));
        with(extension).or_else(|| with(&extension.to_ascii_lowercase()))
    }

    /// The language that `code` is really in. A judge never sees the file's name, so C++ often ends in `.c`.
    pub fn for_code(&'static self, code: &str) -> &'static Self {
        if self.extensions == ["c"] && c_family::is_plainly_cpp(code) { &CPP } else { self }
    }

    /// Blames the source only if the compiler works. macOS and Windows come with stubs that refuse everything.
    pub fn build(&self, context: &BuildContext) -> Result<Built, BuildError> {
        let built = (self.builder)(context);
        if matches!(built, Err(BuildError::Rejected(_))) {
            self.build_sample(context.progress)?;
        }
        built
    }

    fn build_sample(&self, progress: &Progress) -> Result<(), Error> {
        let path = format!("sample.{}", self.extensions[0]);
        let project = Project::new(vec![HandedFile { path, bytes: self.sample.as_bytes().into(), may_run: false }]);
        let workspace = Workspace::new(&project.files)?;
        let context = BuildContext { project: &project, entry: &project.sources[0], workspace: &workspace, progress };
        match (self.builder)(&context) {
            Ok(_) => Ok(()),
            Err(BuildError::Rejected(_)) => Err(Error::BrokenTool(self.tool)),
            Err(BuildError::Error(error)) => Err(error),
        }
    }
}

fn has_pair(code: &str, pair: [&str; 2]) -> bool {
    words(code).zip(words(code).skip(1)).any(|(first, second)| [first, second] == pair)
}

fn rust(context: &BuildContext) -> Result<Built, BuildError> {
    // A file that was named by itself is built where it is, so that `mod` finds the files beside it.
    let origin = context.project.origin.clone().filter(|_| has_module(context));
    let source = origin.unwrap_or_else(|| context.workspace.place_of(&context.entry.path));
    let flags = ["-O", "--edition=2021", "--crate-name=program", "--cap-lints=allow"];
    Ok(context.compile(Launch::of("rustc").with(flags).with([source]))?.into())
}

fn has_module(context: &BuildContext) -> bool {
    let names_other_file = words(&context.entry.code).any(|word| word == "mod" || word.starts_with("include"));
    names_other_file && has_extension(&context.entry.handed_path, &["rs"])
}
