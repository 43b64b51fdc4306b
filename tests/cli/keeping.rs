//! No write loses anything.

#[cfg(target_os = "linux")]
#[test]
fn writing_to_dev_stdout_adds_to_the_file_that_it_is_appended_to() {
    use super::*;
    let folder = tempfile::tempdir().unwrap();
    let (maze, log) = (folder.path().join("maze.txt"), folder.path().join("log"));
    fs::write(&maze, "S.E\n").unwrap();
    fs::write(&log, "earlier\n").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnwise"));
    command.arg("convert").arg(&maze).args(["/dev/stdout", "--to", "grid"]);
    command.stdout(fs::File::options().append(true).open(&log).unwrap());
    assert!(command.status().unwrap().success());
    assert_eq!(fs::read_to_string(&log).unwrap(), "earlier\nS.E\n");
}
