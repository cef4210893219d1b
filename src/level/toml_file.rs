//! `.toml` levels.

use serde::de::IgnoredAny;
use toml::Spanned;

use super::fault::{Cause, Fault};
use super::{Level, Story, list};
use crate::Error;
use crate::realm::MAX_CITIES;
use crate::text::excerpt;

/// The parser's memory grows with the marks between words. The largest realm needs three a city: a
/// comma, a new line and an indent.
const MAX_MARKS: usize = 3 * MAX_CITIES + 100_000;

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: String,
    intro: Option<String>,
    lesson: Option<String>,
    cities: Spanned<Vec<IgnoredAny>>,
}

/// Knows a level that came through a pipe, or that Notepad saved as `level.toml.txt`.
pub(super) fn is_toml(text: &str) -> bool {
    let sets_title = |line: &str| {
        line.trim_start()
            .strip_prefix("title")
            .is_some_and(|rest| rest.trim_start().starts_with('='))
    };
    text.contains('=') && text.contains('[') && text.lines().any(sets_title)
}

pub(super) fn read(text: &str) -> Result<Level, Fault> {
    if text.trim().is_empty() {
        return Err(Error::NoCities.into());
    }
    let is_mark =
        |pair: &&[u8]| pair[1].is_ascii() && !pair[1].is_ascii_alphanumeric() && *pair != b"  ";
    if text.as_bytes().windows(2).filter(is_mark).count() > MAX_MARKS {
        return Err(Error::TooManyCities.into());
    }
    let line_at = |offset: usize| {
        1 + text
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count()
    };
    let file: File = toml::from_str(text).map_err(|error| {
        let span = error.span().filter(|span| span.end > 0);
        let line = span.map(|span| line_at(span.start));
        let shown = line
            .and_then(|line| text.lines().nth(line - 1))
            .map(|text| excerpt(text.trim(), 60));
        let context = shown
            .map(|text| format!(", in `{text}`"))
            .unwrap_or_default();
        let example = "a level reads title = \"My Realm\" and cities = [8, 6, 2, 4, 2]";
        Fault {
            line,
            cause: Cause::Toml(format!(
                "{}{context}; {example}",
                excerpt(error.message().trim(), 160)
            )),
        }
    })?;
    // The list reader sees the numbers as typed, so `12.000` and `12,500` get the same errors
    // everywhere.
    let span = file.cities.span();
    let level = Level::listed(
        "",
        list::read_numbers(&text[span.clone()], line_at(span.start))?,
    );
    let story = Story {
        title: file.title,
        intro: file.intro,
        lesson: file.lesson,
    }
    .cleaned();
    Ok(Level { story, ..level })
}
