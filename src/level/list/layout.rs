//! Which of a sheet's numbers are the taxes, which a count, and which a stated answer.

use std::ops::Range;

use super::cells::cells;
use super::sheet::{Line, Sheet, skipped_title};
use crate::Error;
use crate::level::fault::{Cause, Fault};
use crate::realm::{MAX_TAX, Realm};

/// What a list holds.
pub(in crate::level) struct Reading {
    pub realm: Realm,
    pub stated_answer: Option<u64>,
    pub notes: Vec<String>,
    /// The first tax also counts those between it and the last, which could then be their answer.
    pub may_be_framed: bool,
}

pub(super) fn reading(sheet: &Sheet<'_>) -> Result<Reading, Fault> {
    refuse_grouped_lines(sheet)?;
    refuse_columns(sheet)?;
    let mut notes: Vec<String> = sheet.note.iter().cloned().collect();
    let taxes = match sheet.bracketed.clone() {
        Some(list) => taxes_in_brackets(sheet, list)?,
        None => taxes_by_lines(sheet, &mut notes)?,
    };
    let stated_answer = sheet.values.get(taxes.end).copied();
    let is_column = sheet.bracketed.is_none() && !sheet.lines.iter().any(|line| line.is_row());
    let may_be_framed = is_column && taxes.len() > 2 && sheet.values[0] == taxes.len() as u64 - 2;
    Ok(Reading {
        realm: realm(sheet, taxes)?,
        stated_answer,
        notes,
        may_be_framed,
    })
}

fn realm(sheet: &Sheet<'_>, taxes: Range<usize>) -> Result<Realm, Fault> {
    let values = &sheet.values[taxes.clone()];
    if let Some(index) = values
        .iter()
        .position(|value| !(1..=u64::from(MAX_TAX)).contains(value))
    {
        return Err(Cause::Range(values[index].to_string().as_str().into())
            .at(sheet.line_of(taxes.start + index)));
    }
    Ok(Realm::new(
        values
            .iter()
            .map(|&value| value as u32)
            .collect::<Vec<u32>>(),
    )?)
}

/// `12,500` alone is two taxes. In a column, or beside rows that spaces separate, it is one number.
fn refuse_grouped_lines(sheet: &Sheet<'_>) -> Result<(), Fault> {
    let Some((line, text)) = &sheet.grouped else {
        return Ok(());
    };
    let rows = sheet.lines.iter().filter(|line| line.is_row()).count();
    let could_be_a_tax = text
        .replace(|c: char| !c.is_ascii_digit(), "")
        .parse()
        .is_ok_and(|tax: u32| tax <= MAX_TAX);
    // Three full groups a line are a wrapped list, and `100,200` over one number is a row and its
    // answer.
    let in_column = rows == sheet.grouped_lines
        && sheet.lines.len() > 1
        && (could_be_a_tax
            || (sheet.values.len() > 3 && sheet.lines.iter().all(|line| line.count() <= 2)));
    let among_other_rows =
        rows > sheet.grouped_lines && sheet.separated_without_commas && text.contains(',');
    if in_column || among_other_rows {
        Err(Cause::Thousands(text.as_str().into()).at(*line))
    } else {
        Ok(())
    }
}

/// Text with as many cells as each of two or more rows below it heads a table.
fn refuse_columns(sheet: &Sheet<'_>) -> Result<(), Fault> {
    let Some((line, heading)) = sheet.heading else {
        return Ok(());
    };
    let rows = || sheet.lines.iter().filter(|line| line.is_row());
    let delimited = |mark: char| heading.split(mark).count();
    let filled = |mark: char| {
        heading
            .split(mark)
            .filter(|cell| !cell.trim().is_empty())
            .count()
    };
    let widths = [',', ';', '\t']
        .into_iter()
        .flat_map(|mark| [delimited(mark), filled(mark)]);
    let mut widths = widths.chain([cells(heading).count()]);
    if rows().count() >= 2 && widths.any(|width| rows().all(|row| row.count() == width)) {
        return Err(Cause::Columns(heading.into()).at(line));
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

fn taxes_by_lines(sheet: &Sheet<'_>, notes: &mut Vec<String>) -> Result<Range<usize>, Fault> {
    let all = sheet.values.len();
    match sheet.lines.as_slice() {
        [] => Err(Error::NoCities.into()),
        [_] => Ok(0..all),
        [row, answer] if row.is_row() && !answer.is_row() => Ok(0..all - 1),
        lines @ [first, ..] if first.is_row() => {
            notes.push(format!(
                "read {} lines as one wrapped list of {all} taxes",
                lines.len()
            ));
            Ok(0..all)
        }
        [_, rest @ ..] if rest.iter().any(|line| line.is_row()) => taxes_after_count(sheet, rest),
        _ => taxes_in_column(sheet, notes),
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

fn taxes_in_column(sheet: &Sheet<'_>, notes: &mut Vec<String>) -> Result<Range<usize>, Fault> {
    let all = sheet.values.len();
    notes.extend(
        sheet
            .spoilt_cell
            .map(|(number, line)| skipped_title(number, line)),
    );
    match *sheet.values.as_slice() {
        [_, 0] => return Ok(0..1),
        [1, _, 0] => return Ok(1..2),
        [first, ..] if first == all as u64 - 1 => {
            return Err(Cause::CountOrTax(first).at(sheet.line_of(0)));
        }
        _ => {}
    }
    Ok(0..all)
}
