use std::ffi::OsString;
use std::fs;

use crate::level::{Campaign, Kind, Source, decode};

fn sources(line: &str) -> Vec<Source> {
    Source::from_arguments(&line.split(' ').map(OsString::from).collect::<Vec<_>>())
}

fn taxes(line: &str) -> Result<Vec<u32>, String> {
    let [source] = &sources(line)[..] else {
        panic!("{line} is several sources")
    };
    source
        .load()
        .map(|level| level.realm.taxes().to_vec())
        .map_err(|error| error.to_string())
}

#[test]
fn one_realm_has_many_spellings() {
    for line in [
        "8 6 2 4 2",
        "8,6,2,4,2",
        "[8, 6, 2, 4, 2]",
        "8,6, 2,4,2",
        "[8,6, 2,4,2]",
        "first-wall",
        "levels/samples/reference.txt",
    ] {
        assert_eq!(taxes(line), Ok(vec![8, 6, 2, 4, 2]), "{line}");
    }
    assert_eq!(sources("8,6 2,4 first-wall").len(), 3);
    assert_eq!(sources("8 6 2 first-wall 7").len(), 3);
}

#[test]
fn a_wrong_argument_is_named() {
    let wrong = [
        ("8 6 x 2", "`x` is not a number"),
        ("8,x,2", "`x` is not a number"),
        ("8 -6", "`-6`"),
        ("8 6 2,4 2", "because `2,4` is a list among other numbers"),
        ("8,6,2 4", "may be one realm or several"),
        ("12,500 800", "thousands separator"),
        ("2500cities.txt", "no such file"),
        ("frist-wall", "no such file, folder or level"),
        ("daily-2026-02-30", "names no date"),
    ];
    for (line, expected) in wrong {
        assert!(
            taxes(line).unwrap_err().contains(expected),
            "{line}: {:?}",
            taxes(line)
        );
    }
}

#[test]
fn a_file_comes_before_a_level_of_the_same_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("first-wall"), "1 2").unwrap();
    let source = Source::resolve("first-wall".as_ref(), folder.path());
    assert_eq!(source.load().unwrap().realm.taxes(), [1, 2]);
}

#[test]
fn a_folder_lists_its_level_files_by_name_with_their_errors() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        Campaign::in_folder(Kind::Walls, folder.path())
            .unwrap_err()
            .to_string()
            .contains("no level files")
    );
    for (name, text) in [
        ("02-b.CSV", "1,x,2"),
        ("01-a.txt", "1 2"),
        ("notes.md", "3"),
        ("._01-a.txt", "\0"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let entries = Campaign::in_folder(Kind::Walls, folder.path())
        .unwrap()
        .entries;
    let listed: Vec<_> = entries
        .iter()
        .map(|entry| (entry.id.as_str(), entry.level.is_ok()))
        .collect();
    assert_eq!(listed, [("a", true), ("b", false)]);
}

#[test]
fn a_folder_of_folders_has_chapters() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let listed = || {
        let entries = Campaign::in_folder(Kind::Walls, folder.path())
            .unwrap()
            .entries;
        Vec::from_iter(
            entries
                .iter()
                .map(|entry| format!("{}/{}/{}", entry.chapter, entry.id, entry.idea)),
        )
    };
    for name in [
        "10-the-end/01-a.txt",
        "2-v1.5/a.txt",
        "old/b.csv",
        ".git/c.txt",
        "3-empty/d.md",
    ] {
        write(name, "8 6");
    }
    write("10-the-end/idea.md", "\u{feff}Look\x1b ahead.\r\n");
    assert_eq!(listed(), ["V1.5/a/", "The end/a/Look ahead.", "Old/b/"]);
    write("own.txt", "1 2");
    assert!(listed()[0].ends_with("/own/"));
    assert_eq!(listed()[1..], ["V1.5/a/", "The end/a/Look ahead."]);
}

#[test]
fn two_folders_of_one_name_are_two_chapters() {
    let folder = tempfile::tempdir().unwrap();
    for chapter in ["01-basics", "02-basics"] {
        fs::create_dir(folder.path().join(chapter)).unwrap();
        fs::write(folder.path().join(chapter).join("a.txt"), "8 6").unwrap();
    }
    let campaign = Campaign::in_folder(Kind::Walls, folder.path()).unwrap();
    assert_eq!(campaign.chapters, [0..1, 1..2]);
}

#[test]
fn endless_input_is_cut_off() {
    let error = decode::read_bounded(std::io::repeat(b'1'), 0).unwrap_err();
    assert!(error.to_string().contains("32 MiB"));
}

#[cfg(unix)]
#[test]
fn a_file_opens_by_the_address_that_a_terminal_drops() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("my 100% é.txt"), "8 6 2").unwrap();
    for host in ["", "localhost"] {
        let address = format!(
            "file://{host}{}/my%20100%25%20%C3%A9.txt",
            folder.path().display()
        );
        let source = Source::resolve(address.as_ref(), "elsewhere".as_ref());
        assert_eq!(source.load().unwrap().realm.taxes(), [8, 6, 2]);
    }
}
