//! One list with a name, as programs write it: `cities = [8, 6]` or `{"taxes": [8, 6]}`.

use std::ops::Range;

use super::cells::{cells, is_closing, is_opening};
use super::notes::{Note, Notes};
use super::number::{self, looks_numeric};
use crate::level::fault::{Cause, Fault};
use crate::text::line_at;

/// No name is longer, so the search for one stays linear.
const LONGEST_NAME: usize = 200;

/// The text with only the list left on its lines, and only a stated answer below.
/// `None` if it has no named list, or if that is just a title above other numbers.
pub(super) fn without_name(text: &str, notes: &mut Notes) -> Result<Option<String>, Fault> {
    // One character is found many times faster than any of three.
    if !['[', '{', '('].into_iter().any(|mark| text.contains(mark)) {
        return Ok(None);
    }
    let mut lists = lists(text);
    let Some(list) = lists.next() else {
        return Ok(None);
    };
    let second = lists.next();
    let end = lists
        .last()
        .or(second.clone())
        .map_or(list.end, |last| last.end);
    let (above, name) =
        text[..list.start].split_at(text[..list.start].rfind('\n').map_or(0, |at| at + 1));
    let mut below = text[end..].trim_end();
    let mut answer = "";
    if let Some((rest, last)) = below.rsplit_once('\n')
        && number::parse(last.trim()).is_ok()
    {
        (below, answer) = (rest, last);
    }
    if numbers(below).any(|(_, has_name)| !has_name) {
        return Ok(None);
    }
    if let Some(second) = second {
        return Err(Cause::SecondList.at(line_at(text, second.start)));
    }
    let count = cells(&text[list.clone()]).count().to_string();
    let beside = (line_at(text, list.start)..)
        .zip([name])
        .chain((line_at(text, end)..).zip(below.split('\n')));
    for (line, text) in beside {
        for (number, _) in numbers(text).filter(|(number, _)| *number != count) {
            notes.add(line, Note::Beside(number.into()));
        }
    }
    // The braces of an object around the list are not the list's own.
    let above = above.replace(is_opening, " ").replace(is_closing, " ");
    let gap = "\n".repeat(below.matches('\n').count() + 1);
    Ok(Some(format!("{above}{}{gap}{answer}", &text[list])))
}

/// Each pair of brackets around numbers that follows a name.
fn lists(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices(is_opening).filter_map(|(start, _)| {
        let end = start + 1 + text[start + 1..].find(|c| is_opening(c) || is_closing(c))?;
        let (mut all, mut numbers) = (0, 0);
        for cell in cells(&text[start..end]).take(20) {
            (all, numbers) = (all + 1, numbers + usize::from(looks_numeric(cell.text)));
        }
        let is_size = text[end + 1..]
            .trim_start_matches(' ')
            .starts_with(['=', '{']);
        let is_list = text[end..].starts_with(is_closing) && numbers > 0 && 2 * numbers >= all;
        (is_list && !is_size && follows_name(&text[..start], numbers)).then_some(start..end + 1)
    })
}

/// After `=`, `:` or `<-`, or joined to a word as in `vec![8, 6]` and `new int[] {8, 6}`.
fn follows_name(before: &str, numbers: usize) -> bool {
    let near = before.chars().rev().take(LONGEST_NAME);
    let mut marks = near.filter(|&c| !c.is_whitespace() && !is_opening(c) && c != '&');
    let is_joined = before
        .trim_end_matches(is_opening)
        .ends_with(|c: char| c.is_alphabetic() || c == '!');
    match (marks.next(), marks.next()) {
        (Some('=' | ':'), Some(_)) | (Some('-'), Some('<')) => true,
        (Some(']'), Some(c)) => c.is_alphabetic(),
        _ => is_joined && numbers > 1,
    }
}

/// The numbers in code that could be taxes, and whether each has a name of its own.
fn numbers(code: &str) -> impl Iterator<Item = (&str, bool)> {
    let is_in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.');
    let is_prose =
        |&(index, part): &(usize, &str)| index % 2 == 1 && part.contains(char::is_alphabetic);
    let parts = code
        .split('"')
        .enumerate()
        .filter(move |part| !is_prose(part));
    let pieces = parts.flat_map(move |(_, part)| part.split_inclusive(move |c| !is_in_word(c)));
    let mut has_name = false;
    pieces.filter_map(move |piece| {
        let word = piece.trim_end_matches(|c| !is_in_word(c));
        let found = number::parse(word)
            .is_ok_and(|value| value > 0)
            .then_some((word, has_name));
        if !piece.trim().is_empty() {
            has_name = piece.ends_with(['=', ':']);
        }
        found
    })
}
