//! `mark`: codes as students, forms and mail programs pass them on.

use data_encoding::BASE32_NOPAD;
use serde_json::Value;

use super::scratch::Scratch;
use super::{json_lines, turnwise};

const CODES: &str = include_str!("../frozen/homework-1.txt");

// Work on the mazes of `homework.ron`. The first two are for the exercise that was set.
const RIGHT: &str = "ANAW43QSPVRY4HIABKLJNIASICDO7YQABKLKSYASDKUAU3AABKUWSYEUEAH7M";
const POOR: &str = "ANAW43QSPVRY4HIAAKIBEQEG57RAAAUQCINKQCTMAABKBGCP5K3A";
const ONE_MAZE: &str = "AJBXSET5MOHB2AAKS2LKBUPGAIEA";

/// The code for `work`, with another student's name in it.
fn code(student: &str, work: &str) -> String {
    let work = BASE32_NOPAD.decode(work.as_bytes()).unwrap();
    let tasks = &work[1 + usize::from(work[0])..work.len() - 4];
    let mut bytes = [&[student.len() as u8], student.as_bytes(), tasks].concat();
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("TW1-{}-END", BASE32_NOPAD.encode(&bytes))
}

fn class(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::with(files);
    scratch.copy("tests/cases/homework/homework.ron", "week.ron");
    scratch
}

/// These fields of each line of JSON, with commas between them.
fn fields(json: &str, names: &[&str]) -> Vec<String> {
    let text = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    json_lines(json)
        .iter()
        .map(|row| names.iter().map(|&name| text(&row[name])).collect::<Vec<_>>().join(","))
        .collect()
}

fn marks(document: &str, collected: &str) -> Vec<String> {
    let run = turnwise(&format!("mark tests/frozen/{document} - --json"), collected);
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    fields(&run.out, &["student", "score", "status", "first_wrong_step", "source"])
}

/// One mail for each sender and body.
fn marks_of_mails(mails: &[(&str, String)]) -> Vec<String> {
    let scratch = class(&[]);
    for (index, (sender, body)) in mails.iter().enumerate() {
        scratch.write(format!("in/{index}.eml"), format!("From: {sender}@example.org\nSubject: Week 3\n\n{body}\n"));
    }
    let rows = fields(&scratch.succeeds("mark week.ron in --json"), &["sender", "student", "score", "status"]);
    rows.iter().map(|row| row.replace("@example.org", "")).collect()
}

#[test]
fn frozen_codes_with_an_order_keep_their_marks() {
    let run = turnwise("mark tests/frozen/version-3.ron tests/frozen/homework-2.txt --exercise dfs-stack --json", "");
    let expected = [
        "Ada,dfs,100,",
        "李明,dfs,100,",
        "Bo,dfs-stack,100,",
        "Cy,dfs-stack,0,Yard, step 1: Not (1,2) yet: (2,1) is on top of the stack",
        "Di,bfs,100,",
    ];
    assert_eq!(fields(&run.out, &["student", "exercise", "score", "first_wrong_step"]), expected);
}

#[test]
fn ordinary_words_are_no_code_and_dashes_are_hyphens() {
    let code = CODES.lines().next().unwrap();
    let mail = format!("btw 2-3 were hard, and BTW1-2 too.\n{}", code.replace('-', "–"));
    assert_eq!(marks("version-3.ron", &mail), ["Ada,100,marked,,<stdin>:2"]);
    // One code in some thousands ends like this.
    assert_eq!(marks("version-3.ron", &code.replace("-END", "\nTW3-END")), ["Ada,,damaged,,<stdin>:1"]);
}

#[test]
fn frozen_codes_keep_their_marks() {
    let expected = [
        "Ada,100,marked,,<stdin>:1,,bfs,",
        "李明,25,marked,\"Yard, step 2: Not (1,3) yet: (2,1) joined the queue before it\",<stdin>:2,,bfs,",
        "'=1+1,50,marked,\"Yard, right hand, step 1: Not east: the hand tries south first, and that way is open\",<stdin>:3,,hands,",
    ];
    for (index, exercise) in ["bfs", "bfs", "hands"].into_iter().enumerate() {
        let run = turnwise(&format!("mark tests/frozen/version-3.ron - --csv --exercise {exercise}"), CODES);
        assert_eq!(run.out.lines().nth(index + 1), Some(expected[index]));
    }
}

#[test]
fn each_row_of_a_workbook_is_a_student() {
    let scratch = class(&[]);
    scratch.copy("tests/cases/homework/form.xlsx", "form.xlsx");
    let expected = [
        "a@example.org,A,100,marked",
        "b@example.org,,,no_code",
        "c@example.org,Wang Wei,100,marked",
        "d@example.org,Wang Wei,20,marked",
        "e@example.org,E,0,other_homework",
        "f@example.org,F,100,other_homework",
    ];
    let json = scratch.succeeds("mark week.ron form.xlsx --json");
    assert_eq!(fields(&json, &["sender", "student", "score", "status"]), expected);
}

#[test]
fn the_csv_has_the_one_mark_that_counts_for_each_student() {
    let (right, poor, other) = (code("Ada", RIGHT), code("ada", POOR), code("Bo", ONE_MAZE));
    let form = format!(
        "Mail,Code\na@example.org,\na@example.org,{right}\nb@example.org,{other}\nA@Example.org,{poor}\n\
         a@example.org,{}\nc@example.org,{right}\n=d@example.org,\n",
        &right[..30]
    );
    let csv = class(&[("f.csv", &form)]).succeeds("mark week.ron f.csv --csv");
    let shared = "The very same code came from another sender";
    let expected = [
        "student,score,status,first_wrong_step,source,sender,exercise,remark",
        &format!("Ada,100,marked,,f.csv:3,a@example.org,route,{shared}"),
        "Bo,,other_homework,,f.csv:4,b@example.org,route,\"The code is for other homework, so it does not count. \
         It scores 100% for “Find the route, 1 maze”\"",
        &format!("Ada,100,marked,,f.csv:7,c@example.org,route,{shared}"),
        ",,no_code,,f.csv:8,'=d@example.org,,There is no code in this hand-in",
    ];
    assert_eq!(csv.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn the_best_code_counts_whatever_the_order_of_the_files() {
    let (right, poor) = (code("Ada", RIGHT), code("ADA", POOR));
    let scratch = class(&[("in/1.txt", &poor), ("in/2.txt", &right), ("in/3.txt", &poor), ("in/4.txt", "Sorry")]);
    let rows = |files| fields(&scratch.succeeds(&format!("mark week.ron {files} --json")), &["score", "status"]);
    assert_eq!(rows("in"), ["20,replaced", "100,marked", ",repeated", ",no_code"]);
    assert_eq!(rows("in/2.txt in/1.txt"), ["100,marked", "20,replaced"]);
}

#[test]
fn a_tie_between_two_kinds_of_homework_is_for_the_teacher_to_settle() {
    let codes = [code("Ada", RIGHT), code("Ada", POOR), code("Bo", ONE_MAZE)].join("\n");
    let scratch = class(&[("in.txt", &codes)]);
    let message = scratch.refuses("mark week.ron in.txt");
    assert!(message.contains("--exercise route --each 3 or --exercise route --each 1"), "{message}");
    let rows = fields(&scratch.succeeds("mark week.ron in.txt --each 1 --json"), &["score", "status", "exercise"]);
    assert_eq!(rows, ["100,other_homework,route", "20,other_homework,route", "100,marked,route"]);
}

#[test]
fn a_classmate_s_code_gives_no_mark_and_costs_none() {
    let (adas, bos) = (code("Ada", RIGHT), code("Bo", POOR));
    let mails = [
        ("b", format!("{bos}\n> {adas}")),
        ("c", format!("Mine is to come.\n> {adas}")),
        ("d", format!("{} and Ada has {adas}", code("Di", POOR))),
        ("e", format!("Flo <f@example.org> wrote:\n> {}", code("Flo", RIGHT))),
        ("g", format!("{}\n> {}", code("Gus", POOR), code("Gus", RIGHT))),
        ("a", adas),
    ];
    let expected = [
        "b,Bo,20,marked",
        "b,Ada,,someone_else",
        "c,Ada,,someone_else",
        "d,Di,20,marked",
        "d,Ada,,someone_else",
        "e,Flo,,someone_else",
        "g,Gus,20,replaced",
        "g,Gus,100,marked",
        "a,Ada,100,marked",
    ];
    assert_eq!(marks_of_mails(&mails), expected);
}

#[test]
fn a_student_who_is_copied_keeps_her_mark() {
    let right = code("Ada Lovelace", RIGHT);
    let mails = [("a", code("Ada", POOR)), ("a", right.clone()), ("b", right)];
    assert_eq!(marks_of_mails(&mails), ["a,Ada,20,replaced", "a,Ada Lovelace,100,marked", "b,Ada Lovelace,100,marked"]);
}

#[test]
fn two_names_from_one_address_are_pointed_out() {
    let form = format!("a@example.org,{}\na@example.org,{}\n", code("Ada", RIGHT), code("Bo", POOR));
    let json = class(&[("f.csv", &form)]).succeeds("mark week.ron f.csv --json");
    assert_eq!(fields(&json, &["remark"])[0], "This sender also handed in a code with another name");
}

#[test]
fn a_course_site_tells_two_students_with_one_name_apart() {
    let (right, poor) = (code("Wang Wei", RIGHT), code("Wang Wei", POOR));
    let scratch = class(&[
        ("in/Wang Wei_1_assignsubmission_file/notes.txt", "See the text."),
        ("in/Wang Wei_1_assignsubmission_onlinetext/onlinetext.html", &right),
        ("in/Wang Wei_2_assignsubmission_onlinetext/onlinetext.html", &poor),
    ]);
    let csv = scratch.succeeds("mark week.ron in --csv");
    let marks: Vec<&str> = csv.lines().skip(1).map(|row| row.split_once(",marked").unwrap().0).collect();
    assert_eq!(marks, ["Wang Wei,100", "Wang Wei,20"]);
}

#[test]
fn an_address_that_sends_in_a_whole_class_is_not_one_student() {
    let names = ["A", "B", "C", "D"];
    let mails = names.map(|name| ("office", code(name, RIGHT)));
    assert_eq!(marks_of_mails(&mails), names.map(|name| format!("office,{name},100,marked")));
}

#[test]
fn students_who_send_the_teacher_s_mail_back_to_another_address_each_keep_their_mark() {
    let scratch = class(&[]);
    for (student, work) in [("Ada", RIGHT), ("Bo", POOR)] {
        let headers = format!("From: {student}@example.org\nTo: course@example.org\nSubject: Fwd: Week 3");
        let body = format!("From: teacher@example.org\n\nYour code: {}", code(student, work));
        scratch.write(format!("in/{student}.eml"), format!("{headers}\n\n{body}\n"));
    }
    let rows = fields(&scratch.succeeds("mark week.ron in --json"), &["student", "score", "status"]);
    assert_eq!(rows, ["Ada,100,marked", "Bo,20,marked"]);
}

#[test]
fn a_code_that_is_not_as_it_was_made_is_listed_as_such() {
    let code = CODES.lines().next().unwrap();
    let (head, tail) = code.split_at(16);
    for (collected, expected) in [
        (format!("My answer: {}.", code.to_lowercase()), vec!["Ada,100,marked"]),
        (format!("> {head}=\r\n> {tail}"), vec!["Ada,100,wrapped"]),
        (format!("{head}\n{code}\n{code}"), vec!["Ada,,cut_short", "Ada,100,marked", "Ada,,repeated"]),
        (code.replace("QWV", "QWW"), vec!["Ada,,damaged"]),
        (code.replace("TW1", "TW3"), vec!["Ada,,newer_version"]),
        ("I forgot.".to_owned(), vec![",,no_code"]),
    ] {
        let rows = marks("version-3.ron", &collected);
        assert_eq!(rows.iter().map(|row| row.split_once(",,<").unwrap().0).collect::<Vec<_>>(), expected);
    }
    assert!(marks("version-2.ron", code)[0].starts_with("Ada,,other_document"));
}

#[test]
fn a_flood_of_scraps_gets_few_rows() {
    let code = CODES.lines().next().unwrap();
    let rows = marks("version-3.ron", &format!("{}\n{code}", "TW1-".repeat(50_000)));
    assert_eq!(rows, [",,cut_short,,<stdin>:1", "Ada,100,marked,,<stdin>:2"]);
    let rows = marks("version-3.ron", &"TW1-\n".repeat(50_000));
    assert_eq!((rows.len(), rows.last().unwrap().as_str()), (20_001, ",,too_many,,<stdin>:20001"));
}
