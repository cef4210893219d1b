//! Which of a sheet's numbers are the taxes, which a count, a stated answer or a total.

use std::ops::Range;

use super::notes::{Note, Notes};
use super::sheet::{Line, Sheet};
use super::total::{self, Label};
use super::{Reading, comments, number};
use crate::Error;
use crate::level::fault::{Cause, Fault};
use crate::realm::{MAX_TAX, Realm};

/// `is_headed` means that a header `tax` stands above the sheet.
pub(super) fn reading(
    sheet: &Sheet<'_>,
    is_headed: bool,
    mut notes: Notes,
) -> Result<Reading, Fault> {
    refuse_grouped_lines(sheet)?;
    refuse_numbered_rows(sheet)?;
    report_lines_without_numbers(sheet, &mut notes)?;
    let (taxes, has_answer) = match sheet.bracketed.clone() {
        Some(list) => (taxes_in_brackets(sheet, list)?, true),
        None if sheet.is_column() && sheet.values.len() > 1 => {
            let taxes = taxes_in_column(sheet, is_headed, &mut notes)?;
            (taxes, sheet.values.ends_with(&[0]))
        }
        None => (taxes_in_rows(sheet, &mut notes)?, true),
    };
    let mut checked = Vec::with_capacity(taxes.len());
    for index in taxes.clone() {
        let tax = number::tax(sheet.values[index]);
        checked.push(tax.map_err(|cause| cause.at(sheet.line_of(index)))?);
    }
    let realm = Realm::new(checked)?;
    if let Some(last) = sheet.total {
        total::is_total(realm.taxes(), last, Label::Total, &mut notes)?;
    }
    Ok(Reading {
        realm,
        stated_answer: sheet.values.get(taxes.end).copied().filter(|_| has_answer),
        notes: notes.into_text(),
        may_be_framed: sheet.is_column()
            && taxes.len() > 2
            && sheet.values[0] == taxes.len() as u64 - 2,
    })
}

/// `12,500` alone is two taxes. In a column, or beside rows that spaces separate, it is one number.
fn refuse_grouped_lines(sheet: &Sheet<'_>) -> Result<(), Fault> {
    let Some((line, text)) = &sheet.grouped else {
        return Ok(());
    };
    let rows = sheet.lines.iter().filter(|line| line.is_row()).count();
    let digits = text.replace(|c: char| !c.is_ascii_digit(), "");
    let is_one_number = match sheet.values[..] {
        // A plain space is the usual separator, so a row with its count or its answer stays one.
        [2, _, _] | [2, _, _, _] if text.contains(' ') && !sheet.lines[0].is_row() => false,
        _ if text.contains(' ') => sheet.lines.len() > 2,
        // Three full groups a line are a wrapped list, and `100,200` over one number is a row and
        // its answer.
        _ => {
            digits.parse().is_ok_and(|tax: u32| tax <= MAX_TAX)
                || (sheet.values.len() > 3 && sheet.lines.iter().all(|line| line.count() <= 2))
        }
    };
    let in_column = rows == sheet.grouped_lines && sheet.lines.len() > 1 && is_one_number;
    let among_other_rows =
        rows > sheet.grouped_lines && sheet.separated_without_commas && text.contains(',');
    if in_column || among_other_rows {
        Err(Cause::Thousands(text.as_str().into()).at(*line))
    } else {
        Ok(())
    }
}

/// Rows that start 1, 2, 3 are a table that lacks its header, not a wrapped list.
fn refuse_numbered_rows(sheet: &Sheet<'_>) -> Result<(), Fault> {
    let [first, _, _, ..] = sheet.lines[..] else {
        return Ok(());
    };
    let firsts = sheet.values.iter().step_by(first.count());
    let is_table = first.is_row()
        && sheet.bracketed.is_none()
        && sheet.lines.iter().all(|line| line.count() == first.count())
        && sheet.values[0] <= 1
        && (sheet.values[0]..)
            .zip(firsts)
            .all(|(row, &value)| value == row);
    if is_table {
        return Err(Cause::Columns(format!("1 to {}", first.count())).at(first.number()));
    }
    Ok(())
}

/// Between rows they are spacing. In a column each stands where a tax would.
fn report_lines_without_numbers(sheet: &Sheet<'_>, notes: &mut Notes) -> Result<(), Fault> {
    let is_one_a_line = sheet.lines.len() == sheet.values.len();
    match sheet.marked_line {
        Some((line, mark)) if is_one_a_line => {
            comments::report_in_column(line, mark, notes)?;
        }
        Some((line, mark)) if comments::is_error(mark) => {
            notes.add(line, Note::Comment(mark.into()))
        }
        _ => {}
    }
    if !is_one_a_line {
        return Ok(());
    }
    if let Some(line) = sheet.empty_line {
        notes.add(line, Note::Empty);
    }
    // A blank line after every tax is the file's spacing.
    let below_first = sheet.lines.get(1..).unwrap_or_default();
    let spacing = below_first.iter().map(|line| line.blanks_above).min();
    let spacing = spacing.filter(|_| below_first.len() > 1).unwrap_or(0);
    for line in below_first
        .iter()
        .filter(|line| sheet.is_column() && line.blanks_above > spacing)
    {
        notes.add(line.number() - 1, Note::Empty);
    }
    Ok(())
}

/// Brackets leave no doubt. A count may stand before them, and an answer after.
fn taxes_in_brackets(sheet: &Sheet<'_>, list: Range<usize>) -> Result<Range<usize>, Fault> {
    if list.start > 1 || sheet.values.len() > list.end + 1 {
        return Err(Cause::Brackets.at(sheet.line_of(list.start)));
    }
    if list.start == 1 && sheet.values[0] != list.len() as u64 {
        return Err(wrong_count(sheet, list.len(), false));
    }
    Ok(list)
}

fn taxes_in_rows(sheet: &Sheet<'_>, notes: &mut Notes) -> Result<Range<usize>, Fault> {
    let all = sheet.values.len();
    match sheet.lines.as_slice() {
        [] => Err(Error::NoCities.into()),
        [_] => Ok(0..all),
        [row, answer] if row.is_row() && !answer.is_row() => Ok(0..all - 1),
        [count, rest @ ..] if !count.is_row() => taxes_after_count(sheet, rest),
        lines @ [first, ..] => {
            notes.add(
                first.number(),
                Note::Wrapped {
                    lines: lines.len(),
                    taxes: all,
                },
            );
            Ok(0..all)
        }
    }
}

fn taxes_after_count(sheet: &Sheet<'_>, lines: &[Line]) -> Result<Range<usize>, Fault> {
    let (count, found) = (sheet.values[0], sheet.values.len() - 1);
    let ends_alone = lines.last().is_some_and(|line| !line.is_row());
    // After one row a lone number is the answer, so it must not make up for a missing tax.
    let has_answer = ends_alone && (lines.len() == 2 || count == found as u64 - 1);
    let taxes = found - usize::from(has_answer);
    if count == taxes as u64 {
        Ok(1..1 + taxes)
    } else {
        Err(wrong_count(sheet, taxes, has_answer))
    }
}

fn wrong_count(sheet: &Sheet<'_>, found: usize, before_answer: bool) -> Fault {
    Cause::Count {
        count: sheet.values[0],
        found,
        before_answer,
    }
    .at(sheet.line_of(0))
}

fn taxes_in_column(
    sheet: &Sheet<'_>,
    is_headed: bool,
    notes: &mut Notes,
) -> Result<Range<usize>, Fault> {
    let all = sheet.values.len();
    match sheet.values[..] {
        [_, 0] => return Ok(0..1),
        [1, _, 0] => return Ok(1..2),
        [first, ..] if first == all as u64 - 1 && is_headed => {
            notes.add(sheet.line_of(0), Note::MayBeCount(first));
        }
        [first, ..] if first == all as u64 - 1 => {
            return Err(Cause::CountOrTax(first).at(sheet.line_of(0)));
        }
        _ => {}
    }
    let (above, last) = (&sheet.values[..all - 1], sheet.values[all - 1]);
    let line = sheet.line_of(all - 1);
    let label = if sheet.total.is_some() {
        Label::City
    } else {
        Label::Bare { is_headed }
    };
    let is_total = total::is_total(above, (line, last), label, notes)?;
    Ok(0..all - usize::from(is_total))
}
