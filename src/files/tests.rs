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
    let bytes: Vec<u8> = (0..2 * PART + 7).map(|index| (index % 251) as u8).collect();
    write(&path, &bytes).unwrap();
    assert!(read(&path).unwrap() == bytes);
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let error = read_stream(io::repeat(b'#'), MAX_BYTES + 1).unwrap_err();
    assert!(reason(&error).contains("limit of 1 GiB"));
}

#[cfg(feature = "gui")]
#[test]
fn a_draft_is_offered_only_when_its_window_is_gone_and_to_one_window() {
    use recovery::Slot;
    let folder = tempfile::tempdir().unwrap();
    let window = Slot::create(folder.path()).unwrap();
    window.store(b"draft", Some(&("garden.ron".into(), None))).unwrap();
    assert!(Slot::orphans(folder.path()).is_empty());
    drop(window);
    let orphans = Slot::orphans(folder.path());
    assert_eq!(orphans[0].origin(), Some(("garden.ron".into(), None)));
    assert!(Slot::orphans(folder.path()).is_empty());
}

#[cfg(feature = "gui")]
#[test]
fn damaged_settings_are_the_defaults() {
    use settings::Settings;
    let (_folder, path) = folder_with_file();
    for damage in ["", "\0\0", "{\"theme\": 4}", "{\"window\": [-5, 1e30]}"] {
        fs::write(&path, damage).unwrap();
        assert_eq!(Settings::load(&path), Settings::default());
    }
}
