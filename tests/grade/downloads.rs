use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::*;

pub fn zipped(files: Files<'_>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for (name, bytes) in files {
        zip.start_file(*name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_download_gives_one_row_and_one_feedback_to_each_student() {
    let lab = zipped(&[("lab/solve.sh", RIGHT)]);
    let report = zipped(&[("report.pdf", b"")]);
    let sandbox = class(&[
        ("ada_LATE_41_7_a-report.zip", &report),
        ("ada_LATE_41_8_code.zip", &lab),
        ("nik_42_9_help-1.sh", RIGHT),
        ("nik_42_10_solve-1.sh", b". ./help.sh"),
        ("ole_43_text.html", b""),
    ]);
    std::os::unix::fs::symlink("..", sandbox.path().join("class/link")).unwrap();
    let run = grade(&sandbox, "class --tests 1,1 --feedback out");
    assert_eq!(
        Vec::from_iter(run.out.lines()),
        [
            HEADER,
            "ada_LATE_41_8_code,70,pass,,,,70,0,,ada,41,yes",
            "nik_42_10_solve-1,70,pass,,,,70,0,,nik,42,",
            "ole_43_text,,not-run,,\"it holds no solve.sh, only ole_43_text.html; look at what was sent, and decide its score\",,,,,ole,43,",
        ]
    );
    assert!(
        run.err
            .contains("link is a link or a special file, and gets no row"),
        "{run:?}"
    );
    assert!(run.err.ends_with("3 students; 1 needs a look\n"), "{run:?}");
    assert!(
        sandbox
            .read("out/ada_LATE_41_8_code.txt")
            .starts_with("ada: 70 of 70")
    );
    assert_eq!(sandbox.path().join("out").read_dir().unwrap().count(), 3);
}

#[test]
fn moodles_feedback_goes_in_a_folder() {
    let sandbox = class(&[
        (". Sukarno_77_assignsubmission_file/solve.sh", RIGHT),
        (". Sukarno_77_assignsubmission_onlinetext/a.html", b""),
    ]);
    grade(&sandbox, "class --tests 1,1 --feedback out");
    let feedback = sandbox.read("out/. Sukarno_77_assignsubmission_file/feedback.txt");
    assert!(feedback.starts_with(". Sukarno: 70 of 70"));
}

#[test]
fn the_last_attempt_is_graded() {
    let sandbox = class(&[
        ("L_pia_attempt_2026-12-05-21-00-00_solve.sh", WRONG),
        ("L_pia_attempt_2026-12-10-21-00-00_solve.sh", RIGHT),
    ]);
    assert_eq!(
        rows(&grade(&sandbox, "class --tests 1,1")),
        [
            "L_pia_attempt_2026-12-10-21-00-00_solve,70,pass,,\"of 2 attempts, the last counts: that of 2026-12-10 21:00, and not 2026-12-05 21:00\""
        ]
    );
}

#[test]
fn only_one_whole_program_gets_a_score() {
    let sandbox = class(&[
        ("a/backup/solve.sh", WRONG),
        ("a/solution/solve.sh", RIGHT),
        ("b/solve.sh", b""),
        ("b/src/solve (1).sh", RIGHT),
        ("c/a_draft.zip", &zipped(&[("solve.sh", WRONG)])),
        ("c/final.zip", &zipped(&[("solve.sh", RIGHT)])),
        ("d/solve.sh", b"\n"),
        ("e/solve.sh", RIGHT),
        ("e/final.rar", b"Rar!"),
        (
            "f/src/solve.sh",
            b"echo 'Error: no module mirror' >&2; exit 1",
        ),
        ("f/lib/mirror.sh", RIGHT),
    ]);
    for copy in 0..6 {
        sandbox.write(
            &format!("class/g/{copy}/solve.sh"),
            format!("echo 0 # {copy}"),
        );
        sandbox.write(&format!("class/h/{copy}/solve.sh"), RIGHT);
    }
    let different = |student: &str, each: &str| {
        format!(
            "{student},,not-run,,\"it holds different programs: {each}; see whose they are, and which one counts\""
        )
    };
    assert_eq!(
        rows(&grade(&sandbox, "class --tests 1,1")),
        [
            &different("a", "backup/solve.sh gets 0, solution/solve.sh gets 70"),
            &different("b", "solve.sh gets 0, src/solve (1).sh gets 70"),
            &different(
                "c",
                "a_draft.zip/solve.sh gets 0, final.zip/solve.sh gets 70"
            ),
            "d,0,not-run,,the file is empty",
            "e,,pass,,\"final.rar: a .rar archive cannot be opened, only a zip or a tar; unpack it yourself or ask for it again, and grade that; the rest gets 70\"",
            "f,,crash,,\"lib/mirror.sh was sent, but could not be put beside the program; put the files together, and grade it again; on 1 1 it crashed with exit status 1: Error: no module mirror; as it stands it gets 0\"",
            &different(
                "g",
                "0/solve.sh gets 0, 1/solve.sh gets 0, 2/solve.sh gets 0, 3/solve.sh gets 0, 4/solve.sh gets 0, and more than these 5"
            ),
            "h,70,pass,,\"identical copies count once: 0/solve.sh, 1/solve.sh, 2/solve.sh, 3/solve.sh, 4/solve.sh and 1 more\"",
        ]
    );
}

#[test]
fn names_that_only_look_like_a_systems_merge_nobody_and_give_no_id() {
    let [right, wrong] = [RIGHT, WRONG].map(|program| zipped(&[("solve.sh", program)]));
    let classes: [Files<'_>; 3] = [
        &[
            ("CS_3343_001_alice.sh", RIGHT),
            ("CS_3343_001_bob.sh", WRONG),
        ],
        &[
            ("hw3_2026_10_alice.zip", &right),
            ("hw3_2026_10_bob.zip", &wrong),
        ],
        &[
            ("al1_king_ada.zip", &right),
            ("jm_4821_2_miller_jo.zip", &wrong),
        ],
    ];
    for files in classes {
        let run = grade(&class(files), "class --tests 1,1");
        assert_eq!(column(&run, "small"), ["70", "0"]);
        assert_eq!([column(&run, "name"), column(&run, "id")].concat(), [""; 4]);
        assert!(run.err.contains("read as plain"), "{run:?}");
    }
}

#[test]
fn a_folder_of_latecomers_never_gets_one_score() {
    let sandbox = class(&[
        ("alice/solve.sh", RIGHT),
        ("bob/solve.sh", WRONG),
        ("late/carol/solve.sh", RIGHT),
        ("late/dave/solve.sh", WRONG),
    ]);
    let run = grade(&sandbox, "class --tests 1,1 --feedback out");
    assert_eq!(scores(&run), ["alice,70", "bob,0", "late,"]);
    assert!(
        run.out
            .contains("carol/solve.sh gets 70, dave/solve.sh gets 0"),
        "{run:?}"
    );
    assert!(run.err.contains("taken for one student: late"), "{run:?}");
    assert!(!sandbox.read("out/late.txt").contains("dave"));
}

#[test]
fn blackboards_ids_are_whole() {
    let sandbox = class(&[
        (
            "Lab_st_1001_attempt_2026-12-05-21-00-00.txt",
            b"Name: Ada King (st_1001)\r\n",
        ),
        ("Lab_st_1001_attempt_2026-12-05-21-00-00_solve.sh", RIGHT),
        (
            "Lab_st_1002_attempt_2026-12-06-21-00-00.txt",
            b"Name: Bo Ng (st_1002)\r\n",
        ),
        ("Lab_st_1002_attempt_2026-12-06-21-00-00_solve.sh", WRONG),
    ]);
    let run = grade(&sandbox, "class --tests 1,1");
    assert_eq!(
        ["small", "name", "id"].map(|name| column(&run, name)),
        [["70", "0"], ["Ada King", "Bo Ng"], ["st_1001", "st_1002"]]
    );
}

#[test]
fn from_states_the_system() {
    let program = zipped(&[("solve.sh", RIGHT)]);
    for (name, system, id) in [
        ("al123_King_Ada.zip", "eid", "al123"),
        ("kingada_41_7_lab.zip", "canvas", "41"),
    ] {
        let sandbox = class(&[(name, &program)]);
        assert_eq!(column(&grade(&sandbox, "class --tests 1,1"), "id"), [""]);
        let run = grade(&sandbox, &format!("class --tests 1,1 --from {system}"));
        assert_eq!([column(&run, "small"), column(&run, "id")], [["70"], [id]]);
        assert!(run.err.contains(&format!("read as {system}")), "{run:?}");
    }
}

#[test]
fn the_default_seed_follows_the_downloads_contents() {
    let files: Files<'_> = &[("a/solve.sh", RIGHT), ("b.sh", RIGHT)];
    let sandbox = class(files);
    sandbox.write("class.zip", zipped(files));
    let seed = |arguments: &str| {
        let run = grade(&sandbox, &format!("{arguments} --max-cities 2"));
        let (_, after) = run.err.split_once("the same exam with --seed ").unwrap();
        after.lines().next().unwrap().to_owned()
    };
    let first = seed("class --feedback out");
    assert!(
        sandbox
            .read("out/a.txt")
            .contains(&format!("test set {first} "))
    );
    assert_eq!(seed("class.zip --only b"), first);
    sandbox.write("class/c.sh", RIGHT);
    assert_ne!(seed("class --only c"), first);
    assert_eq!(seed(&format!("class --only c --seed {first}")), first);
}

#[test]
fn a_right_program_scores_in_full_however_it_is_wrapped() {
    let utf16 = "\u{feff}# 注释\r\nexec lastwall solve $1\r\n".encode_utf16();
    let utf16 = Vec::from_iter(utf16.flat_map(u16::to_le_bytes));
    let inner = zipped(&[("solve.sh", RIGHT)]);
    let sandbox = class(&[
        (
            "a.ZIP",
            &zipped(&[
                ("é\\src\\solve.sh", &utf16),
                ("__MACOSX/solve.sh", WRONG),
                (".old/solve.sh", WRONG),
            ]),
        ),
        (
            "b.zip",
            &zipped(&[("two.zip", &zipped(&[("three.zip", &inner)]))]),
        ),
        (
            "c.zip",
            &zipped(&[
                ("../../solve.sh", b"# caf\xe9\nexec lastwall solve $1"),
                ("huge.sh", &[b' '; 2_000_000]),
            ]),
        ),
        (
            "d.zip",
            &zipped(&[
                ("x/y/solve.sh", RIGHT),
                ("x/y/z/solve.sh", RIGHT),
                ("old.zip", &inner),
            ]),
        ),
    ]);
    assert_eq!(
        rows(&grade(&sandbox, &format!("class {FEW}"))),
        [
            "a,100,pass,,",
            "b,100,pass,,",
            "c,100,pass,,",
            r#"d,100,pass,,"identical copies count once: x/y/solve.sh, x/y/z/solve.sh, old.zip/solve.sh""#
        ]
    );
}

#[test]
fn what_cannot_be_opened_has_a_note_and_no_score() {
    let whole = zipped(&[("solve.sh", RIGHT)]);
    let mut damaged = whole.clone();
    damaged[40] ^= 0xff;
    let deep = (0..3).fold(whole.clone(), |inner, _| zipped(&[("in.zip", &inner)]));
    let sandbox = class(&[
        ("a.zip", &whole[..50]),
        ("b.zip", &damaged),
        ("c.zip", &zipped(&[("solve.sh", &[b' '; 9_000_000])])),
        ("d.zip", &zipped(&[("src/other.sh", RIGHT)])),
        ("e.zip", &deep),
        ("f/notes.txt", b""),
        ("g.7z", b"7z"),
        ("z.sh", RIGHT),
    ]);
    std::os::unix::fs::symlink("../z.sh", sandbox.path().join("class/f/solve.sh")).unwrap();
    let again = "unpack it yourself or ask for it again, and grade that";
    let look = "look at what was sent, and decide its score";
    let row = |student, cause, remedy| format!("{student},,not-run,,\"{cause}; {remedy}\"");
    assert_eq!(
        rows(&grade(&sandbox, "class --tests 1,1")),
        [
            row("a", "a.zip: the archive does not open", again),
            row(
                "b",
                "solve.sh: the archive is damaged, or packed in an unknown way",
                again
            ),
            row("c", "solve.sh: over 1 MB would have to be unpacked", again),
            row("d", "it holds no solve.sh, only src/other.sh", look),
            row(
                "e",
                "in.zip/in.zip/in.zip: archives are opened only 2 deep",
                again
            ),
            row("f", "it holds no solve.sh, only notes.txt", look),
            row(
                "g",
                "g.7z: a .7z archive cannot be opened, only a zip or a tar",
                again
            ),
            "z,70,pass,,".to_owned(),
        ]
    );
}
