//! One cell as a whole number.

use super::comments;
use crate::level::fault::Cause;
use crate::realm::MAX_TAX;

/// Past this, a float no longer tells whole numbers apart. No count or answer comes near it.
const LARGEST: f64 = 1e15;

const MISSING: [&str; 7] = ["nan", "inf", "-inf", "infinity", "n/a", "na", "null"];

pub(super) fn parse(cell: &str) -> Result<u64, Cause> {
    if let Ok(number) = cell.parse::<u64>() {
        return Ok(number);
    }
    if cell.starts_with('#') || is_spreadsheet_error(cell) {
        return Err(Cause::SpoiltCell(cell.into()));
    }
    if is_grouped(cell) {
        return Err(Cause::Thousands(cell.into()));
    }
    match decimal(cell) {
        None => Err(Cause::Word(cell.into())),
        Some(value) if !(0.0..LARGEST).contains(&value) => Err(Cause::Range(cell.into())),
        Some(value) if value as u64 as f64 != value => Err(Cause::Fraction(cell.into())),
        Some(value) => Ok(value as u64),
    }
}

/// Digits alone, and too few to overflow.
pub(super) fn short(cell: &[u8]) -> Option<u64> {
    let append = |value: u64, byte: &u8| {
        byte.is_ascii_digit()
            .then(|| value * 10 + u64::from(byte - b'0'))
    };
    (1..20)
        .contains(&cell.len())
        .then(|| cell.iter().try_fold(0, append))?
}

/// LibreOffice also has numbered ones, such as `Err:502`.
fn is_spreadsheet_error(cell: &str) -> bool {
    let is_numbered = |(word, code): (&str, &str)| {
        word.starts_with(char::is_uppercase) && code.starts_with('5') && is_digits(code, 3..=3)
    };
    comments::is_error(cell) || cell.split_once(':').is_some_and(is_numbered)
}

pub(super) fn tax(value: u64) -> Result<u32, Cause> {
    let tax = u32::try_from(value)
        .ok()
        .filter(|tax| (1..=MAX_TAX).contains(tax));
    tax.ok_or_else(|| Cause::Range(value.to_string().as_str().into()))
}

/// `8.0`, `-8`, `8e0`, and `12_500` as TOML and Python write it.
fn decimal(cell: &str) -> Option<f64> {
    let could_be_one =
        !cell.starts_with(char::is_alphabetic) && cell.bytes().any(|byte| byte.is_ascii_digit());
    could_be_one.then(|| cell.replace('−', "-").replace('_', "").parse().ok())?
}

/// `12.000` or `12'500`.
fn is_grouped(cell: &str) -> bool {
    let mut groups = cell.split(['.', '\'', '’']);
    let lead = groups
        .next()
        .is_some_and(|lead| is_digits(lead, 1..=usize::MAX));
    lead && groups.clone().next().is_some() && groups.all(|group| is_digits(group, 3..=3))
}

pub(super) fn is_digits(text: &str, length: std::ops::RangeInclusive<usize>) -> bool {
    length.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a cell is a number, right or wrong, or a slip away from one: `-8`, `8.5`, `l2`, `8a`,
/// `$8`. So is what a spreadsheet writes for a missing one. A date or a time is not.
pub(in crate::level) fn looks_numeric(cell: &str) -> bool {
    let is_missing =
        || MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(cell)) || is_spreadsheet_error(cell);
    if is_digits(cell, 1..=usize::MAX) || is_missing() || decimal(cell).is_some() {
        return true;
    }
    let digits = cell.chars().filter(|c| c.is_numeric()).count();
    let letters = cell
        .chars()
        .filter(|&c| c.is_alphabetic() && !matches!(c, 'l' | 'I' | 'O' | 'o'))
        .count();
    let is_date =
        cell.matches(['-', '/', '.']).count() >= 2 || cell.trim_end_matches(':').contains(':');
    let starts_as_word = cell.starts_with(char::is_alphabetic) && letters > 0;
    matches!(cell, "l" | "O")
        || is_grouped(cell)
        || (digits > 0 && digits >= letters && !starts_as_word && !is_date)
}
