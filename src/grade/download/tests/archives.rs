use super::*;

fn with_bytes_replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(start) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[start..start + old.len()].copy_from_slice(new);
    }
    bytes
}

fn unpacked(name: &str, bytes: &[u8], mut budget: Budget) -> Result<Vec<String>, Unreadable> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    let members = Member::on_disk(&path).unpack(&mut budget)?;
    for member in &members {
        member.read(u64::MAX, &mut budget)?;
    }
    Ok(members
        .iter()
        .map(|member| member.path[0].clone())
        .collect())
}

#[test]
fn unlike_names_are_never_merged_and_like_ones_are_refused() {
    let zip = packed(
        "zip",
        &tree(&["QQa/solve.py", "QQb/solve.py", "QQc.py", "QQ/solve.py"]),
    );
    let shift_jis = with_bytes_replaced(zip, b"QQ", b"\x95\\");
    let tops = unpacked("a.zip", &shift_jis, Budget::for_a_student());
    assert_eq!(tops.unwrap(), ["ò\\a", "ò\\b", "ò\\c.py", "ò\\"]);

    let zip = with_bytes_replaced(packed("zip", &tree(&["one.py", "two.py"])), b"two", b"one");
    let tar = packed("tar", &tree(&["one.py", "./one.py"]));
    for (name, bytes) in [("a.zip", zip), ("a.tar", tar)] {
        assert_eq!(
            unpacked(name, &bytes, Budget::for_a_student()),
            Err(Unreadable::NameTwice)
        );
    }
}

#[test]
fn the_limits_hold_for_every_kind_of_archive() {
    let many = tree(&["a", "b", "c", "d"]);
    let large = vec![("a".to_owned(), vec![0; 1_100_000])];
    for ending in ENDINGS {
        let name = format!("a.{ending}");
        let open = |bytes: &[u8]| unpacked(&name, bytes, Budget::new(1_000_000, 3));
        assert_eq!(
            open(&packed(ending, &many)),
            Err(Unreadable::TooMany(3, "files"))
        );
        let whole = packed(ending, &large);
        assert_eq!(open(&whole), Err(Unreadable::TooLarge(1_000_000)));
        let cut = unpacked(&name, &whole[..whole.len() / 2], Budget::for_a_student());
        assert!(cut.is_err(), "{ending}");
    }
}

#[test]
fn a_name_that_is_not_utf_8_gets_a_note() {
    let legacy =
        |names: &[&str]| with_bytes_replaced(packed("zip", &tree(names)), b"QQ", b"\xc8\xe2");
    let folder = tempfile::tempdir().unwrap();
    let has_notes = |download: &Path| {
        let students = Class::open(download, PROGRAM, None).unwrap().students;
        Vec::from_iter(
            students
                .iter()
                .map(|student| student.notes.concat().contains("not UTF-8")),
        )
    };
    let write = |name: &str, bytes| std::fs::write(folder.path().join(name), bytes).unwrap();
    write("a.zip", legacy(&["Zoë/solve.py", "QQ/solve.py"]));
    write("b.zip", legacy(&["QQ/ada.py", "QQ/bob.py"]));
    write("c.zip", legacy(&["Zoë/solve.py"]));
    assert_eq!(has_notes(&folder.path().join("a.zip")), [false, true]);
    assert_eq!(has_notes(&folder.path().join("b.zip")), [false, false]);
    assert_eq!(has_notes(folder.path()), [true, true, false]);
}
