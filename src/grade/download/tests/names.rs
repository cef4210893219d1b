use super::*;

fn rows(names: &[&str]) -> Vec<String> {
    Download::of(&tree(names), None).rows()
}

/// Returns each row without the name of its upload.
fn people(names: &[&str]) -> Vec<String> {
    let person = |row: &String| row.split_once('|').unwrap().1.to_owned();
    rows(names).iter().map(person).collect()
}

#[test]
fn names_that_only_look_like_a_systems_get_a_row_each_and_no_id() {
    for names in [
        &["CS_3343_001_alice.py", "CS_3343_001_bob.py"][..],
        &["hw3_2026_10_alice.zip", "hw3_2026_10_bob.zip"],
        &["hw3_2026_10_a.zip", "hw3_2026_11_b.zip"],
        &[
            "hw3_2026_10_a.zip",
            "hw3_2026_11_b.zip",
            "hw3_2027_12_c.zip",
        ],
        &["ada_2026_12_06.py", "bob_2026_13_06.py"],
        &["ada_41_1_lab.zip", "bob_42_1_lab.zip"],
        &[
            "al1_king_ada.zip",
            "bn2_ng_bo.zip",
            "jm_4821_2_miller_jo.zip",
        ],
        &["jm_4821_2_miller_jo.zip"],
        &[
            "hw_26_1_a.py",
            "hw_26_2_b.py",
            "hw_26_3_c.py",
            "hw_26_4_d.py",
            "jm_48_9_e.py",
        ],
        &[
            "hw_cs_v_2026-12-10-09-00-00_a.py",
            "hw_cs_v_2026-12-11-09-00-00_b.py",
        ],
        &[
            "33-1 - Lab - Fall 2026 - a.py",
            "33-1 - Lab - Fall 2026 - b.py",
        ],
        &["ada/submission_1.py", "bob/submission_1.py"],
        &["ada/hw_2026_10_a.py", "bob/lab_2025_11_b.py"],
    ] {
        assert_eq!(people(names), vec!["|"; names.len()], "{names:?}");
    }
}

#[test]
fn the_system_is_told_and_can_be_stated() {
    let files = tree(&["ada_41_7_a.py", "ada_41_8_b.py", "bo_42_9_a.py"]);
    for (from, count, system) in [(None, 2, "canvas"), (Some(System::Plain), 3, "plain")] {
        let class = Download::from(from, &files, None).class;
        let note = format!("the download is read as {system}; --from states another system");
        assert_eq!((class.students.len(), class.notes), (count, vec![note]));
    }
    let alone = under("export/", files[..2].to_vec());
    let stated = Download::from(Some(System::Canvas), &alone, None);
    assert_eq!(stated.rows(), ["ada_41_7_a|ada|41"]);
}

#[test]
fn canvas_gives_names_ids_and_lateness() {
    let names = [
        "ada_LATE_4410_5123_lab3.zip",
        "ada_4410_text.html",
        "bo_77_link.html",
        "cy_78_9_a.pdf",
        "cy_79_10_a.py",
        "dee_5_assignsubmission_file/a.py",
    ];
    assert_eq!(
        people(&names),
        ["ada|4410 late", "bo|77", "cy|78", "cy|79", "|"]
    );
    let anonymous = [
        "LATE_anon_x7Bq2_51_a.py",
        "anon_12345_52_a.py",
        "anon_12345_53_b.py",
    ];
    assert_eq!(people(&anonymous), ["|x7Bq2 late", "|12345"]);
}

#[test]
fn a_copy_mark_may_be_a_uuid() {
    let name = "solve-3f2b8c1e-9d4a-4e6f-8a7b-123456789012.py";
    assert_eq!(without_copy_mark(name), PROGRAM);
    assert!(!is_named_as("solve-beef.py", PROGRAM));
}

#[test]
fn moodle_names_people_and_groups() {
    let names = [
        ". Sukarno_77_assignsubmission_file/a.py",
        "A_B_5_assignsubmission_file_/a.pdf",
        "Default group_assignsubmission_file/a.py",
        "Default group_assignsubmission_onlinetext/a.html",
        "Team 2_9_assignsubmission_file_a.py",
    ];
    assert_eq!(
        people(&names),
        [". Sukarno|77", "A_B|5", "Default group|", "Team 2|9"]
    );
}

#[test]
fn blackboards_receipt_gives_the_name_and_the_whole_id() {
    for (word, field) in [("attempt", "Name"), ("poging", "Naam")] {
        let mut files = Tree::new();
        for id in ["st_1001", "st_1002"] {
            let attempt = format!("Lab_3_{id}_{word}_2026-12-06-21-00-00");
            let receipt = format!("\u{feff}{field}: Ada (Addy) King ({id})\r\nLab: 3 (DP)\r\n");
            files.push((format!("{attempt}.txt"), receipt.into()));
            files.extend(tree(&[&format!("{attempt}_solve.py")]));
        }
        let rows = Download::of(&files, None).rows();
        assert_eq!(rows.len(), 2);
        assert!(
            rows[0].ends_with("_solve|Ada (Addy) King|st_1001"),
            "{rows:?}"
        );
        assert!(
            rows[1].ends_with("_solve|Ada (Addy) King|st_1002"),
            "{rows:?}"
        );
    }
    let no_receipts = [
        "Lab_al1_attempt_2026-12-06-21-00-00_a.py",
        "Lab_st_1001_attempt_2026-12-06-21-00-00_a.py",
        "Lab_st_1002_attempt_2026-12-06-21-00-00_a.py",
    ];
    assert_eq!(people(&no_receipts), ["|al1", "|", "|"]);
}

#[test]
fn brightspaces_attempts_all_stay_unless_their_dates_are_read() {
    for (later, is_read) in [
        ("13 September 2025 310 PM", true),
        ("13 Sep, 2025 3_10 PM", true),
        ("September 13, 2025 1210 PM", true),
        ("13 septembre 2025 15h10", false),
        ("2025-09-13 1510", false),
    ] {
        let name = |date| format!("12-56 - Ada Byron-King - {date} - solve.py");
        let names = [&name("Sep 13, 2025 900 AM"), &name(later), "index.html"];
        assert_eq!(people(&names), ["Ada Byron-King|12"], "{later}");
        let download = Download::of(&tree(&names), None);
        let programs = programs(&download.class.students[0]);
        assert_eq!(programs.len(), if is_read { 1 } else { 2 }, "{later}");
        assert!(programs.contains(&(name(later), None)), "{later}");
    }
}

#[test]
fn attempts_that_all_stay_keep_their_own_helpers() {
    let mut files = Tree::new();
    for folder in ["1-2 - Ada - 1 mai 2025 - ", "1-2 - Ada - 2 mai 2025 - "] {
        files.push((format!("{folder}solve.py"), b"import help".into()));
        files.extend(tree(&[&format!("{folder}help.py")]));
    }
    let download = Download::from(Some(System::Brightspace), &files, None);
    assert_eq!(programs(&download.class.students[0]).len(), 2);
}

#[test]
fn eid_fills_the_id_and_the_name_and_joins_nobody() {
    let names = [
        "al12_King_Ada (1).zip",
        "al12_King_Ada.zip",
        "bn3_de_la_Cruz_Bo/a.py",
        "jm_4821_2_miller_jo.zip",
    ];
    let files = under("cs_lab_three/", tree(&names));
    let download = Download::from(Some(System::Eid), &files, Some("zip"));
    let rows = [
        "al12_King_Ada|King Ada|al12",
        "al12_King_Ada (1)|King Ada|al12",
        "bn3_de_la_Cruz_Bo|de la Cruz Bo|bn3",
        "jm_4821_2_miller_jo||",
    ];
    assert_eq!(download.rows(), rows);
    let ada = &download.class.students[0];
    assert!(ada.answers_to("KING ADA") && ada.answers_to("AL12") && !ada.answers_to("bo"));
}

#[test]
fn each_folder_archive_and_source_file_is_a_student() {
    let names = [
        "ada.rar",
        "bob.tar.gz",
        "cy/t/case_10_20_in.txt",
        "cy/a.py",
        ".idea/a.py",
        "notes.txt",
    ];
    assert_eq!(rows(&names), ["ada||", "bob||", "cy||"]);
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
    assert_eq!(download.class.notes.len(), 1);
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
    let student = &download.class.students[0];
    assert_eq!(programs(student), [(names[1].clone(), None)]);
    assert_eq!(
        student.notes.concat(),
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
        let note = download.class.students[0].notes.concat();
        assert!(note.contains(day), "{note}");
    }
}

#[test]
fn a_guess_at_the_class_is_never_silent() {
    let check = |names: &[&str], students: usize, note: &str| {
        let class = Download::of(&tree(names), None).class;
        let notes = class.notes[1..].concat();
        assert_eq!(class.students.len(), students, "{names:?}");
        assert!(notes.contains(note), "{notes}");
        assert_eq!(notes.is_empty(), note.is_empty(), "{notes}");
    };
    check(
        &["x/old/solve.py", "x/bob/solve.py"],
        2,
        "x is taken for the class",
    );
    check(
        &["x/ada/solve.py", "x/bob/report.pdf"],
        2,
        "x is taken for the class",
    );
    check(
        &["solve.py", "help.py"],
        2,
        "download is taken for the class",
    );
    check(
        &["ada/solve.py", "ada/old/solve.py"],
        1,
        "ada is taken for one student",
    );
    check(&["ada/lab/src/solve.py", "ada/report.pdf"], 1, "");
    check(
        &[
            "a/ada_41_1_a.py",
            "a/bo_42_2_a.py",
            "b/c/cy_43_3_a.py",
            "b/c/di_44_4_a.py",
        ],
        4,
        "",
    );
    for daves in ["late/dave/solve.py", "late/dave/report.pdf"] {
        check(
            &[
                "alice/solve.py",
                "bob/solve.py",
                "late/carol/solve.py",
                daves,
            ],
            3,
            "one student: late.",
        );
    }
}
