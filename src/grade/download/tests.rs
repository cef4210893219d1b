use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::CompressionMethod;

use super::*;
use crate::grade::Language;
use crate::grade::copies::Copies;
use crate::grade::files::SentFiles;
use crate::oracle;

type Tree = Vec<(String, Vec<u8>)>;

const PROGRAM: &str = "solve.py";
/// A `2.zip` is packed with bzip2.
const ENDINGS: [&str; 6] = ["zip", "2.zip", "tar", "tar.gz", "tar.bz2", "txz"];

fn tree(names: &[&str]) -> Tree {
    let file = |name: &&str| (name.to_string(), name.as_bytes().to_vec());
    names.iter().map(file).collect()
}

fn under(folder: &str, files: Tree) -> Tree {
    let moved = |(name, bytes)| (format!("{folder}{name}"), bytes);
    files.into_iter().map(moved).collect()
}

fn packed(ending: &str, files: &Tree) -> Vec<u8> {
    if ending.ends_with("zip") {
        let method = match ending {
            "zip" => CompressionMethod::Deflated,
            _ => CompressionMethod::Bzip2,
        };
        let options = zip::write::SimpleFileOptions::default().compression_method(method);
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name, options).unwrap();
            zip.write_all(bytes).unwrap();
        }
        return zip.finish().unwrap().into_inner();
    }
    let mut tar = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, &bytes[..]).unwrap();
    }
    let tar = tar.into_inner().unwrap();
    let mut out = Vec::new();
    let mut encoder: Box<dyn Write> = match ending {
        "tar" => return tar,
        "tar.gz" => Box::new(flate2::write::GzEncoder::new(
            &mut out,
            flate2::Compression::fast(),
        )),
        "tar.bz2" => Box::new(bzip2::write::BzEncoder::new(
            &mut out,
            bzip2::Compression::fast(),
        )),
        _ => {
            let options = lzma_rust2::XzOptions::with_preset(0);
            Box::new(
                lzma_rust2::XzWriter::new(&mut out, options)
                    .unwrap()
                    .auto_finish(),
            )
        }
    };
    encoder.write_all(&tar).unwrap();
    drop(encoder);
    out
}

struct Download {
    class: anyhow::Result<Class>,
    _folder: tempfile::TempDir,
}

impl Download {
    fn of(files: &Tree, ending: Option<&str>) -> Self {
        let name = ending.map_or("download".to_owned(), |it| format!("download.{it}"));
        let files = match ending {
            Some(ending) => vec![(name.clone(), packed(ending, files))],
            None => under("download/", files.clone()),
        };
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        let class = Class::open(&folder.path().join(name), PROGRAM);
        Self {
            class,
            _folder: folder,
        }
    }

    fn class(&self) -> &Class {
        self.class.as_ref().unwrap()
    }

    fn rows(&self) -> Vec<String> {
        let rows = self.class().students.iter().flat_map(|student| {
            let late = if student.is_late { " late" } else { "" };
            let row = move |it: &Person| format!("{}|{}|{}{late}", student.name(), it.name, it.id);
            student.people.iter().map(row)
        });
        rows.collect()
    }
}

/// The text of each different copy, with that of its helper.
fn programs(student: &Student) -> Vec<(String, Option<String>)> {
    let language = Language::Other {
        source: PROGRAM.into(),
        build: vec![],
        run: vec![],
    };
    let files = SentFiles::of(student);
    let copies = Copies::among(&files, &language).different.into_iter();
    copies
        .map(|it| {
            (
                it.text,
                it.helpers.get(&vec!["help.py".to_owned()]).cloned(),
            )
        })
        .collect()
}

/// The entries of one student, who has sent these files.
fn as_named_by(system: usize, id: usize, name: &str, files: Tree) -> Tree {
    match system {
        0 => {
            let named = |(index, (file, bytes))| (format!("{name}_{id}_{id}{index}_{file}"), bytes);
            files.into_iter().enumerate().map(named).collect()
        }
        1 => [
            under(&format!("{name}_{id}_assignsubmission_file/"), files),
            under(
                &format!("{name}_{id}_assignsubmission_onlinetext/"),
                tree(&["text.html"]),
            ),
        ]
        .concat(),
        2 => under(&format!("{name}_{id}_assignsubmission_file_"), files),
        3 => [
            under(
                &format!("Lab_3_{id}_attempt_2026-12-10-09-00-00"),
                tree(&[".txt"]),
            ),
            under(&format!("Lab_3_{id}_attempt_2026-12-10-09-00-00_"), files),
            under(
                &format!("Lab_3_{id}_attempt_2026-12-05-21-00-00_"),
                tree(&[PROGRAM]),
            ),
        ]
        .concat(),
        4 => [
            under(
                &format!("{id}-5678 - {name} - Dec 10, 2026 900 AM - "),
                files,
            ),
            under(
                &format!("{id}-5678 - {name} - Dec 5, 2026 1130 PM - "),
                tree(&[PROGRAM]),
            ),
        ]
        .concat(),
        5 => under(&format!("submission_{id}/"), files),
        _ => under(&format!("{name} {id}/"), files),
    }
}

proptest! {
    #![proptest_config(oracle::seeded(300))]

    #[test]
    fn any_class_packed_in_any_way_gives_the_same_students_and_programs(
        class in prop::collection::btree_map(
            100..999_usize,
            (
                prop::sample::select(&["Ada L", "Zoë", "王 伟", ". Sukarno", "O'Neil-Ng", "Ada L"][..]),
                prop::option::of(prop::sample::select(&ENDINGS[..])),
                prop::sample::select(&["", "lab/", "My Lab/src/", "lab\\src\\"][..]),
                prop::sample::select(&[PROGRAM, "solve (1).py", "solve-2.py", "Solve.py"][..]),
            ),
            1..6,
        ),
        system in 0..7_usize,
        wrappers in prop::sample::select(&["", "export/", "fall/lab 3/"][..]),
        ending in prop::option::of(prop::sample::select(&ENDINGS[..])),
        has_readme: bool,
    ) {
        let mut files = Tree::new();
        let mut wanted = BTreeMap::new();
        for (&id, &(name, archive, folder, program)) in &class {
            let texts = [format!("program {id}"), format!("helper {id}")];
            let mut own = tree(&["report.pdf"]);
            own.extend([program, "help.py"].map(String::from).into_iter().zip(texts.clone().map(Vec::from)));
            if let Some(ending) = archive {
                own = vec![(format!("code.{ending}"), packed(ending, &under(folder, own)))];
                own.push(("report.zip".into(), packed("zip", &tree(&["report.pdf"]))));
            }
            files.extend(as_named_by(system, id, name, own));
            let [program, helper] = texts;
            wanted.insert(if system < 5 { id.to_string() } else { program.clone() }, vec![(program, Some(helper))]);
        }
        let mut files = under(wrappers, files);
        files.extend(tree(&["README.md", "__MACOSX/._x"]).into_iter().filter(|_| has_readme));
        let download = Download::of(&files, ending);
        let students = &download.class().students;
        let found = students.iter().map(|student| {
            let programs = programs(student);
            (if system < 5 { student.people[0].id.clone() } else { programs[0].0.clone() }, programs)
        });
        prop_assert_eq!(BTreeMap::from_iter(found), wanted);
        prop_assert_eq!(students.len(), class.len());
    }
}

#[test]
fn each_systems_names_give_the_people() {
    let cases: [(&[&str], &[&str]); 6] = [
        (
            &[
                "ada_LATE_4410_5123_lab3.zip",
                "ada_4410_text.html",
                "bo_77_link.html",
                "cy_78_9_a.pdf",
            ],
            &[
                "ada_LATE_4410_5123_lab3|ada|4410 late",
                "bo_77_link|bo|77",
                "cy_78_9_a|cy|78",
            ],
        ),
        (
            &[
                ". Sukarno_77_assignsubmission_file/a.py",
                "A_B_5_assignsubmission_file_/a.pdf",
            ],
            &[
                ". Sukarno_77_assignsubmission_file|. Sukarno|77",
                "A_B_5_assignsubmission_file_|A_B|5",
            ],
        ),
        (
            &[
                "L_3_a_ng_attempt_2026-12-06-21-00-00_a.py",
                "L_3_b_ng_attempt_2026-12-06-21-00-00.txt",
            ],
            &[
                "L_3_a_ng_attempt_2026-12-06-21-00-00_a||a_ng",
                "L_3_b_ng_attempt_2026-12-06-21-00-00||b_ng",
            ],
        ),
        (
            &[
                "12-56 - Ada Byron-King - Dec 6, 2026 900 PM - a - b.py",
                "index.html",
            ],
            &["12-56 - Ada Byron-King - Dec 6, 2026 900 PM - a - b|Ada Byron-King|12"],
        ),
        (
            &["ada_2026_12_06.py", "bob_2026_12_06.py"],
            &["ada_2026_12_06|ada|", "bob_2026_12_06|bob|"],
        ),
        (
            &[
                "ada.rar",
                "bob.tar.gz",
                "cy/t/case_10_20_in.txt",
                "cy/a.py",
                ".idea/a.py",
                "notes.txt",
            ],
            &["ada||", "bob||", "cy||"],
        ),
    ];
    for (names, rows) in cases {
        assert_eq!(Download::of(&tree(names), None).rows(), rows);
    }
}

#[test]
fn gradescopes_metadata_gives_a_row_to_each_member_of_a_team() {
    let mut files = tree(&["submission_4/solve.py", "submission_5/solve.py"]);
    let metadata = "---\nsubmission_4:\n  :submitters:\n  - :name: Zoë\n    :sid: '007'\n  \
        - :name: Bo\n    :sid: 12\n  :created_at: 2026-12-06 21:00:00.000000000 Z\n\
        submission_6:\n  :submitters:\n  - :name: Cy\n    :sid:\n";
    files.push(("submission_metadata.yml".into(), metadata.into()));
    let download = Download::of(&under("assignment_1_export/", files), Some("zip"));
    let rows = [
        "submission_4|Zoë|007",
        "submission_4|Bo|12",
        "submission_5||",
        "submission_6|Cy|",
    ];
    assert_eq!(download.rows(), rows);
    assert!(download.class().notes.is_empty());
}

#[test]
fn the_last_attempt_with_a_program_counts() {
    let attempt = |time: &str, file: &str| format!("1-2 - Ada - Dec {time} - {file}");
    let names = [
        attempt("5, 2026 900 PM", PROGRAM),
        attempt("10, 2026 1205 AM", PROGRAM),
        attempt("10, 2026 1_00\u{202f}AM", "report.pdf"),
    ];
    let download = Download::of(&tree(&names.each_ref().map(String::as_str)), None);
    let student = &download.class().students[0];
    assert_eq!(programs(student), [(names[1].clone(), None)]);
    assert_eq!(
        student.attempt.as_deref().unwrap(),
        "of 3 attempts, the last with a program counts: that of 2026-12-10 00:05, and not \
         2026-12-05 21:00, 2026-12-10 01:00"
    );
}

#[test]
fn a_later_archive_counts_unless_it_is_seen_to_hold_no_program() {
    let first = format!("1-2 - Ada - Dec 5, 2026 900 PM - {PROGRAM}");
    let later = "1-2 - Ada - Dec 6, 2026 900 PM - more.zip";
    for (archive, day) in [
        (packed("zip", &tree(&["report.pdf"])), "that of 2026-12-05"),
        (packed("zip", &tree(&[PROGRAM])), "that of 2026-12-06"),
        (b"broken".to_vec(), "that of 2026-12-06"),
    ] {
        let mut files = tree(&[&first]);
        files.push((later.into(), archive));
        let download = Download::of(&files, None);
        let note = download.class().students[0].attempt.clone().unwrap();
        assert!(note.contains(day), "{note}");
    }
}

#[test]
fn a_guess_at_the_class_is_never_silent() {
    let cases: [(&[&str], usize, &str); 7] = [
        (
            &["x/Bin Li/solve.py", "x/ada/solve.py", "x/bob/solve.py"],
            3,
            "x is taken",
        ),
        (
            &["x/ada/solve.py", "x/bob/solve.py"],
            2,
            "x is taken for the class",
        ),
        (&["ada/backup/solve.py", "ada/solution/solve.py"], 1, ""),
        (&["ada/solve.py", "ada/help.py", "ada/mine/solve.py"], 1, ""),
        (
            &["a/ada_41_1_a.py", "a/bo_42_2_a.py", "b/c/cy_43_3_a.py"],
            3,
            "",
        ),
        (&["solve.py", "help.py"], 2, "If it is one student"),
        (
            &["s/ada.py", "s/bob.py", "t/cy.py", "t/dee.py"],
            2,
            "pass each by itself",
        ),
    ];
    for (names, students, note) in cases {
        let download = Download::of(&tree(names), None);
        let notes = download.class().notes.concat();
        assert_eq!(download.rows().len(), students, "{names:?}");
        assert!(
            notes.contains(note) && notes.is_empty() == note.is_empty(),
            "{notes}"
        );
    }
    let unclear = Download::of(&tree(&["x/old/solve.py", "x/bob/solve.py"]), None);
    let error = unclear.class.err().unwrap().to_string();
    assert!(error.contains("x is a class or one student"), "{error}");
}

fn with_bytes_replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(start) = bytes.windows(old.len()).position(|it| it == old) {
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
    Ok(members.iter().map(|it| it.path[0].clone()).collect())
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
