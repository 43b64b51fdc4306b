use std::fs;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

pub(super) fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A line for each hand-in, with its files, and after `!` those that were not read.
fn outline(delivery: &Delivery) -> Vec<String> {
    let line = |hand_in: &HandIn| {
        let contents = hand_in.open(&Progress::default()).unwrap();
        let files = contents.files.iter().map(|file| file.path.clone());
        let unread = contents.unread.iter().map(|file| format!("!{} ({})", file.path, file.reason));
        format!("{}: {}", hand_in.name, files.chain(unread).collect::<Vec<_>>().join(", "))
    };
    delivery.hand_ins().iter().map(line).collect()
}

fn outline_of_zip(bytes: Vec<u8>) -> Vec<String> {
    outline(&Delivery::of_bytes("c.zip".into(), bytes.into()).unwrap())
}

#[test]
fn each_thing_in_a_course_site_s_zip_is_one_hand_in() {
    let project = zipped(&[("hw/main.cpp", b"1"), ("__MACOSX/hw/._main.cpp", b"2")]);
    let essay = zipped(&[("[Content_Types].xml", b""), ("word/document.xml", b"")]);
    let class = zipped(&[
        ("Week 3/Ada/a/b/c/d/e/f/g/Main.java", b"1"),
        ("Week 3/Bo/hw.zip", &project),
        ("Week 3/Cy.zip", &project),
        ("Week 3/Di/essay.docx", &essay),
        ("Week 3/Ed/", b""),
        ("Week 3/Flo.py", b"1"),
        ("Week 3/. Gita.py", b"1"),
        ("Week 3/.DS_Store", b""),
    ]);
    let expected = [
        "c.zip/Week 3/. Gita.py: . Gita.py",
        "c.zip/Week 3/Ada: a/b/c/d/e/f/g/Main.java",
        "c.zip/Week 3/Bo: hw.zip/hw/main.cpp",
        "c.zip/Week 3/Cy.zip: Cy.zip/hw/main.cpp",
        "c.zip/Week 3/Di: essay.docx",
        "c.zip/Week 3/Ed: ",
        "c.zip/Week 3/Flo.py: Flo.py",
    ];
    assert_eq!(outline_of_zip(class), expected);
}

#[test]
fn a_folder_that_holds_only_the_zip_of_the_class_is_skipped() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("c.zip"), zipped(&[("a.txt", b"1"), ("b.txt", b"2")])).unwrap();
    let delivery = Delivery::read("in".into(), folder.path(), &Progress::default()).unwrap();
    assert_eq!(outline(&delivery), ["in/c.zip/a.txt: a.txt", "in/c.zip/b.txt: b.txt"]);
}

#[test]
fn one_student_s_bad_files_cost_nobody_else() {
    let too_large = zipped(&[("zeros", &vec![0; 65 << 20]), ("main.c", b"1")]);
    let class = zipped(&[("../../Al.txt", b"1"), ("Bo.zip", &too_large), ("Cy.zip", &too_large[..99]), ("Di.c", b"1")]);
    let expected = [
        "c.zip/Al.txt: !Al.txt (its name leads out of the zip file)",
        "c.zip/Bo.zip: Bo.zip/main.c, !Bo.zip/zeros (a hand-in can hold up to 64 MB)",
        "c.zip/Cy.zip: !Cy.zip (it is a zip file that is damaged or cut short)",
        "c.zip/Di.c: Di.c",
    ];
    assert_eq!(outline_of_zip(class), expected);
}

#[test]
fn names_from_a_chinese_windows_are_decoded() {
    let mut class = zipped(&[("AAAAAAAAAAAAAAAA.txt", b"1"), ("BBBBBBBBBBBBBBBB.txt", b"2")]);
    for (placeholder, name) in [([b'A'; 16], "李明的第三次作业"), ([b'B'; 16], "王伟的第三次作业")] {
        while let Some(at) = memchr::memmem::find(&class, &placeholder) {
            class[at..at + 16].copy_from_slice(&encoding_rs::GBK.encode(name).0);
        }
    }
    let names: Vec<_> = outline_of_zip(class).iter().map(|line| line.split(':').next().unwrap().to_owned()).collect();
    assert_eq!(names, ["c.zip/李明的第三次作业.txt", "c.zip/王伟的第三次作业.txt"]);
}

#[test]
fn western_names_in_a_zip_file_are_in_the_code_page_of_dos() {
    let mut class = zipped(&[("JosX GarcXa.txt", b"1"), ("JXrgen MXller.txt", b"2")]);
    for (placeholder, name) in [("JosX GarcXa", &b"Jos\x82 Garc\xA1a"[..]), ("JXrgen MXller", b"J\x81rgen M\x81ller")] {
        while let Some(at) = memchr::memmem::find(&class, placeholder.as_bytes()) {
            class[at..at + name.len()].copy_from_slice(name);
        }
    }
    let names: Vec<_> = outline_of_zip(class).iter().map(|line| line.split(':').next().unwrap().to_owned()).collect();
    assert_eq!(names, ["c.zip/José García.txt", "c.zip/Jürgen Müller.txt"]);
}

#[test]
fn the_only_student_of_a_course_is_no_wrapper() {
    let class = zipped(&[("A_1_assignsubmission_file/a.py", b"1"), ("A_1_assignsubmission_file/b.pdf", b"2")]);
    assert_eq!(outline_of_zip(class), ["c.zip/A_1_assignsubmission_file: a.py, b.pdf"]);
}

#[test]
fn a_zip_file_that_would_hide_a_file_is_refused() {
    let mut class = zipped(&[("one.txt", b"1"), ("two.txt", b"2")]);
    while let Some(at) = memchr::memmem::find(&class, b"two.txt") {
        class[at..at + 3].copy_from_slice(b"one");
    }
    let error = Delivery::of_bytes("c.zip".into(), class.into()).err().unwrap();
    assert!(error.to_string().contains("two files with the same name"));
}
