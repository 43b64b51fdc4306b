//! A class's programs as schools deliver them. A test does nothing where its compiler is not installed.

use std::io::{Cursor, Write};
use std::process::Command;

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::scratch::Scratch;
use crate::{is_installed, json_lines};

/// Baekjoon 2178 asks for the number of cells on a shortest route between two corners.
const SEARCH_CPP: &str = "#include <bits/stdc++.h>
#include \"search.h\"
int cells(std::vector<std::string> rows) {
    std::deque<std::array<int, 3>> queue{{0, 0, 1}};
    for (int height = rows.size(), width = rows[0].size();; queue.pop_front()) {
        auto [row, column, count] = queue.front();
        if (row < 0 || column < 0 || row >= height || column >= width || rows[row][column] != '1') continue;
        if (row == height - 1 && column == width - 1) return count;
        rows[row][column] = '0';
        for (int step : {-1, 1}) queue.insert(queue.end(), {{row + step, column, count + 1}, {row, column + step, count + 1}});
    }
}";
const SEARCH_H: &str = "#include <string>\n#include <vector>\nint cells(std::vector<std::string> rows);";
const MAIN_CPP: &str = "#include <iostream>
#include \"search.h\"
int main() {
    int height, width;
    std::cin >> height >> width;
    std::vector<std::string> rows(height);
    for (auto& row : rows) std::cin >> row;
    std::cout << cells(rows) << '\\n';
}";

const SEARCH_PY: &str = "from queue import Queue
def cells(rows):
    waiting, reached = Queue(), {(0, 0): 1}
    waiting.put((0, 0))
    while not waiting.empty():
        row, column = waiting.get()
        for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
            if 0 <= r < len(rows) and 0 <= c < len(rows[0]) and rows[r][c] == '1' and (r, c) not in reached:
                reached[r, c] = reached[row, column] + 1
                waiting.put((r, c))
    return reached[len(rows) - 1, len(rows[0]) - 1]
";
const MAIN_PY: &str = "import sys\nprint(cells(sys.stdin.read().split()[2:]))\n";

const SEARCH_JAVA: &str = "package edu.uni.search;
public class Search {
    public static int cells(char[][] rows) {
        java.util.Queue<int[]> queue = new java.util.ArrayDeque<>();
        for (int[] at = {0, 0, 1};; at = queue.remove()) {
            int row = at[0], column = at[1];
            if (row < 0 || column < 0 || row >= rows.length || column >= rows[0].length) continue;
            if (row == rows.length - 1 && column == rows[0].length - 1) return at[2];
            if (rows[row][column] != '1') continue;
            rows[row][column] = '0';
            for (int step = -1; step < 2; step += 2) {
                queue.add(new int[] {row + step, column, at[2] + 1});
                queue.add(new int[] {row, column + step, at[2] + 1});
            }
        }
    }
}";
const MAIN_JAVA: &str = "package edu.uni;
import edu.uni.search.Search;
public class App {
    public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        char[][] rows = new char[in.nextInt()][in.nextInt()];
        for (int row = 0; row < rows.length; row++) rows[row] = in.next().toCharArray();
        System.out.println(Search.cells(rows));
    }
}";

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn folder(files: &[(&str, &[u8])]) -> Scratch {
    let scratch = Scratch::with(&[]);
    for (path, bytes) in files {
        scratch.write(path, bytes);
    }
    scratch
}

struct Table {
    status: i32,
    rows: Vec<Value>,
}

impl Table {
    fn of(folder: &Scratch, arguments: &str) -> Self {
        let run = folder.run(&format!("test --judge boj2178 --json {arguments}"));
        Self { status: run.code, rows: json_lines(&run.out) }
    }

    fn text(&self, row: usize, field: &str) -> &str {
        self.rows[row][field].as_str().unwrap()
    }

    fn verdicts(&self) -> Vec<String> {
        (0..self.rows.len()).map(|row| format!("{} {}", self.text(row, "program"), self.text(row, "verdict"))).collect()
    }
}

#[test]
fn a_hand_in_with_nothing_to_run_gets_a_row_that_says_what_it_holds() {
    let class =
        zipped(&[("Ada/essay.docx", b"PK"), ("Ada/maze.png", b""), ("Bo/", b""), ("Cy.zip", b"PK\x03\x04 cut")]);
    let table = Table::of(&folder(&[("class.zip", &class)]), "class.zip");
    assert_eq!(
        table.verdicts(),
        ["class.zip/Ada not_tested", "class.zip/Bo not_tested", "class.zip/Cy.zip not_tested"]
    );
    assert_eq!(table.text(0, "summary"), "It holds no program, only essay.docx and maze.png.");
    assert_eq!(table.text(1, "summary"), "It holds no files.");
    assert!(table.text(2, "summary").starts_with("Cy.zip was not read"));
    assert_eq!(table.status, 1);
}

#[test]
fn the_files_of_a_cpp_program_are_built_together() {
    if !is_installed("g++") {
        return;
    }
    let project = zipped(&[
        ("hw/src/main.cpp.txt", MAIN_CPP.as_bytes()),
        ("hw/src/search.cpp", SEARCH_CPP.as_bytes()),
        ("hw/include/search.h", SEARCH_H.as_bytes()),
    ]);
    let whole = format!("{MAIN_CPP}\n#include \"search.cpp\"");
    let folder = folder(&[
        ("class.zip", &zipped(&[("Ada/hw.zip", &project), ("Bo/essay.pdf", b"")])),
        ("own/main.cpp", whole.as_bytes()),
        ("own/search.cpp", SEARCH_CPP.as_bytes()),
        ("own/search.h", SEARCH_H.as_bytes()),
    ]);
    let expected =
        ["class.zip/Ada/hw.zip/hw/src/main.cpp.txt accepted", "class.zip/Bo not_tested", "own/main.cpp accepted"];
    assert_eq!(Table::of(&folder, "class.zip own/main.cpp").verdicts(), expected);
}

#[test]
fn the_header_that_stands_in_for_gcc_s_compiles() {
    for (compiler, standard) in [("g++", "-std=gnu++98"), ("clang++", "-std=gnu++17")] {
        let arguments = [standard, "-fsyntax-only", "-w", "-x", "c++", "src/judge/runner/every_header.h"];
        assert!(!is_installed(compiler) || Command::new(compiler).args(arguments).status().unwrap().success());
    }
}

#[test]
fn a_python_program_sees_its_own_modules_and_no_classmate_s() {
    if !is_installed(PYTHON) {
        return;
    }
    let whole = format!("{SEARCH_PY}{MAIN_PY}");
    let importing = |module: &str| format!("from {module} import cells\n{MAIN_PY}");
    let folder = folder(&[
        ("class/Ada.py", whole.as_bytes()),
        ("class/Bo/src/maze/main.py", importing(".search").as_bytes()),
        ("class/Bo/src/maze/search.py", SEARCH_PY.as_bytes()),
        ("class/Cy/README.md", b""),
        ("class/Cy/src/queue.py", whole.as_bytes()),
        ("class/queue.py", whole.as_bytes()),
        ("own/main.py", importing("search").as_bytes()),
        ("own/queue.py", b"raise SystemExit(1)"),
        ("own/search.py", SEARCH_PY.as_bytes()),
    ]);
    let table = Table::of(&folder, "class own/main.py");
    let expected =
        ["class/Ada.py", "class/Bo/src/maze/main.py", "class/Cy/src/queue.py", "class/queue.py", "own/main.py"];
    assert_eq!(table.verdicts(), expected.map(|name| format!("{name} accepted")));
    assert_eq!(table.status, 0);
}

#[test]
fn a_deep_java_project_is_one_program_and_gets_no_advice_about_c() {
    if !is_installed("javac") {
        return;
    }
    let folder = folder(&[
        ("hw/pom.xml", b""),
        ("hw/src/main/java/edu/uni/App.java", MAIN_JAVA.as_bytes()),
        ("hw/src/main/java/edu/uni/search/Search.java", SEARCH_JAVA.as_bytes()),
        ("hw/src/test/java/edu/uni/AppTest.java", b"import org.junit.Test; class AppTest {}"),
        ("Bo.java", b"public class Bo { public static void main(String[] arguments) { missing(); } }"),
    ]);
    let table = Table::of(&folder, "hw Bo.java");
    assert_eq!(table.verdicts(), ["hw/src/main/java/edu/uni/App.java accepted", "Bo.java compile_error"]);
    assert_eq!(table.text(1, "summary"), "It does not compile.");
    assert!(table.text(1, "messages").starts_with("Bo.java:1"));
}

#[cfg(unix)]
#[test]
fn an_endless_writer_is_stopped_and_leaves_nothing_in_its_hand_in() {
    // It takes room on the disk without the wait of filling it.
    let source = r#"fn main() {
        let log = std::fs::File::create("log").unwrap();
        for megabytes in 1..400 {
            log.set_len(megabytes << 20).unwrap();
        }
        loop { std::thread::park() }
    }"#;
    let folder = folder(&[("Ada/log.rs", source.as_bytes())]);
    let table = Table::of(&folder, "Ada");
    assert_eq!(table.verdicts(), ["Ada/log.rs output_limit"]);
    assert_eq!(table.text(0, "summary"), "It wrote more than 64 MB to files.");
    assert!(!folder.path("Ada/log").exists());
}

#[cfg(unix)]
#[test]
fn waiting_is_not_cpu_time() {
    // Only the first run waits, and for longer than the limit.
    let folder = folder(&[]);
    let script = format!("test -e {mark:?} || {{ touch {mark:?}; sleep 2.5; }}; exit 1", mark = folder.path("mark"));
    folder.write("waits.sh", script);
    assert_eq!(Table::of(&folder, "--run sh --time-limit 2 waits.sh").verdicts(), ["waits.sh crash"]);
}
