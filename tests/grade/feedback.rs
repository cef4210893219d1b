use super::*;

#[test]
fn it_is_a_whole_record_in_the_assignments_words() {
    let program = b"case $(wc -w < $1) in *2000) while :; do :; done;; *5) echo 8;; \
                    *) lastwall solve $1; esac";
    let sandbox = class(&[("ada.sh", program)]);
    sandbox.write("larger.txt", "7 ".repeat(2_048));
    let arguments = format!("class {FEW} larger.txt --tests 3,7 --time-limit 1.5 --feedback out");
    rows(&grade(&sandbox, &arguments));
    let text = sandbox.read("out/ada.txt");
    insta::assert_snapshot!(text.replace(env!("CARGO_PKG_VERSION"), "VERSION"));
}

#[test]
fn it_names_no_option_and_no_word_of_the_game() {
    // Those that meet the time limit do so on one case, which keeps this quick.
    let once =
        |then: &str| format!("[ \"$(cat $1)\" = '1 1' ] && {{ {then}; }}; lastwall solve $1");
    let sandbox = class(&[
        ("a.sh", RIGHT),
        ("b.sh", WRONG),
        ("c.sh", b"if"),
        ("d.sh", b"exit 1"),
        ("e.sh", once("echo 1; sleep 600").as_bytes()),
        ("f.sh", b"lastwall solve $1; echo 777"),
        ("g.sh", b"true"),
        ("h.sh", once("while :; do :; done").as_bytes()),
        ("i.sh", b"set -e; cat /none-such > ../mine"),
        ("j.zip", b""),
        ("k/notes.txt", b""),
        ("l/solve.sh", RIGHT),
        ("l/old/solve.sh", WRONG),
        ("m.sh", b"echo \xe4\xe0"),
    ]);
    let arguments = "class --max-cities 2 --seed 2718 --time-limit 1.5 --feedback out";
    rows(&Run::of(command(&sandbox, arguments), ""));
    let ours =
        regex_lite::Regex::new(r"(?i)--[a-z]|\b(realms?|par|tax(es)?|gold|territory)\b").unwrap();
    for student in 'a'..='m' {
        let text = sandbox.read(&format!("out/{student}.txt"));
        assert!(
            !ours.is_match(&text) && text.contains("test set 2718"),
            "{text}"
        );
    }
}

#[test]
fn it_overwrites_nothing_and_stays_out_of_the_download() {
    let sandbox = class(&[("a.sh", RIGHT), ("b.sh", RIGHT)]);
    sandbox.write("out/b.txt", "my own remarks");
    std::os::unix::fs::symlink("class", sandbox.path().join("link")).unwrap();
    for (folder, cause) in [
        ("out", "b.txt exists"),
        ("class", "inside the download"),
        ("class/new/deep", "inside the download"),
        ("link/new", "inside the download"),
        ("new/../class/new", "inside the download"),
    ] {
        assert_refused(
            &grade(&sandbox, &format!("class {FEW} --feedback {folder}")),
            cause,
        );
    }
    let count = |folder: &str| sandbox.path().join(folder).read_dir().unwrap().count();
    assert_eq!((count("out"), count("class")), (1, 2));
    rows(&grade(
        &sandbox,
        &format!("class {FEW} --feedback out --only a"),
    ));
    assert_eq!(sandbox.read("out/b.txt"), "my own remarks");
    assert!(
        sandbox
            .read("out/a.txt")
            .starts_with("a: 100 of 100 points")
    );
}

#[test]
fn names_and_notes_stay_text() {
    let long = format!("{}.sh", "é".repeat(126));
    let sandbox = class(&[
        ("=1+1\x1b[2J\n.sh", b"printf '\\033[2Ja;=cmd' >&2; exit 1"),
        ("＝a;@b.sh", RIGHT),
        ("x.sh", RIGHT),
        ("X/solve.sh", RIGHT),
        (&long, RIGHT),
    ]);
    let run = grade(&sandbox, &format!("class {FEW} --feedback out"));
    let rows = rows(&run);
    assert_eq!(
        rows[0],
        r#"'=1+1[2J ,0,crash,,"on 1 1 it crashed with exit status 1: a;'=cmd""#
    );
    assert_eq!(rows[4], "\"'＝a;'@b\",100,pass,,");
    let files = sandbox.path().join("out").read_dir().unwrap();
    let mut files =
        Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
    files.sort();
    assert_eq!(
        files[..4],
        ["X.txt", "_=1+1[2J .txt", "_＝a;@b.txt", "x (2).txt"]
    );
    assert!(!(sandbox.read("out/_=1+1[2J .txt") + &run.out + &run.err).contains('\x1b'));
}
