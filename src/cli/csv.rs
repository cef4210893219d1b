//! Escapes text for CSV, so that no spreadsheet takes it for a formula.

use crate::text::printable;

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Escapes `text` as one CSV cell, with `'` before anything that looks like a formula. That
/// includes text after a semicolon, where some spreadsheets split even between quotes.
pub(super) fn cell(text: &str) -> String {
    let defused = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let mark = if start.starts_with(FORMULA_SIGNS) {
            "'"
        } else {
            ""
        };
        format!("{mark}{part}")
    };
    let text = String::from_iter(printable(text).split_inclusive(';').map(defused));
    if text.contains([',', ';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_part_of_a_cell_can_become_a_formula() {
        for (text, cell) in [
            ("a-b = c", "a-b = c"),
            ("\t=1\x1b", "' =1"),
            ("\u{3000}＝1", "'\u{3000}＝1"),
            ("a;=1; @b;c", r#""a;'=1;' @b;c""#),
            (r#"a,;"-1"#, r#""a,;'""-1""#),
        ] {
            assert_eq!(super::cell(text), cell);
        }
    }
}
