//! Reads `.toml` levels. The TOML parser needs hundreds of bytes for each value, so it never sees
//! the list of cities, and what it does see is limited.

use serde::de::IgnoredAny;
use toml_parser::Source;
use toml_parser::lexer::{Token, TokenKind};

use super::fault::{Defect, MAX_TOML_BYTES, MAX_TOML_PARTS, ReadError};
use super::{Level, Story, list};
use crate::Error;
use crate::realm::MAX_CITIES;
use crate::text::{excerpt, line_at};

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: String,
    intro: Option<String>,
    lesson: Option<String>,
    #[serde(rename = "cities")]
    _cities: Vec<IgnoredAny>,
}

/// Whether text is a `.toml` level, for one that is piped in or saved as `level.toml.txt`.
pub(super) fn is_toml(text: &str) -> bool {
    let sets_title = |line: &str| {
        line.trim_start()
            .strip_prefix("title")
            .is_some_and(|rest| rest.trim_start().starts_with('='))
    };
    text.contains('=') && text.contains('[') && text.lines().any(sets_title)
}

pub(super) fn read(text: &str) -> Result<Level, ReadError> {
    if text.trim().is_empty() {
        return Err(Error::NoCities.into());
    }
    let parts = Parts::of(text)?;
    let file: File = toml::from_str(&parts.rest).map_err(|error| {
        let span = error.span().filter(|span| span.end > 0);
        let offset = span.map(|span| parts.offset_in_file(span.start));
        misread(text, offset, error.message())
    })?;
    // The list reader sees the numbers as typed, so `12.000` and `12,500` get the same errors
    // everywhere.
    let mut level = Level::listed(
        "",
        list::read_numbers(&parts.cities, line_at(text, parts.cut.start))?,
    );
    if parts.rest.contains(char::REPLACEMENT_CHARACTER) {
        level
            .notes
            .push("some of its letters are lost, because it is not saved as UTF-8".to_owned());
    }
    let story = Story {
        title: file.title,
        intro: file.intro,
        lesson: file.lesson,
    };
    Ok(Level {
        story: story.cleaned(),
        is_authored: true,
        ..level
    })
}

/// A `.toml` level split into its list of cities and everything else.
#[derive(Default)]
struct Parts {
    /// The file's text with its list emptied to `cities = []`.
    rest: String,
    /// The text of the list of cities, without its comments.
    cities: String,
    /// The byte range of the file that the inside of the list took up.
    cut: std::ops::Range<usize>,
}

impl Parts {
    fn of(text: &str) -> Result<Self, ReadError> {
        let mut parts = Self::default();
        let mut tokens = Source::new(text).lex();
        let mut count = 0;
        let mut last_two = ["", ""];
        while let Some(token) = tokens.next() {
            let word = word(text, token);
            count += 1;
            if count > MAX_TOML_PARTS || parts.rest.len() + word.len() > MAX_TOML_BYTES {
                return Err(Defect::TomlTooLarge.into());
            }
            parts.rest.push_str(word);
            let [key, sign] = last_two;
            if (key.trim_matches(['"', '\'']), sign, word) == ("cities", "=", "[")
                && parts.cities.is_empty()
            {
                parts.take_cities(text, token, &mut tokens)?;
            }
            if token.kind() != TokenKind::Whitespace {
                last_two = [sign, word];
            }
        }
        Ok(parts)
    }

    /// Takes the tokens up to the bracket that closes `opening`.
    fn take_cities(
        &mut self,
        text: &str,
        opening: Token,
        tokens: &mut impl Iterator<Item = Token>,
    ) -> Result<(), ReadError> {
        self.cities.push('[');
        let mut depth = 1;
        let mut taxes = 0;
        let mut has_tax = false;
        let mut tax_end = 0;
        for token in tokens {
            let word = word(text, token);
            let span = token.span();
            let refuse = |reason: &str| Err(misread(text, Some(span.start()), reason));
            match token.kind() {
                TokenKind::Comment => continue,
                TokenKind::Whitespace => {
                    self.cities.push(' ');
                    continue;
                }
                TokenKind::Newline => {}
                TokenKind::LeftSquareBracket => depth += 1,
                TokenKind::RightSquareBracket => depth -= 1,
                TokenKind::Comma if has_tax => has_tax = false,
                TokenKind::Comma => return refuse("a tax is missing before a comma"),
                TokenKind::Equals
                | TokenKind::LeftCurlyBracket
                | TokenKind::RightCurlyBracket
                | TokenKind::Eof => break,
                // `8.0` is three tokens.
                _ if has_tax && span.start() != tax_end => {
                    if word.starts_with(char::is_alphabetic) {
                        break;
                    }
                    return refuse("a comma is missing between two taxes");
                }
                kind => {
                    if kind.encoding().is_some() {
                        list::lone_number(word)
                            .map_err(|cause| cause.at(line_at(text, span.start())))?;
                    }
                    taxes += usize::from(!has_tax);
                    has_tax = true;
                    tax_end = span.end();
                }
            }
            if taxes > MAX_CITIES {
                return Err(Error::TooManyCities.into());
            }
            self.cities.push_str(word);
            if depth == 0 {
                self.rest.push(']');
                self.cut = opening.span().end()..span.start();
                return Ok(());
            }
        }
        Err(misread(
            text,
            Some(opening.span().start()),
            "the list of cities must hold only taxes, and end in `]`",
        ))
    }

    fn offset_in_file(&self, offset: usize) -> usize {
        if offset < self.cut.start {
            offset
        } else {
            offset + self.cut.len()
        }
    }
}

fn word(text: &str, token: Token) -> &str {
    &text[token.span().start()..token.span().end()]
}

/// Builds a TOML error from `reason`, quoting the line at `offset`.
fn misread(text: &str, offset: Option<usize>, reason: &str) -> ReadError {
    let line = offset.map(|offset| line_at(text, offset));
    let shown = line.and_then(|line| text.lines().nth(line - 1));
    // Fences and no-break spaces come with text copied from the web, and the parser names neither.
    let reason = match shown.and_then(|line| line.split(['"', '\'', '#']).next()) {
        Some(code) if code.starts_with("```") => "a Markdown fence is no part of a level",
        Some(code) if code.contains('\u{a0}') => "a no-break space stands where a plain one must",
        _ => reason,
    };
    let context = shown.map_or_else(String::new, |text| {
        format!(", in `{}`", excerpt(text.trim(), 60))
    });
    ReadError {
        line,
        cause: Defect::Toml(format!("{}{context}", excerpt(reason.trim(), 160))),
    }
}
