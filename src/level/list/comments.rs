//! A `#` starts a comment, unless it starts what a spreadsheet shows in place of a number.
//! Those differ by language, so they are known by their shape and their place.

use std::borrow::Cow;

use super::cells::{cells, is_blank, is_delimiter, is_quote, separates};
use super::notes::{Note, Notes};
use super::number::looks_numeric;
use crate::level::fault::{Cause, Fault};
use crate::text::joined;

/// Stands for a line that held only a comment, which is not the same as a blank one.
pub(super) const COMMENT_LINE: &str = "#";
/// A longer run of `#` is a rule, not a narrow cell.
const WIDEST_CELL: usize = 12;
/// Those that no mark and no accent gives away.
const PLAIN_ERRORS: [&str; 6] = ["NV", "NA", "ND", "YOK", "ERROR", "FEHLER"];

pub(super) fn strip(text: &str) -> Cow<'_, str> {
    if !text.contains('#') && !text.contains("//") {
        return text.into();
    }
    let lines = text.split('\n').map(|line| match content(line) {
        kept if kept.len() < line.len() && cells(kept).next().is_none() && !has_marks(kept) => {
            COMMENT_LINE
        }
        kept => kept,
    });
    joined(lines, "\n").into()
}

fn has_marks(text: &str) -> bool {
    text.contains(|c| !is_blank(c) && !is_quote(c))
}

/// The line without its comment.
pub(super) fn content(line: &str) -> &str {
    if !line.bytes().any(|byte| matches!(byte, b'#' | b'/')) {
        return line;
    }
    let (mut is_quoted, mut previous) = (false, ' ');
    for (at, c) in line.char_indices() {
        let is_in_text = is_quoted && previous != '"';
        if c == '#' && !is_in_text {
            return if is_cell(&line[..at], &line[at..]) {
                line
            } else {
                &line[..at]
            };
        }
        if !is_in_text && is_blank(previous) && line[at..].starts_with("// ") {
            return &line[..at];
        }
        // A quote opens only at the start of a cell.
        is_quoted ^= c == '"' && (is_quoted || separates(previous) || previous == ':');
        previous = c;
    }
    line
}

/// `#####`, `#NV`, `#N/A`, `#ЗНАЧ!` or `#溢出!`.
pub(super) fn is_error(word: &str) -> bool {
    let Some(name) = word.strip_prefix('#').filter(|_| is_shouted(word)) else {
        return false;
    };
    name.contains(['!', '?', '/', '_'])
        || !name.is_ascii()
        || PLAIN_ERRORS.contains(&name)
        || (is_hashes(word) && word.len() > 2)
}

pub(super) fn is_hashes(word: &str) -> bool {
    (2..=WIDEST_CELL).contains(&word.len()) && word.bytes().all(|byte| byte == b'#')
}

/// An error, or a comment such as `#TODO` that has the shape of one.
fn is_shouted(word: &str) -> bool {
    let name = &word[1..];
    let is_capitals =
        !name.contains(char::is_lowercase) && name.contains(|c: char| c.is_uppercase() || c == '/');
    let exclaims = name.ends_with(['!', '?']) && !name.starts_with(char::is_lowercase);
    let is_name = !name.starts_with(|c: char| c.is_ascii_digit()) && !name.contains([':', '#']);
    is_hashes(word) || (is_name && (is_capitals || exclaims))
}

/// The word at the start of `text`, and the rest. French puts a space before a `!` or a `?`.
fn split_word(text: &str) -> (&str, &str) {
    let end = text.find(separates).unwrap_or(text.len());
    let rest = text[end..]
        .trim_start_matches([' ', '\u{a0}'])
        .strip_prefix(['!', '?']);
    let (word, rest) = text.split_at(rest.map_or(end, |rest| text.len() - rest.len()));
    (word.trim_end_matches(is_quote), rest)
}

/// The one cell of a line that holds nothing but an error or its like.
pub(super) fn lone_mark(line: &str) -> Option<&str> {
    let (word, rest) = split_word(&line[cells(line).next()?.before.len()..]);
    (word.starts_with('#') && is_shouted(word) && cells(rest).next().is_none()).then_some(word)
}

/// A lone mark in a column stands where a tax would: `#NV` is refused, and `#TODO` gets a note.
pub(super) fn report_in_column(line: usize, mark: &str, notes: &mut Notes) -> Result<(), Fault> {
    if is_error(mark) {
        return Err(Cause::SpoiltCell(mark.into()).at(line));
    }
    notes.add(line, Note::Comment(mark.into()));
    Ok(())
}

/// Whether the `#` at the start of `rest` starts a cell.
fn is_cell(before: &str, rest: &str) -> bool {
    let ((word, after), before) = (split_word(rest), before.trim_end_matches(is_quote));
    let following: Vec<bool> = cells(after)
        .take(20)
        .map(|cell| looks_numeric(cell.text))
        .collect();
    let row_goes_on = after.starts_with(is_delimiter) && following.first() == Some(&true);
    if !is_shouted(word) {
        let is_struck_out = word[1..].starts_with(|c: char| c.is_ascii_digit());
        return row_goes_on && !is_struck_out && before.ends_with(is_delimiter);
    }
    if row_goes_on || (is_error(word) && (!is_hashes(word) || after.starts_with(is_delimiter))) {
        return true;
    }
    if following.contains(&false) {
        return false;
    }
    if has_marks(before) {
        return is_error(word) || before.ends_with(is_delimiter) || following.len() > 1;
    }
    // `### 8 6 2` is a row struck out, and `#### 2026 ####` a banner.
    let is_heading = is_hashes(word)
        && !rest[word.len()..].starts_with(is_quote)
        && (word.len() < 4 || after.contains('#'));
    following.is_empty() || (is_error(word) && !is_heading)
}
