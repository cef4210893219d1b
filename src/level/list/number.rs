//! Parses one cell as a number, and says what is wrong with it if it is none.

use std::ops::RangeInclusive;

use super::comments;
use crate::level::fault::Defect;

/// The character for a byte that is not UTF-8. Beside a number it is passed over like a space.
pub(super) const UNREADABLE: char = char::REPLACEMENT_CHARACTER;
/// The bound on any number read, below which a float still tells whole numbers apart.
const LARGEST: f64 = 1e15;
/// The most groups of digits in a number, as in the largest answer, 29,999,790,000.
const MOST_GROUPS: usize = 4;
const MISSING: [&str; 11] = [
    "NaN", "nan", "inf", "Inf", "-inf", "Infinity", "n/a", "N/A", "NA", "null", "NULL",
];

/// What a cell holds. An empty cell has no class, because the grid passes over it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Number(u64),
    /// The cell holds several numbers, parted by something other than the grid's separator.
    Several,
    /// The cell is meant as one number, but is no plain whole one: `8.5`, `12,500`, `21k`, `#NV`.
    Spoilt,
    Text,
}

pub(super) fn classify(cell: &str) -> Class {
    // One such byte may be a space or a sign, but more are a word.
    let is_unreadable = || cell.contains("\u{fffd}\u{fffd}") || cell.contains("\u{fffd}0");
    let is_name =
        cell.starts_with(char::is_alphabetic) && !parts(cell).next().is_some_and(looks_numeric);
    if is_name || (!cell.is_ascii() && is_unreadable()) {
        return Class::Text;
    }
    if let Some(value) = value(cell) {
        return Class::Number(value);
    }
    if is_grouped(cell) || is_pair(cell) || comments::error_at(cell).is_some() {
        return Class::Spoilt;
    }
    let mut count = 0;
    for part in parts(cell).take(20) {
        if !looks_numeric(part) {
            return Class::Text;
        }
        count += 1;
    }
    match count {
        0 => Class::Text,
        1 => Class::Spoilt,
        _ => Class::Several,
    }
}

/// Parses text that must be one whole number, or says why it is not.
pub(in crate::level) fn lone_number(cell: &str) -> Result<u64, Defect> {
    value(cell).ok_or_else(|| {
        let cause = match decimal(bare(cell)) {
            _ if cell.starts_with('#') || is_numbered_error(cell) => Defect::SpoiltCell,
            _ if is_grouped(cell) => Defect::Thousands,
            _ if is_pair(cell) => Defect::DecimalComma,
            _ if cell.contains(UNREADABLE) => Defect::NotUtf8,
            Some(value) if (0.0..LARGEST).contains(&value) => Defect::Fraction,
            Some(_) => Defect::Range,
            None if classify(cell) == Class::Several => Defect::NotOneNumber,
            None => Defect::Word,
        };
        cause(cell.into())
    })
}

fn value(cell: &str) -> Option<u64> {
    let is_whole = |value: &f64| (0.0..LARGEST).contains(value) && value.fract() == 0.0;
    let value = decimal(bare(cell)).filter(is_whole)?;
    (!is_grouped(cell)).then_some(value as u64)
}

/// Strips the spaces, quotes and currency sign around a number, and any decimals that are zero.
fn bare(cell: &str) -> &str {
    let is_padding = |c: char| is_blank(c) || is_quote(c) || is_sign(c);
    let cell = cell.trim_end_matches([',', ';']).trim_matches(is_padding);
    match cell.rsplit_once([',', '.']) {
        Some((whole, "0" | "00")) if !whole.is_empty() => whole,
        _ => cell,
    }
}

/// Parses a number in any form that programs write, such as `8.0`, `-8`, `8e0` or `12_500`.
fn decimal(cell: &str) -> Option<f64> {
    let could_be_one = !cell.starts_with(char::is_alphabetic) && has_digit(cell);
    could_be_one.then(|| cell.replace('−', "-").replace('_', "").parse().ok())?
}

/// Splits a cell that may hold several numbers at its spaces, commas and semicolons.
pub(super) fn parts(cell: &str) -> impl Iterator<Item = &str> {
    let parts = cell.split(|c| is_blank(c) || matches!(c, ',' | ';' | UNREADABLE));
    parts.filter(|part| !part.chars().all(is_sign))
}

/// Whether a number has thousands separators, as `12,500`, `12.000` and `12'500` do.
/// A space counts as one only in what could be a single tax, such as `12 500`.
pub(super) fn is_grouped(cell: &str) -> bool {
    let cell = bare(cell);
    let (lead, groups) = match cell.chars().find(|c| !c.is_ascii_digit()) {
        Some('.' | ',' | '\'' | '’') => (3, MOST_GROUPS),
        Some(mark) if mark != '\t' && (is_blank(mark) || mark == UNREADABLE) => (2, 2),
        _ => return false,
    };
    let mut pieces = cell.splitn(groups, |c: char| !c.is_ascii_digit());
    !cell.starts_with('0')
        && pieces
            .next()
            .is_some_and(|piece| is_digits(piece, 1..=lead))
        && pieces.all(|group| is_digits(group, 3..=3))
}

/// Whether the cell is like `8,5`, which is either one number with a decimal comma, or two.
fn is_pair(cell: &str) -> bool {
    let halves = bare(cell).split_once(',');
    halves.is_some_and(|(whole, rest)| is_digits(whole, 1..=5) && is_digits(rest, 1..=2))
}

/// Whether the cell may be one number or two: `8,5`, or `12 500` with a no-break space.
pub(super) fn may_be_two(cell: &str) -> bool {
    is_pair(cell) || (is_grouped(cell) && cell.contains(['\u{a0}', UNREADABLE]))
}

/// Whether the cell is one of LibreOffice's errors, such as `Err:502`.
fn is_numbered_error(cell: &str) -> bool {
    cell.split_once(':').is_some_and(|(word, code)| {
        word.starts_with(char::is_uppercase) && code.starts_with('5') && is_digits(code, 3..=3)
    })
}

/// Whether a word is a number, right or wrong, or a slip away from one: `-8`, `8.5`, `l2`, `8a`.
/// So is what a program writes for a missing one. A date or a time is not.
pub(in crate::level) fn looks_numeric(word: &str) -> bool {
    if !word.contains(char::is_numeric) {
        return matches!(word, "l" | "O") || MISSING.contains(&word);
    }
    let is_letter = |c: char| (c.is_alphabetic() || c.is_control()) && !"lIOo".contains(c);
    let digits = word.matches(char::is_numeric).count();
    let letters = word.matches(is_letter).count();
    let is_date =
        word.matches(['-', '/', '.']).count() >= 2 || word.trim_end_matches(':').contains(':');
    let starts_as_word = word.starts_with(char::is_alphabetic) && letters > 0;
    (digits >= letters && !starts_as_word && !is_date && !word.starts_with('#'))
        || is_numbered_error(word)
        || decimal(word).is_some()
}

pub(super) fn is_digits(text: &str, length: RangeInclusive<usize>) -> bool {
    length.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(in crate::level) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether `c` is a space of any width, a stray byte-order mark, or DOS's end-of-file mark.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’')
}

/// Whether `c` is a currency sign, or an unreadable byte that may have been one.
pub(super) fn is_sign(c: char) -> bool {
    matches!(c, '¢'..='¥' | '₠'..='\u{20cf}') || "$֏฿＄￠￡￥￦\u{fffd}".contains(c)
}
