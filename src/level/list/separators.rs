//! A comma or a space may stand between two numbers, or inside one.
//! This stage tells which, or names the doubt.

use super::cells::{Cell, is_quote};
use super::number::is_digits;
use crate::level::fault::Cause;
use crate::text::joined;

/// The largest answer, 29,999,790,000, has this many groups of digits.
pub(super) const MOST_GROUPS: usize = 4;
const NO_BREAK_SPACES: [&str; 3] = ["\u{a0}", "\u{202f}", "\u{2009}"];

/// What a line's separators leave open.
#[derive(Default)]
pub(super) struct Findings {
    /// The whole line could be one number, such as `12,500`. The other lines decide.
    pub grouped_line: Option<String>,
    pub separated_without_commas: bool,
    pub note: Option<String>,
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

/// Checks a line, and drops the `0` of each `8,0` written with a decimal comma.
pub(super) fn check(cells: &mut Vec<Cell<'_>>) -> Result<Findings, Cause> {
    let mut findings = Findings::default();
    if cells.len() < 2 {
        return Ok(findings);
    }
    findings.separated_without_commas = cells[1..].iter().any(|cell| !cell.before.contains(','));
    let marks = |cell: &Cell<'_>| cell.before.matches([',', ';']).count();
    if let Some(cell) = cells[1..].iter().find(|cell| marks(cell) > 1) {
        findings.note = Some(format!("skipped an empty cell before `{}`", cell.text));
    }
    check_spaces(cells, &mut findings)?;
    if check_commas(cells, &mut findings)? {
        cells.retain(|cell| !(cell.before == "," && is_zero_decimals(cell.text)));
    }
    Ok(findings)
}

fn is_zero_decimals(text: &str) -> bool {
    matches!(text, "0" | "00")
}

/// Returns whether the line has whole numbers with a decimal comma.
fn check_commas(cells: &[Cell<'_>], findings: &mut Findings) -> Result<bool, Cause> {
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
                findings
                    .note
                    .get_or_insert_with(|| format!("read `{}` as two taxes", run.text()));
            }
        }
    }
    Ok(has_decimals)
}

/// `12 500` is two taxes, unless quotes, commas or semicolons show that it is one cell.
fn check_spaces(cells: &[Cell<'_>], findings: &mut Findings) -> Result<(), Cause> {
    for mark in NO_BREAK_SPACES.into_iter().chain([" "]) {
        let Some(run) = runs(cells, mark).next() else {
            continue;
        };
        if !runs(cells, mark).all(|run| run.is_grouped_tax()) {
            continue;
        }
        let has_cells = cells[1..]
            .iter()
            .any(|cell| cell.before.contains([',', ';']));
        if run.is_quoted() || has_cells || run.has_padded_group() {
            return Err(run.thousands());
        }
        if run.cells.len() < cells.len() {
            findings.note = Some(format!(
                "read `{}` as two taxes, not as one with a thousands separator",
                run.text()
            ));
        } else if mark != " " {
            findings.grouped_line = Some(run.text());
        }
    }
    Ok(())
}
