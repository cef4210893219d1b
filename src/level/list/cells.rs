//! A line as cells, each with the punctuation on either side of it.

/// Stands for a byte that is not UTF-8. Between numbers it is most often a no-break space.
pub(super) const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell<'a> {
    pub before: &'a str,
    pub text: &'a str,
    pub after: &'a str,
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’')
}

pub(super) fn is_opening(c: char) -> bool {
    matches!(c, '[' | '{' | '(')
}

pub(super) fn is_closing(c: char) -> bool {
    matches!(c, ']' | '}' | ')')
}

pub(super) fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '\t')
}

/// Whether a line with no cells, such as `;` or `""`, stands for an empty one.
pub(super) fn marks_an_empty_cell(line: &str) -> bool {
    line.contains(|c| is_delimiter(c) || c == '"')
}

/// Spaces of every width, a stray byte-order mark, and the end-of-file mark of DOS.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub(super) fn separates(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (is_blank(c) || is_delimiter(c) || is_opening(c) || is_closing(c) || c == UNREADABLE)
}

fn is_punctuation(c: char) -> bool {
    separates(c) || is_quote(c)
}

/// A quote mark inside a cell stays there, so `12'500` is not taken for two numbers.
pub(super) fn cells(line: &str) -> impl Iterator<Item = Cell<'_>> {
    let (mut before, mut rest) = split_punctuation(line);
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let text = rest[..rest.find(separates).unwrap_or(rest.len())].trim_end_matches(is_quote);
        let after;
        (after, rest) = split_punctuation(&rest[text.len()..]);
        Some(Cell {
            before: std::mem::replace(&mut before, after),
            text,
            after,
        })
    })
}

fn split_punctuation(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c| !is_punctuation(c)).unwrap_or(text.len()))
}
