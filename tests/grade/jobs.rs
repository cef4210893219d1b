use super::*;

#[test]
fn rows_keep_their_order_and_their_scores() {
    let sandbox = class(&[
        ("a.sh", b"sleep 0.2; exec lastwall solve $1"),
        ("b.sh", WRONG),
        ("c.sh", RIGHT),
    ]);
    let [one, three] =
        [1, 3].map(|jobs| grade(&sandbox, &format!("class --tests 3,7 --jobs {jobs}")));
    assert_eq!(rows(&one), rows(&three));
    assert_eq!(column(&three, "small"), ["70", "0", "70"]);
    assert_refused(&grade(&sandbox, "class --jobs 0"), "--jobs");
}

#[test]
fn ctrl_c_keeps_every_finished_row_says_so_and_leaves_nothing() {
    let sandbox = class(&[
        ("a.sh", RIGHT),
        ("b\x1b[2J.sh", b"sleep 600"),
        ("c.sh", RIGHT),
        ("d.sh", b"sleep 600"),
    ]);
    let option = if confines() { "" } else { "--unconfined" };
    let mut pty = sandbox.on_terminal(&format!(
        "TMPDIR=$PWD/temporary exec lastwall grade class {FEW} {option} --allow '{BINARY}' \
         --jobs 2 --time-limit 300 --feedback out --source s.sh -- sh s.sh {{}} > sheet"
    ));
    pty.sees("2/4 done. d: Case 1 of 2");
    assert!(!pty.send("\x03").exit_status().success());
    pty.sees("the sheet is incomplete");
    assert!(!pty.text().contains("done."));
    let sheet = sandbox.read("sheet");
    let starts = Vec::from_iter(sheet.lines().map(|row| &row[..5]));
    assert_eq!(starts, ["stude", "a,100", "c,100"]);
    assert_eq!(sandbox.path().join("out").read_dir().unwrap().count(), 2);
    assert_tidy(&sandbox);
}
