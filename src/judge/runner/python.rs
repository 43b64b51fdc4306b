//! Which Python files are programs, and how one is started.

use std::collections::HashSet;
use std::path::Path;

use super::Error;
use super::build::{BuildContext, BuildError, Built, Launch};
use super::languages::Family;
use super::project::{Project, Source, folder_of, name_of, nearness};
use super::source::words;
use crate::format::files;
use crate::import::hand_ins::HandedFile;

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The public names in Python's `sys.stdlib_module_names`.
const STANDARD_MODULES: &str = include_str!("python_modules.txt");

pub fn build(context: &BuildContext) -> Result<Built, BuildError> {
    // It also names the interpreter itself, which starts much sooner than a launcher in front of it.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
        compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
    let script = context.entry;
    let path = context.workspace.place_of(&script.path);
    let printed = context.tool(&Launch::of(PYTHON).with(["-Xutf8", "-c", CHECK]).with([&path]))?;
    let interpreter = Path::new(printed.trim());
    if !interpreter.is_absolute() {
        return Err(Error::BrokenTool(PYTHON).into());
    }
    let python = Launch::of(interpreter).with(["-B"]);
    let launch = if let Some(root) = package_root(script) {
        let module = module_path(&script.path)[root.len()..].trim_start_matches('/').replace('/', ".");
        python.with(["-m", &module]).with_variable("PYTHONPATH", context.workspace.place_of(root))
    } else if hides_standard_module(name_of(&script.path)) && imported_by(script, context.project).is_empty() {
        // A judge never sees the file's name. With this flag, a `queue.py` does not import itself.
        python.with(["-I"]).with([path])
    } else {
        python.with([path])
    };
    Ok(launch.limited().into())
}

/// The folder that holds the script's package, if the script imports from a package that it is in.
fn package_root(script: &Source) -> Option<&str> {
    let imports = imports(&script.code);
    let own_folder = folder_of(&script.path);
    let mut folder = own_folder;
    while !folder.is_empty() {
        let prefix = format!("{}.", name_of(folder));
        // In `maze/main.py`, `from maze import Grid` most often means a `maze.py` beside it.
        if imports.iter().any(|import| import.module.starts_with(&prefix)) {
            return Some(folder_of(folder));
        }
        folder = folder_of(folder);
    }
    let is_relative = imports.iter().any(|import| import.module.starts_with('.'));
    (is_relative && !own_folder.is_empty()).then(|| folder_of(own_folder))
}

/// The files that no other one imports. Tests and the files that only make a package are left out.
pub fn scripts(project: &Project) -> Vec<&Source> {
    let candidates: Vec<&Source> =
        project.sources_in(Family::Python).filter(|source| !is_support(source, project)).collect();
    let importers = project.sources_in(Family::Python).filter(|source| !is_test(source, project));
    let imported: HashSet<&str> = importers.flat_map(|importer| imported_by(importer, project)).collect();
    let scripts: Vec<&Source> =
        candidates.iter().copied().filter(|source| !imported.contains(source.path.as_str())).collect();
    // Files that import each other in a circle may all be the start.
    if scripts.is_empty() { candidates } else { scripts }
}

/// The paths of the files that `importer` imports. Of several with one name, it means the nearest.
fn imported_by<'a>(importer: &Source, project: &'a Project) -> Vec<&'a str> {
    let paths = || project.sources_in(Family::Python).map(|source| source.path.as_str());
    let mut imported = Vec::new();
    for wanted in imports(&importer.code).iter().flat_map(Import::paths) {
        let is_wanted = |path: &&str| {
            let module = module_path(path).trim_end_matches("/__init__");
            // `import queue` does not mean the `queue.py` in a classmate's folder.
            let is_in_reach = !is_standard_module(&wanted) || folder_of(module) == folder_of(&importer.path);
            *path != importer.path && Path::new(module).ends_with(&wanted) && is_in_reach
        };
        imported.extend(paths().filter(is_wanted).max_by_key(|path| nearness(path, &importer.path)));
    }
    imported
}

fn is_support(source: &Source, project: &Project) -> bool {
    is_test(source, project) || ["__init__.py", "conftest.py", "setup.py"].contains(&name_of(&source.path))
}

/// A whole program may be called `test.py` and have an `assert`, but it imports no file to check.
fn is_test(source: &Source, project: &Project) -> bool {
    let name = name_of(module_path(&source.path));
    let is_named_so = name.starts_with("test") || name.ends_with("_test") || name.ends_with("_tests");
    let has_word = |wanted: &str| words(&source.code).any(|word| word == wanted);
    let checks_another_file = || has_word("assert") && !imported_by(source, project).is_empty();
    is_named_so && (has_word("pytest") || has_word("unittest") || checks_another_file())
}

/// Whether importing this file's name could also mean a module that comes with Python.
pub fn hides_standard_module(path: &str) -> bool {
    is_standard_module(module_path(path))
}

fn is_standard_module(name: &str) -> bool {
    STANDARD_MODULES.split_whitespace().any(|module| module == name)
}

fn module_path(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}

/// The modules in `folder` that `script` imports, directly or through each other.
///
/// A file with the name of a standard module is left behind, because it may well be a classmate's.
pub fn modules_beside(script: &Source, folder: &Path) -> Vec<HandedFile> {
    let mut modules = Vec::new();
    let mut tried = HashSet::from([script.path.clone()]);
    let mut waiting = vec![(script.path.clone(), script.code.clone())];
    while let Some((importer, code)) = waiting.pop() {
        for import in imports(&code) {
            let is_relative = import.module.starts_with('.');
            if is_standard_module(import.module.split('.').next().unwrap_or_default()) {
                continue;
            }
            let package = if is_relative { folder_of(&importer) } else { "" };
            let paths = import.paths().into_iter();
            for path in paths.flat_map(|path| [format!("{package}/{path}.py"), format!("{package}/{path}/__init__.py")])
            {
                let path = path.trim_start_matches('/').to_owned();
                if tried.insert(path.clone())
                    && let Ok(bytes) = files::read(&folder.join(&path))
                {
                    waiting.push((path.clone(), code_of(&String::from_utf8_lossy(&bytes))));
                    modules.push(HandedFile { path, bytes: bytes.into(), may_run: false });
                }
            }
        }
    }
    modules
}

/// `import module`, or `from module import names`.
struct Import {
    module: String,
    names: Vec<String>,
}

impl Import {
    /// Every module that it may load, as `a`, `a/b` and `a/b/c` for `from a.b import c`.
    fn paths(&self) -> Vec<String> {
        let parts: Vec<&str> = words(&self.module).collect();
        let packages = (1..=parts.len()).map(|count| parts[..count].join("/"));
        packages.chain(self.names.iter().map(|name| [&parts[..], &[name.as_str()]].concat().join("/"))).collect()
    }
}

fn imports(code: &str) -> Vec<Import> {
    let first_words = |list: &str| -> Vec<String> {
        list.split(',').filter_map(|item| item.split_whitespace().next()).map(str::to_owned).collect()
    };
    let mut imports = Vec::new();
    for statement in code.split(['\n', ';', ':']).map(str::trim) {
        if let Some(modules) = statement.strip_prefix("import ") {
            imports.extend(first_words(modules).into_iter().map(|module| Import { module, names: Vec::new() }));
        } else if let Some((module, names)) =
            statement.strip_prefix("from ").and_then(|rest| rest.split_once(" import"))
        {
            let names = first_words(&names.replace(['(', ')', '*'], " "));
            imports.push(Import { module: module.trim().to_owned(), names });
        }
    }
    imports
}

/// The text without its comments and its strings of many lines, which is enough to find the imports.
pub fn code_of(text: &str) -> String {
    let outside_strings = text.split("\"\"\"").step_by(2).flat_map(|part| part.split("'''").step_by(2));
    let lines = outside_strings.flat_map(str::lines).map(|line| line.split('#').next().unwrap_or_default());
    lines.collect::<Vec<_>>().join("\n")
}
