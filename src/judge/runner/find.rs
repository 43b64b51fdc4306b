//! Telling programs from other files.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::languages::{LANGUAGES, Language};
use crate::format::files::{self, has_extension};

/// The file extensions of programs and of a class's work, for a file dialog.
pub fn extensions() -> Vec<&'static str> {
    LANGUAGES.iter().flat_map(|language| language.extensions).copied().chain(["exe", "zip"]).collect()
}

/// The path of a source file without the `.txt` that Notepad adds, and its language.
pub fn as_source(path: &str) -> Option<(&str, &'static Language)> {
    let path = without_txt(path);
    Some((path, Language::of(Path::new(path))?))
}

pub fn without_txt(path: &str) -> &str {
    if has_extension(path, &["txt"]) { &path[..path.len() - ".txt".len()] } else { path }
}

pub fn is_header(path: &str) -> bool {
    has_extension(path, &["h", "hh", "hpp", "hxx", "h++", "inc", "inl", "ipp", "tpp"])
}

/// A report or a picture, which is no program in any language.
pub fn is_document(path: &str) -> bool {
    has_extension(
        path,
        &["doc", "docx", "gif", "html", "jpeg", "jpg", "md", "odt", "pdf", "png", "pptx", "rtf", "xlsx"],
    )
}

/// Whether a tool wrote or fetched the file. CMake, for one, leaves sources with a `main` of their own.
pub fn is_from_tool(path: &str) -> bool {
    const FOLDERS: [&str; 5] = ["CMakeFiles", "node_modules", "site-packages", "target", "venv"];
    path.split('/').rev().skip(1).any(|folder| FOLDERS.contains(&folder) || folder.starts_with("cmake-build-"))
}

/// The contents are checked too, because on a memory stick every file has permission to run.
pub fn is_executable(path: &str, may_run: bool, bytes: &[u8]) -> bool {
    // A script, ELF, and Mach-O for one processor or several.
    const UNIX: [&[u8]; 4] = [b"#!", b"\x7FELF", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE\0\0\0\x02"];
    if cfg!(windows) {
        return has_extension(path, &["exe"]) && bytes.starts_with(b"MZ");
    }
    may_run && UNIX.iter().any(|magic| bytes.starts_with(magic))
}

pub fn is_executable_on_disk(path: &Path) -> bool {
    is_executable(&path.to_string_lossy(), files::may_run(path), &head(path))
}

/// Whether `path` is a script whose `#!` line ends in CRLF. Unix takes the CR for a part of the interpreter's name.
pub fn is_script_with_crlf(path: &Path) -> bool {
    let head = head(path);
    let first_line = head.split(|&byte| byte == b'\n').next().unwrap_or_default();
    first_line.starts_with(b"#!") && first_line.ends_with(b"\r")
}

/// The first bytes of a file, or none if it cannot be read.
fn head(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(256).read_to_end(&mut head));
    head
}
