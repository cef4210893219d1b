//! Reads one list in brackets, such as `[8, 6]`, `cities = [8, 6]` or `{"taxes": [8, 6]}`.

use std::ops::Range;

use super::number::{self, is_blank, lone_number, looks_numeric};
use super::reading::Reading;
use super::{comments, run, words};
use crate::level::fault::{Defect, ReadError};
use crate::text::{joined, line_at};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
/// How many characters before a bracket are searched for a name, so that the search stays linear.
const LONGEST_NAME: usize = 200;

/// Reads the text's list in brackets, unless it has none or that is only a title or a footnote.
pub(super) fn read(text: &str, first_line: usize) -> Result<Option<Reading>, ReadError> {
    if memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_none() {
        return Ok(None);
    }
    let code = joined(text.split('\n').map(comments::code), "\n");
    let line = |offset: usize| first_line - 1 + line_at(&code, offset);
    let mut lists = lists(&code);
    let Some(list) = lists.next() else {
        return Ok(None);
    };
    let second = lists.next();
    let end = lists.last().or(second.clone()).unwrap_or(list.clone()).end;
    let is_gap = |c: char| is_blank(c) || "[]{}(),;".contains(c);
    let above = code[..list.start].trim_end_matches(is_gap);
    let below = code[end..].trim_end_matches(is_gap);
    let last = below.rsplit('\n').next().unwrap_or_default();
    let answer = lone_number(last.trim_matches(is_gap)).ok();
    let below = &below[..below.len() - answer.map_or(0, |_| last.len())];
    let is_data = |line: &str| numbers(line).next().is_some() && !line.contains([':', '=', '(']);
    let is_footnote = lone_number(&code[list.clone()]).is_ok()
        && above.lines().filter(|line| is_data(line)).nth(1).is_some();
    if !code[list.end..].starts_with(CLOSING) {
        return Err(Defect::Brackets.at(line(list.start)));
    } else if is_footnote || below.lines().any(is_data) {
        return Ok(None);
    } else if let Some(second) = second {
        return Err(Defect::SecondList.at(line(second.start)));
    }

    let mut reading = run::read_bare(&code[list.clone()], line(list.start))?;
    let found = reading.realm.cities();
    let around = (first_line..).zip(above.lines());
    for (line, text) in around.chain((line(end)..).zip(below.lines())) {
        let other = numbers(text).find(|&number| number != found as u64);
        match other.filter(|_| !words::is_caption(text) || text.contains(':')) {
            Some(count) if lone_number(text).is_ok() => {
                return Err(Defect::Count { count, found }.at(line));
            }
            Some(_) if !text.contains(char::is_alphabetic) => return Err(Defect::Brackets.at(line)),
            Some(number) => reading.remarks.leave_out(line, &number.to_string()),
            None => {}
        }
    }
    reading.stated_answer = answer;
    Ok(Some(reading))
}

/// Finds the inside of each innermost bracket of numbers that starts a line or follows a name.
fn lists(code: &str) -> impl Iterator<Item = Range<usize>> {
    let openings = memchr::memchr3_iter(b'[', b'{', b'(', code.as_bytes());
    openings.filter_map(|at| {
        let rest = &code.as_bytes()[at + 1..];
        let length = rest
            .iter()
            .position(|byte| matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}'));
        let inside = at + 1..at + 1 + length.unwrap_or(rest.len());
        let after = code[inside.end..].strip_prefix(CLOSING).unwrap_or_default();
        let words = number::parts(&code[inside.clone()]).take(20);
        let (numbers, others): (Vec<_>, Vec<_>) = words.partition(|word| looks_numeric(word));
        let is_size = after.trim_start_matches(' ').starts_with(['=', '{']);
        let is_stray = length.is_none() && !others.is_empty();
        let is_list = numbers.len() >= others.len().max(1) && !is_size && !is_stray;
        (is_list && follows_name(&code[..at], numbers.len() > 1)).then_some(inside)
    })
}

/// Whether a list may open after `before`: after `=`, `:`, `<-` or nothing, or as in `vec![8, 6]`.
fn follows_name(before: &str, has_several: bool) -> bool {
    let near = before.chars().rev().take(LONGEST_NAME);
    let mut near = near.filter(|c| !OPENING.contains(c) && *c != '&');
    let mut marks = near.clone().filter(|&c| !is_blank(c));
    let mut line = near.clone().take_while(|&c| c != '\n');
    match (marks.next(), marks.next()) {
        (Some('=' | ':'), Some(_)) | (Some('-'), Some('<')) => true,
        (Some(']'), Some(c)) if c.is_alphabetic() => true,
        (Some(','), Some(c)) if CLOSING.contains(&c) => has_several,
        _ if line.all(|c| is_blank(c) || (has_several && c.is_numeric())) => true,
        _ => has_several && near.next().is_some_and(|c| c.is_alphabetic() || c == '!'),
    }
}

/// Finds the numbers in a line of code that could be taxes.
fn numbers(code: &str) -> impl Iterator<Item = u64> {
    let is_prose = |at: usize, part: &str| at % 2 == 1 && part.contains(char::is_alphabetic);
    let parts = code.split('"').enumerate();
    let parts = parts.filter(move |&(at, part)| !is_prose(at, part));
    let words = parts
        .flat_map(|(_, part)| part.split(|c: char| !c.is_alphanumeric() && !"_.-:".contains(c)));
    words.filter_map(|word| {
        let value = word.rsplit(':').next()?;
        value.parse().ok().filter(|&number| number > 0)
    })
}
