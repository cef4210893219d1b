//! A comma or a space may stand between two numbers, or inside one.
//! This stage tells which, or names the doubt.

use super::cells::{Cell, cells, is_blank, is_delimiter, is_quote};
use super::notes::Note;
use super::number::{self, is_digits};
use crate::level::fault::Cause;
use crate::text::joined;

/// The largest answer, 29,999,790,000, has this many groups of digits.
pub(super) const MOST_GROUPS: usize = 4;
const SPACES: [&str; 5] = ["\u{a0}", "\u{202f}", "\u{2009}", "\u{fffd}", " "];

/// What a line's separators leave open.
#[derive(Default)]
pub(super) struct Findings {
    /// The whole line could be one number, such as `12,500`. The other lines decide.
    pub grouped_line: Option<String>,
    pub separated_without_commas: bool,
}

/// Cells joined by nothing but `mark`.
struct Run<'a> {
    cells: &'a [Cell<'a>],
    mark: &'a str,
}

impl Run<'_> {
    fn text(&self) -> String {
        joined(self.cells.iter().map(|cell| cell.text), self.mark)
    }

    fn is_quoted(&self) -> bool {
        self.cells[0].before.contains(is_quote)
            && self.cells[self.cells.len() - 1].after.contains(is_quote)
    }

    /// `12,500` and `1,250,000.00`, but not `12,50`.
    fn is_grouped(&self) -> bool {
        let is_group =
            |cell: &Cell<'_>| is_digits(cell.text.split('.').next().unwrap_or_default(), 3..=3);
        let (lead, groups) = (self.cells[0].text, &self.cells[1..]);
        is_digits(lead, 1..=3)
            && !lead.starts_with('0')
            && (2..=MOST_GROUPS).contains(&self.cells.len())
            && groups.iter().all(is_group)
    }

    /// Grouped, and short enough to be meant as one tax.
    fn is_grouped_tax(&self) -> bool {
        self.is_grouped() && self.cells.len() == 2 && self.cells[0].text.len() <= 2
    }

    /// Nobody writes a tax of 50 as `050` beside a plain `12`.
    fn has_padded_group(&self) -> bool {
        self.is_grouped_tax() && self.cells[1].text.starts_with('0')
    }

    fn thousands(&self) -> Cause {
        Cause::Thousands(self.text().as_str().into())
    }
}

fn runs<'a>(cells: &'a [Cell<'a>], mark: &'a str) -> impl Iterator<Item = Run<'a>> {
    let runs = cells
        .chunk_by(move |_, next| next.before == mark)
        .map(move |cells| Run { cells, mark });
    runs.filter(|run| run.cells.len() > 1)
}

/// Text that must be one number: a cell of a table, or a string in a `.toml` list.
pub(in crate::level) fn lone_number(text: &str) -> Result<u64, Cause> {
    if let Ok(number) = text.parse() {
        return Ok(number);
    }
    let cells: Vec<Cell<'_>> = cells(text).take(MOST_GROUPS + 1).collect();
    let is_bare = |gap: &str| gap.chars().all(|c| is_blank(c) || is_quote(c));
    let mark = cells.get(1).map_or("", |cell| cell.before);
    match cells[..] {
        [first, ..] if first.text.starts_with('#') => number::parse(first.text),
        [first, .., last] | [first @ last] if !is_bare(first.before) || !is_bare(last.after) => {
            Err(Cause::Word(text.into()))
        }
        [only] => number::parse(only.text),
        [whole, decimals] if mark == "," && is_zero_decimals(decimals.text) => {
            number::parse(whole.text)
        }
        [_, _, ..]
            if (Run {
                cells: &cells,
                mark,
            })
            .is_grouped() =>
        {
            Err(Cause::Thousands(text.into()))
        }
        [_, decimals] if mark == "," && is_digits(decimals.text, 1..=2) => {
            Err(Cause::DecimalComma(text.into()))
        }
        _ => Err(Cause::NotOneNumber(text.into())),
    }
}

/// Checks a line, and drops the `0` of each `8,0` written with a decimal comma.
pub(super) fn check(
    cells: &mut Vec<Cell<'_>>,
    mut note: impl FnMut(Note),
) -> Result<Findings, Cause> {
    let mut findings = Findings::default();
    let [first, rest @ ..] = &cells[..] else {
        return Ok(findings);
    };
    let Some(second) = rest.first() else {
        return Ok(findings);
    };
    findings.separated_without_commas = rest.iter().any(|cell| !cell.before.contains(','));
    let is_one_mark =
        second.before.len() == 1 && rest.iter().all(|cell| cell.before == second.before);
    // An indent is no empty cell, unless tabs also part the cells.
    let leads = |c: char| is_delimiter(c) && (c != '\t' || second.before.contains(c));
    if first.before.contains(leads) || first.before.contains("\"\"") {
        note(Note::EmptyBefore(first.text.into()));
    }
    if is_one_mark && cells.len() > MOST_GROUPS {
        return Ok(findings);
    }
    for cell in rest.iter().filter(|cell| holds_empty_cell(cell.before)) {
        note(Note::EmptyBefore(cell.text.into()));
    }
    check_spaces(cells, &mut findings, &mut note)?;
    if check_commas(cells, &mut findings, &mut note)? {
        cells.retain(|cell| !(cell.before == "," && is_zero_decimals(cell.text)));
    }
    Ok(findings)
}

fn holds_empty_cell(gap: &str) -> bool {
    let marks = gap.matches([',', ';']).count();
    gap.len() > 1
        && (marks > 1
            || (marks == 0 && gap.matches('\t').count() > 1)
            || gap.contains("\"\"")
            || gap.contains("''"))
}

fn is_zero_decimals(text: &str) -> bool {
    matches!(text, "0" | "00")
}

/// Returns whether the line has whole numbers with a decimal comma.
fn check_commas(
    cells: &[Cell<'_>],
    findings: &mut Findings,
    note: &mut impl FnMut(Note),
) -> Result<bool, Cause> {
    // A spreadsheet that writes decimal commas puts semicolons or tabs between its cells.
    let from_spreadsheet = cells[1..]
        .iter()
        .all(|cell| cell.before == "," || cell.before.contains([';', '\t']))
        && runs(cells, ",").all(|run| run.cells.len() == 2);
    let mut has_decimals = false;
    for run in runs(cells, ",") {
        let stands_apart = run.is_quoted() || run.cells.len() < cells.len();
        if run.is_grouped() {
            if stands_apart || run.has_padded_group() {
                return Err(run.thousands());
            }
            findings.grouped_line = Some(run.text());
        } else if let (true, [_, decimals]) = (stands_apart, run.cells) {
            if is_zero_decimals(decimals.text) {
                has_decimals = true;
            } else if run.is_quoted() || from_spreadsheet {
                return Err(Cause::DecimalComma(run.text().as_str().into()));
            } else {
                note(Note::TwoTaxes(run.text().as_str().into()));
            }
        }
    }
    Ok(has_decimals)
}

/// `12 500` is two taxes, unless quotes or delimiters show that it is one cell.
fn check_spaces(
    cells: &[Cell<'_>],
    findings: &mut Findings,
    note: &mut impl FnMut(Note),
) -> Result<(), Cause> {
    for mark in SPACES {
        let Some(run) = runs(cells, mark).next() else {
            continue;
        };
        if !runs(cells, mark).all(|run| run.is_grouped_tax()) {
            continue;
        }
        let has_cells = cells[1..]
            .iter()
            .any(|cell| cell.before.contains(is_delimiter));
        if run.is_quoted() || has_cells || run.has_padded_group() {
            return Err(run.thousands());
        }
        if run.cells.len() < cells.len() {
            note(Note::NotThousands(run.text().as_str().into()));
        } else {
            findings.grouped_line = Some(run.text());
        }
    }
    Ok(())
}
