//! Tells comments from cells that start with `#`: a row's number, or a spreadsheet's error.
//! The errors differ by language, so they are known by their shape.

/// The most `#` that a spreadsheet shows for a narrow cell. A longer run is a drawn line.
const WIDEST_CELL: usize = 9;
/// Spreadsheet errors, such as `#NV`, that look like ordinary comments.
const PLAIN_ERRORS: [&str; 6] = ["NV", "NA", "ND", "YOK", "ERROR", "FEHLER"];
const MARKS: [char; 4] = [',', ';', '|', '\t'];

/// Returns the spreadsheet error that `text` starts with, such as `#####`, `#N/A` or `#NOM ?`.
pub(super) fn error_at(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('#')?;
    let ends_word = |c: char| c.is_whitespace() || ",;|\"])}".contains(c);
    let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
    let spaced_mark = after.trim_start().strip_prefix(['!', '?']);
    let name = &rest[..rest.len() - spaced_mark.unwrap_or(after).len()];

    let is_narrow_cell = (2..WIDEST_CELL).contains(&word.len()) && word.bytes().all(|b| b == b'#');
    let is_capitals = !name.contains(char::is_lowercase) && name.contains(char::is_uppercase);
    let is_marked = name.contains(['/', '_']) || !name.is_ascii() || PLAIN_ERRORS.contains(&name);
    let exclaims = name.ends_with(['!', '?']) && !name.starts_with(char::is_lowercase);
    let is_name = !name.starts_with(|c: char| c.is_ascii_digit()) && !name.contains([':', '#']);
    let is_error = is_name && (exclaims || (is_capitals && is_marked));
    (is_narrow_cell || is_error).then(|| &text[..=name.len()])
}

/// Returns the line without its comment.
pub(super) fn code(line: &str) -> &str {
    let mut is_quoted = false;
    for at in memchr::memchr3_iter(b'"', b'#', b'/', line.as_bytes()) {
        let (before, rest) = line.split_at(at);
        is_quoted ^= rest.starts_with('"');
        let is_inside = before.ends_with(|c: char| c.is_alphabetic() || "#,;|".contains(c));
        if !is_quoted && !is_inside && starts_comment(rest, before.is_empty()) {
            return before;
        }
    }
    line
}

fn starts_comment(text: &str, starts_line: bool) -> bool {
    let Some(rest) = text.strip_prefix('#') else {
        return text.starts_with("// ");
    };
    let Some(error) = error_at(text) else {
        let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        return !after_number.trim_start_matches(' ').starts_with(MARKS);
    };
    // `### West` is a heading, and `#### 2026 ####` a banner.
    let after = text[error.len()..].strip_prefix(' ').unwrap_or_default();
    let mut cell = after.chars().take(80).take_while(|c| !MARKS.contains(c));
    let is_heading = starts_line && text.starts_with("### ");
    error.ends_with('#') && (is_heading || cell.any(|c| c.is_alphabetic() || c == '#'))
}
