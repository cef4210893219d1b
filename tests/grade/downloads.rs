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
fn each_kind_of_download_gives_its_rows_as_a_folder_and_as_a_zip() {
    let lab = zipped(&[("lab/solve.sh", RIGHT)]);
    let layouts: [(Files<'_>, [&str; 2]); 3] = [
        (
            &[
                ("ada_LATE_41_lab3.zip", &lab),
                ("nik_42_solve-1.sh", RIGHT),
                ("nik_42_report.pdf", b""),
            ],
            ["ada_LATE_41_lab3", "nik_42_solve-1"],
        ),
        (
            &[
                ("Ada L_770_file_/lab3.zip", &lab),
                ("Zoë_771_file_/solve.sh", RIGHT),
            ],
            ["Ada L_770_file_", "Zoë_771_file_"],
        ),
        (
            &[
                ("submission_4/solve.sh", RIGHT),
                ("submission_5/a/solve.sh", RIGHT),
                ("metadata.yml", b""),
            ],
            ["submission_4", "submission_5"],
        ),
    ];
    for (files, students) in layouts {
        let sandbox = class(files);
        let names = Vec::from_iter(files.iter().map(|it| format!("export/{}", it.0)));
        let mut wrapped = Vec::from_iter(
            names
                .iter()
                .zip(files)
                .map(|(name, it)| (name.as_str(), it.1)),
        );
        wrapped.push(("__MACOSX/export/._x", b""));
        sandbox.write("flat.zip", zipped(files));
        sandbox.write("wrapped.zip", zipped(&wrapped));
        for download in ["class", "flat.zip", "wrapped.zip"] {
            let run = grade(&sandbox, &format!("{download} {FEW}"));
            assert_eq!(rows(&run), students.map(|it| format!("{it},100,pass,,")));
            assert_eq!(
                run.err.matches("gets no row").count(),
                files.len() - 2,
                "{run:?}"
            );
        }
    }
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
            r#"d,100,pass,,"of 3 copies, x/y/solve.sh was chosen, and not x/y/z/solve.sh, old.zip/solve.sh""#
        ]
    );
}

#[test]
fn what_cannot_be_opened_has_a_note_and_no_score() {
    let whole = zipped(&[("solve.sh", RIGHT)]);
    let mut damaged = whole.clone();
    damaged[40] ^= 0xff;
    let deep = (0..3).fold(whole.clone(), |inner, _| zipped(&[("in.zip", &inner)]));
    let cases: [(&str, &[u8], &str); 6] = [
        ("a.zip", &whole[..50], "not-run,,\"the zip does not open"),
        ("b.zip", &damaged, "not-run,,\"the zip is damaged"),
        (
            "c.zip",
            &zipped(&[("solve.sh", &[b' '; 9_000_000])]),
            "solve.sh is over 1000000 bytes",
        ),
        (
            "d.zip",
            &zipped(&[("src/Solve.sh", RIGHT)]),
            "it holds no solve.sh, only src/Solve.sh",
        ),
        (
            "e.zip",
            &deep,
            "in.zip/in.zip/in.zip: zips are opened only 2 deep",
        ),
        (
            "f/notes.txt",
            b"",
            "it holds no solve.sh, and no other source file",
        ),
    ];
    let sandbox = class(&cases.map(|it| (it.0, it.1)));
    sandbox.write("class/z.sh", RIGHT);
    std::os::unix::fs::symlink("../z.sh", sandbox.path().join("class/f/solve.sh")).unwrap();
    let run = grade(&sandbox, "class --tests 1,1 --time-limit 0.4");
    let rows = rows(&run);
    for (row, (name, _, note)) in rows.iter().zip(cases) {
        assert!(
            row.starts_with(&format!("{},,", &name[..1])) && row.contains(note),
            "{row}"
        );
    }
    assert_eq!(rows[cases.len()..], ["z,70,pass,,"]);
}
