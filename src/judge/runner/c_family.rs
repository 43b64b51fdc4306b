//! Building C and C++ as some judge, old or new, would.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::build::{BuildContext, BuildError, Built, Launch, STACK_MB};
use super::languages::Family;
use super::project::{Project, Source, folder_of, name_of, nearness};
use super::{Error, find};

/// For a compiler that lacks GCC's `<bits/stdc++.h>`, such as the clang that a Mac calls `g++`.
const EVERY_HEADER: &str = include_str!("every_header.h");

/// Old programs use `gets`, or have a global `move` or `y1`, and new ones use C++20.
const CPP_STANDARDS: [&str; 4] = ["-std=gnu++17", "-std=gnu++20", "-std=gnu++11", "-std=gnu++98"];
const C_STANDARDS: [&str; 2] = ["-std=gnu17", "-std=gnu89"];

/// What `<iostream>` and others brought with them on old compilers. `math.h` is left out, because it declares `y1`.
const OLD_HEADERS: [&str; 8] =
    ["stdio.h", "stdlib.h", "string.h", "ctype.h", "limits.h", "stdint.h", "string", "algorithm"];

pub fn is_plainly_cpp(code: &str) -> bool {
    ["using namespace", "std::", "<iostream>", "<cstdio>"].iter().any(|sign| code.contains(sign))
}

/// A `main` that is only there when some macro is defined does not count. It is for testing that file alone.
pub fn has_main(code: &str) -> bool {
    let mut is_left_out = false;
    for line in code.lines().map(str::trim) {
        let directive = line.strip_prefix('#').unwrap_or_default().trim_start();
        if ["ifdef", "if 0", "if defined"].iter().any(|start| directive.starts_with(start)) {
            is_left_out = !directive.contains("ONLINE_JUDGE");
        } else if directive.starts_with("el") || directive.starts_with("endif") {
            is_left_out = false;
        } else if !is_left_out && names_main(line) {
            return true;
        }
    }
    false
}

fn names_main(line: &str) -> bool {
    line.match_indices("main").any(|(at, name)| {
        let is_own_word = !line[..at].ends_with(|c: char| c.is_alphanumeric() || "_.:>".contains(c));
        is_own_word && line[at + name.len()..].trim_start().starts_with('(')
    })
}

pub fn cpp(context: &BuildContext) -> Result<Built, BuildError> {
    let plain = |standard| compiler("g++", "c++", standard);
    let with_headers = |standard| plain(standard).with(OLD_HEADERS.iter().flat_map(|header| ["-include", header]));
    let lenient = ["-std=gnu++17", "-std=gnu++98"].map(with_headers);
    first_that_accepts(context, CPP_STANDARDS.map(plain).into_iter().chain(lenient))
}

/// What looks like C may still need C++, as for `bool`.
pub fn c(context: &BuildContext) -> Result<Built, BuildError> {
    let as_c = first_that_accepts(context, C_STANDARDS.map(|standard| compiler("gcc", "c", standard)));
    if !matches!(as_c, Err(BuildError::Rejected(_))) {
        return as_c;
    }
    match cpp(context) {
        Err(BuildError::Rejected(_) | BuildError::Error(Error::CannotStart(..))) => as_c,
        as_cpp => as_cpp,
    }
}

fn compiler(name: &str, language: &str, standard: &str) -> Launch {
    // Both judges define ONLINE_JUDGE, and programs rely on it to leave their own test files alone.
    let compiler = Launch::of(name).with(["-DONLINE_JUDGE", standard, "-x", language]);
    // On Windows the size of the stack is written into the executable.
    compiler.with(cfg!(windows).then(|| format!("-Wl,--stack,{}", STACK_MB << 20)))
}

/// If no compiler accepts any set of the files, returns the first one's errors. Warnings would bury those.
fn first_that_accepts(
    context: &BuildContext,
    compilers: impl IntoIterator<Item = Launch>,
) -> Result<Built, BuildError> {
    let header_flags = header_flags(context)?;
    let compilers: Vec<Launch> = compilers.into_iter().map(|compiler| compiler.with(&header_flags)).collect();
    let mut first_complaint = None;
    for files in sets_of_files(context.project, context.entry) {
        for compiler in &compilers {
            let compiler =
                compiler.clone().with(files.iter().map(|path| context.workspace.place_of(path))).with(["-lm"]);
            match context.compile(compiler.clone().with(["-O2", "-w"])) {
                Err(BuildError::Rejected(complaint)) => first_complaint.get_or_insert(complaint),
                built => return Ok(Built { launch: built?, compiler: Some(compiler) }),
            };
        }
    }
    Err(BuildError::Rejected(first_complaint.unwrap_or_default()))
}

/// The files that may make up the program, likeliest first: with the files that are nearer to no other `main`, with
/// all that have no `main`, and alone. The last is for a hand-in with a draft that does not compile.
pub(super) fn sets_of_files<'a>(project: &'a Project, entry: &'a Source) -> Vec<Vec<&'a str>> {
    let (other_mains, parts): (Vec<&Source>, Vec<&Source>) =
        project.sources_in(Family::C).filter(|source| source.path != entry.path).partition(|source| source.has_main);

    // A file that is included must not be compiled a second time.
    let headers = project.files.iter().filter(|file| find::is_header(&file.path));
    let mut texts: Vec<_> = headers.map(|file| String::from_utf8_lossy(&file.bytes)).collect();
    texts.extend(parts.iter().chain([&entry]).map(|source| source.text.as_str().into()));
    let included: HashSet<&str> = texts.iter().flat_map(|text| included_names(text)).collect();
    let parts = parts.iter().map(|part| part.path.as_str()).filter(|path| !included.contains(name_of(path)));

    let is_own = |path: &&str| other_mains.iter().all(|main| nearness(path, &main.path) <= nearness(path, &entry.path));
    let mut sets: Vec<Vec<&str>> = Vec::new();
    for mut set in [parts.clone().filter(is_own).collect(), parts.collect(), Vec::new()] {
        set.insert(0, entry.path.as_str());
        if !sets.contains(&set) {
            sets.push(set);
        }
    }
    sets
}

/// The file name in each `#include "…"`.
fn included_names(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        rest.split('"').nth(1).map(name_of)
    })
}

/// Lets the compiler find the student's headers wherever they are, as their Makefile or their editor did.
fn header_flags(context: &BuildContext) -> Result<Vec<OsString>, Error> {
    let mut folders = BTreeSet::new();
    for header in
        context.project.files.iter().filter(|file| find::is_header(&file.path) && !find::is_from_tool(&file.path))
    {
        // `#include "maze/grid.h"` starts from the folder above the header's.
        folders.extend([folder_of(&header.path), folder_of(folder_of(&header.path))]);
    }
    let mut folders = Vec::from_iter(folders);
    folders.sort_by_key(|folder| Reverse(nearness(&format!("{folder}/"), &context.entry.path)));
    let mut flags = Vec::new();
    for folder in folders {
        // Only in a folder that is meant for it may a header take the place of a standard one.
        let flag = if name_of(folder) == "include" { "-I" } else { "-iquote" };
        flags.extend([flag.into(), context.workspace.place_of(folder).into()]);
    }
    if let Some(folder) = context.project.origin.as_deref().and_then(Path::parent) {
        flags.extend(["-iquote".into(), folder.into()]);
    }

    // This folder is searched last, so a compiler that has the header uses its own.
    let supplied = context.workspace.folder.join("supplied");
    fs::create_dir_all(supplied.join("bits"))?;
    fs::write(supplied.join("bits/stdc++.h"), EVERY_HEADER)?;
    flags.extend(["-idirafter".into(), supplied.into()]);
    Ok(flags)
}
