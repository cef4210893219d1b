//! Finds the answer in what a program prints, in the same small memory however much that is.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::text::printable;

const LAST_LINES: usize = 10;
/// A longer line keeps this many bytes of each end.
const LINE_END: usize = 500;
const PIECE: u64 = 1 << 16;

/// What is kept of a program's standard output or standard error. Its text is safe to show.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Printed {
    /// The first line and the last ones: Java names an exception first, and Python last.
    pub lines: Vec<String>,
    /// How many lines were dropped after the first. Blank lines do not count.
    pub left_out: usize,
    /// The first line that looks like a compiler's error, even if it is not among `lines`.
    pub first_error: Option<String>,
    pub bytes: u64,
    pub answer: Option<PrintedNumber>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PrintedNumber {
    /// The number, or `None` if it has too many digits for an `i128`.
    pub value: Option<i128>,
    pub line: String,
    /// How long after the start of the run the number was printed.
    pub after: Duration,
}

impl Printed {
    /// Reads to the end, or to a line that is `end_mark`. Only a line that holds `wanted` can be
    /// the answer.
    pub(super) fn read(stream: impl BufRead, wanted: &str, end_mark: &str) -> io::Result<Self> {
        let start = Instant::now();
        let mut stream = stream.take(u64::MAX);
        let mut printed = Self::default();
        let mut bytes = Vec::new();
        let mut kept = VecDeque::new();
        while let Some(holds_wanted) = next_line(&mut stream, &mut bytes, wanted)? {
            let line = without_escapes(&bytes);
            let line = line.trim_end_matches(|c: char| c.is_whitespace() || c.is_control());
            if line == end_mark {
                break;
            }
            if let Some(number) = final_number(line).filter(|_| holds_wanted) {
                printed.answer = Some(PrintedNumber {
                    value: number.replace(',', "").parse().ok(),
                    line: line.to_owned(),
                    after: start.elapsed(),
                });
            }
            if printed.first_error.is_none()
                && ["error:", "error["].iter().any(|mark| line.contains(mark))
            {
                printed.first_error = Some(printable(line));
            }
            if !line.is_empty() {
                kept.push_back(line.to_owned());
            }
            if kept.len() > 1 + LAST_LINES {
                kept.remove(1);
                printed.left_out += 1;
            }
        }
        printed.bytes = u64::MAX - stream.limit();
        printed.lines = kept.iter().map(|line| printable(line)).collect();
        if let Some(answer) = &mut printed.answer {
            answer.line = printable(&answer.line);
        }
        Ok(printed)
    }

    pub(super) fn remove(&mut self, text: &str) {
        for line in self.lines.iter_mut().chain(&mut self.first_error) {
            *line = line.replace(text, "");
        }
    }
}

/// Reads a line, without its middle if it is long, and tells whether the whole of it held `wanted`.
fn next_line(
    stream: &mut impl BufRead,
    line: &mut Vec<u8>,
    wanted: &str,
) -> io::Result<Option<bool>> {
    line.clear();
    let mut holds_wanted = wanted.is_empty();
    while !line.ends_with(b"\n") && stream.take(PIECE).read_until(b'\n', line)? > 0 {
        holds_wanted = holds_wanted || without_escapes(line).contains(wanted);
        let tail = line.len().saturating_sub(LINE_END + wanted.len());
        if tail > LINE_END {
            line.splice(LINE_END..tail, *b"...");
        }
    }
    Ok((!line.is_empty()).then_some(holds_wanted))
}

/// Strips terminal escapes, so that a coloured answer is read and a colour's digits are not.
fn without_escapes(line: &[u8]) -> Cow<'_, str> {
    let line = String::from_utf8_lossy(line);
    if line.contains('\x1b') {
        anstream::adapter::strip_str(&line).to_string().into()
    } else {
        line
    }
}

/// Returns the whole number that ends `line`, with its sign and any commas between its thousands.
/// The end of `0.25`, `3,5`, `1e9`, `12:30`, `3/4`, `1-5` or `Driver3` does not count.
fn final_number(line: &str) -> Option<&str> {
    let before = line.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',');
    let digits = line[before.len()..].trim_start_matches(',');
    let before = &line[..line.len() - digits.len()];
    let mut groups = digits.split(',');
    let first = groups.next().filter(|first| !first.is_empty())?;
    let may_be_grouped = first.len() <= 3 && !first.starts_with('0');
    if !groups.all(|group| may_be_grouped && group.len() == 3) {
        return None;
    }
    match before.as_bytes() {
        [.., b'.', b'.'] => Some(digits),
        [.., b'.'] | [.., b'0'..=b'9', b':' | b'/'] => None,
        [.., last, b'-' | b'+'] | [.., last] if last.is_ascii_alphanumeric() => None,
        [.., b'-'] => Some(&line[before.len() - 1..]),
        _ => Some(digits),
    }
}
