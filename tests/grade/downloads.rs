use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::*;

fn zipped(files: Files<'_>) -> Vec<u8> {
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
        (". Sukarno_77_assignsubmission_file/solve.sh", WRONG),
        (". Sukarno_77_assignsubmission_onlinetext/a.html", b""),
        ("L_pia_attempt_2026-12-05-21-00-00_solve.sh", WRONG),
        ("L_pia_attempt_2026-12-10-21-00-00_solve.sh", RIGHT),
    ]);
    std::os::unix::fs::symlink("..", sandbox.path().join("class/link")).unwrap();
    let run = grade(&sandbox, "class --tests 1,1 --feedback out");
    assert_eq!(
        Vec::from_iter(run.out.lines()),
        [
            HEADER,
            ". Sukarno_77_assignsubmission_file,0,wrong,,\"on 1 1 it answered 0, where par is 1\",,0,0,,. Sukarno,77,",
            "L_pia_attempt_2026-12-10-21-00-00_solve,70,pass,,\"of 2 attempts, the last counts: that of 2026-12-10 21:00, and not 2026-12-05 21:00\",,70,0,,,pia,",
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
    assert!(run.err.ends_with("5 students; 1 needs a look\n"), "{run:?}");
    let moodle = sandbox.read("out/. Sukarno_77_assignsubmission_file/feedback.txt");
    assert!(moodle.starts_with(". Sukarno: 0 of 70"));
    assert!(
        sandbox
            .read("out/ada_LATE_41_8_code.txt")
            .starts_with("ada: 70 of 70")
    );
    assert_eq!(sandbox.path().join("out").read_dir().unwrap().count(), 5);
}

#[test]
fn the_best_copy_counts_unless_a_better_one_may_be_unseen() {
    let sandbox = class(&[
        ("a/backup/solve.sh", WRONG),
        ("a/solution/solve.sh", RIGHT),
        ("b/solve.sh", b""),
        ("b/src/solve (1).sh", RIGHT),
        ("c/a_draft.zip", &zipped(&[("solve.sh", WRONG)])),
        ("c/final.zip", &zipped(&[("solve.sh", RIGHT)])),
        ("d/solve.sh", b"\n"),
        ("e/solve.sh", WRONG),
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
    let wrong = "on 1 1 it answered 0, where par is 1";
    let look = "look there for a better program, or else give 0";
    assert_eq!(
        rows(&grade(&sandbox, "class --tests 1,1")),
        [
            "a,70,pass,,\"of 2 copies, the best counts: solution/solve.sh, and not backup/solve.sh\"",
            "b,70,pass,,\"of 2 copies, the best counts: src/solve (1).sh, and not solve.sh\"",
            "c,70,pass,,\"of 2 copies, the best counts: final.zip/solve.sh, and not a_draft.zip/solve.sh\"",
            "d,0,not-run,,the file is empty",
            &format!(
                "e,,wrong,,\"final.rar: a .rar archive cannot be opened, only a zip or a tar; {look}; {wrong}\""
            ),
            &format!(
                "f,,crash,,\"lib/mirror.sh was sent, but could not be put beside the program; {look}; on 1 1 it crashed with exit status 1: Error: no module mirror\""
            ),
            &format!(
                "g,,wrong,,\"only the first 5 different copies were tried; {look}; {wrong}; of 5 copies, the best counts: 0/solve.sh, and not 1/solve.sh, 2/solve.sh, 3/solve.sh, 4/solve.sh\""
            ),
            "h,70,pass,,",
        ]
    );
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
            &zipped(&[
                ("two.zip", &zipped(&[("three.zip", &inner)])),
                ("cut.zip", &inner[..40]),
            ]),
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
                ("x/y/z/solve.sh", WRONG),
                ("old.zip", &zipped(&[("solve.sh", WRONG)])),
            ]),
        ),
    ]);
    assert_eq!(
        rows(&grade(&sandbox, &format!("class {FEW}"))),
        [
            "a,100,pass,,",
            "b,100,pass,,",
            "c,100,pass,,",
            r#"d,100,pass,,"of 2 copies, the best counts: x/y/solve.sh, and not x/y/z/solve.sh""#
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
