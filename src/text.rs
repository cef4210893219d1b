//! Small helpers for text that people read.

use std::borrow::Cow;
use std::fmt::{Display, Write};

/// Makes text from a file or a file's name safe to show: no control character is left.
pub(crate) fn printable(text: &str) -> String {
    let reorders_text = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let keep = |c: char| match c {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => Some(' '),
        _ if c.is_control() || reorders_text(c) => None,
        _ => Some(c),
    };
    text.chars().filter_map(keep).collect()
}

/// Cuts `text` to `most` characters, and adds `...` if it was longer.
pub(crate) fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Turns a file's bytes into text, with every line ended by LF and no invisible characters.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (mut text, ..) = encoding_rs::UTF_8.decode(bytes);
    if (!text.is_ascii() || text.contains('\0')) && text.contains(is_invisible) {
        text.to_mut().retain(|c| !is_invisible(c));
    }
    with_line_feeds(text)
}

/// Whether `c` is NUL, a soft hyphen, or an invisible mark that comes with a copied number.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\0' | '\u{ad}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'
    )
}

/// Replaces each CRLF and each lone CR by LF.
pub(crate) fn with_line_feeds(mut text: Cow<'_, str>) -> Cow<'_, str> {
    for line_end in ["\r\n", "\r"] {
        if text.contains('\r') {
            text = text.replace(line_end, "\n").into();
        }
    }
    text
}

/// Returns the number of the line, counted from 1, that holds the byte at `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count()
}

/// Writes a number with commas between its thousands, as in `1,234,567`.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!(
        "{} {}",
        grouped(count as u64),
        if count == 1 { one } else { many }
    )
}

pub(crate) fn cities(count: usize) -> String {
    counted(count, "city", "cities")
}

pub(crate) fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        // Writing to a string cannot fail.
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .map(|first| first.to_uppercase().chain(letters).collect())
        .unwrap_or_default()
}

/// Turns a clause, such as an error or a note, into a sentence with a capital and a full stop.
pub(crate) fn sentence(clause: impl Display) -> String {
    format!("{}.", capitalised(&clause.to_string()))
}

/// Compiles a pattern that is written in the source, and that the tests therefore cover.
pub(crate) fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("the pattern is valid")
}

/// Returns the nearest ASCII character, for terminals that have no other.
pub(crate) fn to_ascii(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '─' | '–' | '—' | '−' | '·' => '-',
        '━' | '╍' => '=',
        '│' | '┃' => '|',
        '┆' => ':',
        '└' | '┗' => '[',
        '┘' | '┛' => ']',
        '╭' | '╮' | '╰' | '╯' | '┴' | '┬' | '┼' | '✓' => '+',
        '█' | '▇' | '▆' => '#',
        '▒' => '%',
        '♟' => 'A',
        '✎' => '!',
        '↵' => '/',
        '↔' => '&',
        '▀' => '"',
        '▅' | '▄' => 'm',
        '▃' | '▂' | '…' | '╌' => '.',
        '▁' => '_',
        '←' | '◂' => '<',
        '→' | '▸' => '>',
        '↑' | '▲' => '^',
        '△' => 'o',
        '↓' | '▼' => 'v',
        '★' | '●' => '*',
        '♛' => 'W',
        '✗' | '×' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '²' => '2',
        '³' => '3',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_go_and_other_text_stays() {
        assert_eq!(
            printable("a\x1b[31m\x07\u{9b}\u{202e}b\r\n♻️日本語"),
            "a[31mb ♻️日本語"
        );
    }

    #[test]
    fn digits_group_by_three() {
        assert_eq!(
            [0, 999, 1000, 37_012_009].map(grouped),
            ["0", "999", "1,000", "37,012,009"]
        );
    }
}
