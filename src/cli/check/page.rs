//! The layout of a report. Its styles are left out where it is not printed to a terminal.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::process::Printed;
use crate::text::{counted, excerpt, joined};

pub(super) const WIDTH: usize = 76;
const STRONG: Style = Style::new().bold();
/// How many of a program's last lines of output are quoted, besides its first line.
const LAST_LINES: usize = 6;
const LONGEST_QUOTE: usize = 200;

pub(in crate::cli) struct Page(pub String);

impl Page {
    pub(super) fn new(colour: Option<AnsiColor>, verdict: &str, summary: &str) -> Self {
        Self(match colour.map(|colour| AnsiColor::Black.on(colour)) {
            None => format!("{verdict}. {summary}\n"),
            Some(badge) => format!("{badge} {verdict} {badge:#} {summary}\n"),
        })
    }

    pub(in crate::cli) fn heading(&mut self, heading: impl Display) {
        self.0 += &format!("\n{STRONG}{heading}{STRONG:#}\n");
    }

    pub(in crate::cli) fn line(&mut self, line: impl Display) {
        self.0 += format!("  {line}").trim_end();
        self.0.push('\n');
    }

    /// Adds wrapped text, in which a class such as `O(n^2 log n)` stays on one line.
    pub(in crate::cli) fn prose(&mut self, text: &str) {
        let text = text.replace(" log n)", "\u{a0}log\u{a0}n)");
        let options = textwrap::Options::new(WIDTH)
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        for line in textwrap::wrap(&text, options) {
            self.line(line.replace('\u{a0}', " "));
        }
    }

    pub(in crate::cli) fn gap(&mut self) {
        self.0.push('\n');
    }

    pub(in crate::cli) fn field(&mut self, label: &str, value: &str) {
        const LABELS: usize = 9;
        for (index, line) in textwrap::wrap(value, WIDTH - LABELS).iter().enumerate() {
            let label = if index == 0 { label } else { "" };
            self.line(format_args!("{label:LABELS$}{STRONG}{line}{STRONG:#}"));
        }
    }

    /// Adds `rows` in aligned columns and returns true, or adds nothing if they would be too wide.
    pub(in crate::cli) fn table<const N: usize>(&mut self, rows: &[[String; N]]) -> bool {
        let widest = |column: usize| rows.iter().map(|row| row[column].len()).max();
        let widths: [usize; N] = std::array::from_fn(|column| widest(column).unwrap_or(0) + 3);
        let fits = widths.iter().sum::<usize>() <= WIDTH + 3;
        for row in rows.iter().filter(|_| fits) {
            let cells = row.iter().zip(widths);
            self.line(joined(
                cells.map(|(cell, width)| format!("{cell:width$}")),
                "",
            ));
        }
        fits
    }

    /// Adds a line of the program's, behind a bar that keeps it from passing for the report's.
    pub(super) fn quote(&mut self, line: &str) {
        self.line(format_args!("| {}", excerpt(line, LONGEST_QUOTE)));
    }

    pub(in crate::cli) fn printed(&mut self, heading: &str, printed: &Printed) {
        let Some((first, rest)) = printed.lines.split_first() else {
            return;
        };
        self.heading(heading);
        self.quote(first);
        let (skipped, last) = rest.split_at(rest.len().saturating_sub(LAST_LINES));
        if let more @ 1.. = printed.left_out + skipped.len() {
            self.line(format_args!(
                "({})",
                counted(more, "more line", "more lines")
            ));
        }
        last.iter().for_each(|line| self.quote(line));
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_class_of_growth_is_never_broken() {
        for before in 60..super::WIDTH {
            let mut page = super::Page(String::new());
            page.prose(&format!("{} O(n^2 log n).", "x".repeat(before)));
            assert!(page.0.contains("O(n^2 log n)."), "{}", page.0);
        }
    }
}
