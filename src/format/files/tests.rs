use std::io::Write;

use super::write::write_with;
use super::*;

fn folder_with_file() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.ron");
    fs::write(&path, "old").unwrap();
    (folder, path)
}

#[test]
fn a_full_disk_leaves_the_old_file_whole_and_no_litter() {
    let (folder, path) = folder_with_file();
    let failure = write_with(&path, |file| file.write_all(b"half").and(Err(io::ErrorKind::StorageFull.into())));
    assert_eq!(failure.unwrap_err().kind(), io::ErrorKind::StorageFull);
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_read_only_file_and_a_missing_folder_are_refused_in_words() {
    let (folder, path) = folder_with_file();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(reason(&write(&path, b"new").unwrap_err()), "the file is read-only");
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(reason(&write(&folder.path().join("gone/maze.ron"), b"new").unwrap_err()), "its folder does not exist");
}

#[cfg(unix)]
#[test]
fn saving_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, path) = folder_with_file();
    let link = folder.path().join("link.ron");
    symlink("maze.ron", &link).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    write(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&path).unwrap(), b"new");
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_long_file_is_read_whole() {
    let (_folder, path) = folder_with_file();
    let bytes: Vec<u8> = (0..(1 << 22) + 7).map(|index| (index % 251) as u8).collect();
    write(&path, &bytes).unwrap();
    assert!(read(&path).unwrap() == bytes);
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let error = read_stream(io::repeat(b'#'), MAX_BYTES + 1).unwrap_err();
    assert!(reason(&error).contains("limit of 1 GiB"));
}

#[cfg(unix)]
#[test]
fn saving_keeps_hard_links_and_the_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let (folder, path) = folder_with_file();
    // Only root can give a file away. Anyone else's test keeps their own.
    let _ = chown(&path, Some(816), Some(3083));
    let owner = |path: &Path| fs::metadata(path).map(|facts| (facts.uid(), facts.gid())).unwrap();
    let before = owner(&path);
    write(&path, b"longer").unwrap();
    assert_eq!(owner(&path), before);

    let twin = folder.path().join("twin.ron");
    fs::hard_link(&path, &twin).unwrap();
    write(&path, b"new").unwrap();
    assert_eq!(fs::read(&twin).unwrap(), b"new");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_write_clears_away_what_a_killed_one_left_but_not_a_living_ones_file() {
    let (folder, path) = folder_with_file();
    let [killed, living] = [".turnwise-AAAAAA.tmp", ".turnwise-BBBBBB.tmp"].map(|name| folder.path().join(name));
    let others =
        [".turnwise-notes.txt", ".turnwise-notes.tmp", ".turnwise-backup"].map(|name| folder.path().join(name));
    for file in [&killed, &living].into_iter().chain(&others) {
        fs::write(file, "half").unwrap();
    }
    let writer = File::open(&living).unwrap();
    writer.lock().unwrap();
    write(&path, b"new").unwrap();
    assert_eq!([killed.exists(), living.exists()], [false, true]);
    assert_eq!(others.map(|other| other.exists()), [true; 3]);
}

#[test]
fn a_file_system_that_cannot_sync_is_forgiven_but_a_failed_sync_is_not() {
    use write::is_sync_unsupported;
    assert!(is_sync_unsupported(&io::ErrorKind::Unsupported.into()));
    assert!(is_sync_unsupported(&io::ErrorKind::InvalidInput.into()));
    assert!(!is_sync_unsupported(&io::ErrorKind::StorageFull.into()));
    #[cfg(unix)]
    {
        let enotsup = if cfg!(target_vendor = "apple") { 45 } else { 95 };
        let eio = 5;
        assert!(is_sync_unsupported(&io::Error::from_raw_os_error(enotsup)));
        assert!(!is_sync_unsupported(&io::Error::from_raw_os_error(eio)));
    }
}

#[test]
fn a_name_that_is_taken_in_any_letter_case_gets_a_number() {
    let mut taken = TakenNames::default();
    let names = ["Ada", "Ada-2", "ada", "Bo"].map(|wish| taken.unused(wish));
    assert_eq!(names, ["Ada", "Ada-2", "ada-3", "Bo"]);
}

#[test]
fn a_file_that_somebody_reads_for_a_moment_is_replaced() {
    let (_folder, path) = folder_with_file();
    let reader = File::open(&path).unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        drop(reader);
    });
    write(&path, b"new").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
}
