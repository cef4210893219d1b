//! The errors in reading a level, whose messages say how to put each right.

use std::io::ErrorKind;

use crate::realm::{MAX_CITIES, MAX_TAX};
use crate::text::{excerpt, grouped, printable};

pub(super) const MAX_BYTES: usize = 32 << 20;
/// The numbers of a list or a sheet must start within this many rows.
pub(super) const MOST_ROWS: usize = 1_000;
/// The most tokens in a `.toml` level outside its list of cities. Each takes up to 500 bytes.
pub(super) const MAX_TOML_PARTS: usize = 100_000;
pub(super) const MAX_TOML_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Defect {
    #[error(
        "no such file, folder or level; give a file, an id from `lastwall levels`, `daily`, or \
         taxes such as 8,6,2,4,2"
    )]
    NotFound,
    #[error("cannot be read: {0}")]
    Unreadable(String),
    #[error("holds no level files, and no folders of them; they end in .txt, .csv, .json or .toml")]
    EmptyFolder,
    #[error("is a folder; name one level file in it")]
    Folder,
    #[error("is a file; this takes a folder of level files")]
    NotAFolder,
    #[error("names no date; write it as daily-2026-12-25")]
    Date,
    #[error("is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("is binary, not text; save the taxes as plain text or CSV, in UTF-8")]
    Binary,
    #[error("`{0}` is how a spreadsheet shows an error or a narrow cell; put the tax in its place")]
    SpoiltCell(Quote),
    #[error("`{0}` holds bytes that are not UTF-8; save the file as UTF-8")]
    NotUtf8(Quote),
    #[error("`{0}` may be a title or the first tax; put # before a title, or the tax alone")]
    TitleOrTax(Quote),
    #[error("`{0}` is no single number; a tax is a whole number from 1 to {MAX_TAX}")]
    NotOneNumber(Quote),
    #[error(
        "may be one realm or several, because `{0}` is a list among other numbers; put the same \
         separator between all the taxes of a realm"
    )]
    MixedSeparators(Quote),
    #[error(
        "`{0}` is not a number; a tax is a whole number from 1 to {MAX_TAX}, and a comment starts \
         with #"
    )]
    Word(Quote),
    #[error("no cities: `{0}` is text, and no taxes follow it; write them as 8 6 2 4 2")]
    OnlyText(Quote),
    #[error(
        "no taxes start within the limit of {} rows; remove the text above them",
        grouped(MOST_ROWS as u64)
    )]
    LateTaxes,
    #[error(
        "`{0}` may be a title above the header `{1}`, or that row may lack its tax; put # before \
         a title, or fill in the tax"
    )]
    TitleOrCity(Quote, Quote),
    #[error("`{0}` has no name, so it may be a header or a tax; name it, or put a header above it")]
    HeaderOrTax(Quote),
    #[error(
        "`{0}` may be a header, as pandas writes it; if so, put `tax` in place of the 0. A tax is \
         a whole number from 1 to {MAX_TAX}"
    )]
    NumberedHeader(Quote),
    #[error("`{0}` has no name above it, and is the sum of the taxes before it; name or remove it")]
    UnnamedTotal(u64),
    #[error("`{0}` is not a whole number; a tax is a whole number from 1 to {MAX_TAX}")]
    Fraction(Quote),
    #[error("`{0}` is out of range; a tax is a whole number from 1 to {MAX_TAX}")]
    Range(Quote),
    #[error(
        "`{0}` seems to hold a thousands separator; write one number in digits only, as 12500, \
         and put a plain space between two"
    )]
    Thousands(Quote),
    #[error(
        "`{0}` may be one number with a decimal comma, or two taxes; use whole numbers and one \
         kind of separator"
    )]
    DecimalComma(Quote),
    #[error("the count says {count} cities, but the list has {found}")]
    Count { count: u64, found: usize },
    #[error(
        "`{0}` may be the count of the numbers below it, or the first tax; \
         put the taxes on one line, or inside [ and ]"
    )]
    CountOrTax(u64),
    #[error(
        "cannot tell which of the columns {0} holds the taxes; head just one of them `tax`, or \
         keep only that column"
    )]
    Columns(String),
    #[error(
        "the row `{0}` has no tax in {column}; fill it in, or remove the row",
        column = .1.as_ref().map_or("its column".to_owned(), |header| format!("the column `{header}`"))
    )]
    NoTax(Quote, Option<Quote>),
    #[error(
        "the row `{0}` does not fit the table's columns; write numbers in digits only, and put \
         quotes around text that holds a separator"
    )]
    UnevenRow(Quote),
    #[error("a quote opens here and runs over other rows; close it, or remove it")]
    OpenQuote,
    #[error("a row may have at most {} cells", grouped(MAX_CITIES as u64))]
    LongRow,
    #[error(
        "`{0}` has no name, unlike the taxes above it, and is not their sum; name or remove it"
    )]
    NoName(u64),
    #[error("a second list starts here; keep only the list of taxes")]
    SecondList,
    #[error("the brackets do not enclose one whole list; write it as [8, 6, 2, 4, 2]")]
    Brackets,
    #[error("{0}; a level reads title = \"My Realm\" and cities = [8, 6, 2, 4, 2]")]
    Toml(String),
    #[error(
        "is larger than a .toml level may be: beside its list of cities, the limit is {} MiB and \
         {} words, marks and lines",
        MAX_TOML_BYTES >> 20,
        grouped(MAX_TOML_PARTS as u64)
    )]
    TomlTooLarge,
    #[error(transparent)]
    Realm(#[from] crate::Error),
    #[error(transparent)]
    Swap(#[from] crate::puzzle::SwapError),
}

/// A piece of a file, cut to a length that suits a message.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Quote(String);

impl From<&str> for Quote {
    fn from(text: &str) -> Self {
        Self(excerpt(text, 40))
    }
}

/// An error in a level's text, with its line where it has one.
#[derive(Clone, Debug)]
pub(super) struct ReadError {
    pub line: Option<usize>,
    pub cause: Defect,
}

impl Defect {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError {
            line: Some(line),
            cause: self,
        }
    }
}

impl<C: Into<Defect>> From<C> for ReadError {
    fn from(cause: C) -> Self {
        Self {
            line: None,
            cause: cause.into(),
        }
    }
}

impl From<std::io::Error> for Defect {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::NotFound,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

/// An error in loading a level, with the name of the file or argument that has it.
#[derive(Clone, Debug)]
pub(crate) struct LevelError {
    name: String,
    fault: ReadError,
}

impl LevelError {
    pub(super) fn new(name: &str, fault: impl Into<ReadError>) -> Self {
        Self {
            name: excerpt(name, 300),
            fault: fault.into(),
        }
    }

    /// Returns the line and the cause without the source's name, for where that is already shown.
    pub(crate) fn detail(&self) -> String {
        let ReadError { line, cause } = &self.fault;
        let place = line.map_or_else(String::new, |line| format!("line {line}: "));
        printable(&format!("{place}{cause}"))
    }
}

impl std::fmt::Display for LevelError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}", printable(&self.name), self.detail())
    }
}

impl std::error::Error for LevelError {}
