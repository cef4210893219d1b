use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::oracle;

/// Names that people choose. `@` stands for a student's name, and `#` for their digit.
const HOSTILE: [&str; 11] = [
    "@",
    "CS_3343_001_@",
    "hw3_2026_10_@",
    "hw3_2026_1#_@",
    "@_2026_12_06",
    "@_482#_2_miller_jo",
    "submission_#",
    "hw3_cs_@_2026-12-10-09-00-0#_lab",
    "hw3_cs_final_2026-12-10-09-00-0#_@",
    "3343-001 - Lab 3 - Fall 2026 - @",
    "2026-12 - @ - Dec 5, 2026 90# PM",
];

/// Makes the entries of one student, who has sent these files.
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
            vec![(
                format!("Lab_3_{id}_attempt_2026-12-10-09-00-00.txt"),
                format!("Name: {name} ({id})\n").into(),
            )],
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
    #![proptest_config(oracle::seeded(200))]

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
        // Canvas's names are not trusted if nearly all are one person's.
        let from = (system == 0 && class.len() < 5).then_some(System::Canvas);
        // A lone folder of several archives is taken for the class.
        prop_assume!(system < 6 || class.len() > 1 || class.values().all(|own| own.1.is_none()));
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
        files.extend(tree(&["submission_metadata.yml"]).into_iter().filter(|_| system == 5));
        let mut files = under(wrappers, files);
        files.extend(tree(&["README.md", "__MACOSX/._x"]).into_iter().filter(|_| has_readme));
        let download = Download::from(from, &files, ending);
        let students = &download.class.students;
        let found = students.iter().map(|student| {
            let programs = programs(student);
            (if system < 5 { student.people[0].id.clone() } else { programs[0].0.clone() }, programs)
        });
        prop_assert_eq!(BTreeMap::from_iter(found), wanted);
        prop_assert_eq!(students.len(), class.len());
    }

    /// Each student sends a program of their own or only a report, under a name that may look like
    /// a system's. Rows with different programs get no score, and a note names those with several parts.
    #[test]
    fn no_two_students_share_a_score_and_none_vanishes(
        class in prop::collection::vec((0..HOSTILE.len(), 0..5_usize, 0..4_usize), 2..7),
        common_form in prop::option::of(0..HOSTILE.len()),
        system in 0..14_usize,
        wrappers in prop::sample::select(&["", "export/", "old/src/"][..]),
        ending in prop::option::of(Just("zip")),
    ) {
        let mut files = Tree::new();
        for (index, &(form, shape, place)) in class.iter().enumerate() {
            let name = HOSTILE[common_form.unwrap_or(form)]
                .replace('#', &index.to_string())
                .replace('@', ["ada", "bob", "old", "src", "test", "final"][index]);
            let has_earlier_attempt = matches!(system, 3 | 4);
            let file = if shape == 0 && !has_earlier_attempt { "report.pdf" } else { PROGRAM };
            let own = vec![(file.to_owned(), format!("work of {index}").into_bytes())];
            let entries = match shape {
                _ if system < 6 => as_named_by(system, 100 + index, &name.replace('_', " "), own),
                0 | 1 => under(&format!("{name}/"), own),
                2 => vec![(format!("{name}.py"), own[0].1.clone())],
                _ => vec![(format!("{name}.zip"), packed("zip", &own))],
            };
            files.extend(under(if place == 0 { "late/" } else { "" }, entries));
        }
        let download = Download::of(&under(wrappers, files), ending);
        let notes = download.class.notes.concat();
        let mut seen = BTreeSet::new();
        for student in &download.class.students {
            let sent = SentFiles::of(student);
            let texts = sent.all.iter().map(|file| sent.bytes(file).unwrap());
            let works = BTreeSet::from_iter(texts.filter(|text| text.starts_with(b"work of")));
            let has_a_score = programs(student).len() == 1;
            let is_mentioned = notes.contains("one student") && notes.contains(student.name());
            prop_assert!(works.len() < 2 || !has_a_score || is_mentioned, "{:?} {notes}", download.rows());
            seen.extend(works);
        }
        prop_assert_eq!(seen.len(), class.len(), "{:?} {}", download.rows(), notes);
    }
}

#[test]
fn the_seed_follows_the_contents_and_not_the_packing() {
    let seed = |files: &Tree, ending| Download::of(files, ending).class.seed;
    for names in [&["ada/solve.py", "Zoë/src/solve.py"][..], &["ada/solve.py"]] {
        let mut files = tree(names);
        let of_folder = seed(&files, None);
        for ending in ENDINGS {
            assert_eq!(seed(&files, Some(ending)), of_folder);
            let mut wrapped = under("fall/export/", files.iter().rev().cloned().collect());
            wrapped.extend(tree(&["__MACOSX/._x"]));
            assert_eq!(seed(&wrapped, Some(ending)), of_folder);
        }
        files[0].1[0] ^= 1;
        assert_ne!(seed(&files, None), of_folder);
    }
    assert_eq!(seed(&tree(&["ada/solve.py", "bob.py"]), None), 756_634_136);
}
