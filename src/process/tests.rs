use super::Printed;

fn read(output: impl AsRef<[u8]>, wanted: &str) -> Printed {
    Printed::read(output.as_ref(), wanted, "the end").unwrap()
}

fn answer(output: impl AsRef<[u8]>) -> Option<i128> {
    read(output, "").answer?.value
}

#[test]
fn the_answer_is_the_last_whole_number_that_ends_a_line() {
    for output in [
        "10",
        "Optimal amount of coins: 10\nCompleted in 2 milliseconds\n",
        "7\n10 \t\r\n\r\n",
        "dp[0][4]=10",
        "answer:10",
        "par,10",
        "Solving...10",
        "+010",
        "Gold - 10",
        "答案是10",
        "\u{feff}10\0",
        "50%\r10",
        "\x1b[1;32m10\x1b[0m\n\x1b[?25h",
        "10\nthe end\n11",
    ] {
        assert_eq!(answer(output), Some(10), "{output:?}");
    }
    assert_eq!(answer(b"M\xfcnzen: 10"), Some(10));
    assert_eq!(answer("Gold: 37,412,539"), Some(37_412_539));
    assert_eq!(answer("min -2147483648"), Some(-2_147_483_648));
    assert_eq!(answer(u64::MAX.to_string()), Some(u64::MAX.into()));
}

#[test]
fn the_end_of_something_else_is_no_answer() {
    for line in [
        "took 0.25",
        "10.0",
        ".5",
        "0,250",
        "3,5",
        "8,6,2",
        "1234,567",
        "10,",
        "1e9",
        "1e+06",
        "1.5E-7",
        "12:30",
        "3/4",
        "2026-12-25",
        "Driver3",
        "10 coins",
        ",",
        "-",
    ] {
        assert_eq!(answer(format!("7\n{line}\n")), Some(7), "{line}");
    }
}

#[test]
fn a_number_of_too_many_digits_is_an_answer_with_no_value() {
    assert_eq!(read("9".repeat(100_000), "").answer.unwrap().value, None);
}

#[test]
fn a_match_counts_anywhere_in_a_line_of_any_length() {
    for before in [0, 600, 65_533, 200_000] {
        let before = "x".repeat(before);
        let after = "y".repeat(200_000);
        let printed = read(format!("{before}coins{after} 10\ntime 3\n"), "coins");
        assert_eq!(printed.answer.unwrap().value, Some(10));
        assert!(printed.lines[0].len() < 2_000);
    }
}

#[test]
fn the_first_and_the_last_lines_are_kept_and_made_safe() {
    let middle = "filler\n\n".repeat(1_000);
    let printed = read(
        format!("first\n{middle}\x1b]0;title\x07la\u{202e}st\x08"),
        "",
    );
    assert_eq!((printed.lines.len(), printed.left_out), (11, 991));
    assert_eq!([&printed.lines[0], &printed.lines[10]], ["first", "last"]);
}
