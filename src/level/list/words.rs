//! The words that mark a number as a tax, a total or part of a title. Any other word is a name.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The words for a total, in the languages that spreadsheets are most often set to.
const TOTALS: &str = "total totals sum subtotal summe gesamt gesamtergebnis insgesamt totaal som \
                      totale somma somme suma soma summa totalt yhteensä razem celkem összesen \
                      toplam итого всего сумма разом σύνολο 合計 合计 总计 總計 합계 σ";
const FIGURES: &str = "average avg mean par mittelwert durchschnitt moyenne promedio среднее 平均";
const FILLERS: &str = "grand tax taxes gold";
/// Words that a title numbers, as in `Level 3`. The number beside one is no tax.
const CAPTIONS: &str = "level realm test case chapter version week day exercise problem project \
                        puzzle homework lesson task seed year";
const COUNTS: &str = "cities towns taxes numbers values count number";
const PROSE: &str = "of the to from for and";
const MOST_WORDS: usize = 20;

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).take(MOST_WORDS)
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ')
        .any(|listed| listed.eq_ignore_ascii_case(word))
}

/// How surely a header marks the taxes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tax {
    No,
    /// The header only starts with the letters, as `Taxation` does, but also the city of Taxco.
    Prefix,
    /// The header has `tax` as its first word of several, as in `Tax (EUR)`.
    FirstWord,
    Alone,
}

pub(super) fn tax(header: &str) -> Tax {
    let mut words = words(header);
    match (words.next().map(str::to_lowercase).as_deref(), words.next()) {
        (Some("tax" | "taxes"), None) => Tax::Alone,
        (Some("tax" | "taxes"), _) => Tax::FirstWord,
        (Some(word), _) if word.starts_with("tax") => Tax::Prefix,
        _ => Tax::No,
    }
}

/// The kind of row that sums up the cities, as told by its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Summary {
    Total,
    /// The name has a word for a total among others, as `Sum of all` and Total Eclipse do.
    LikeTotal,
    /// The row holds an average, or par (the best score).
    Figure,
}

/// Maps each word of a total or an average to its kind, and each filler word to `None`.
static SUMMARIES: LazyLock<HashMap<&str, Option<Summary>>> = LazyLock::new(|| {
    let all = |list: &'static str, kind| list.split(' ').map(move |word| (word, kind));
    let known = all(TOTALS, Some(Summary::Total)).chain(all(FIGURES, Some(Summary::Figure)));
    known.chain(all(FILLERS, None)).collect()
});

pub(super) fn summary(name: &str) -> Option<Summary> {
    let words = words(name).filter(|word| !word.starts_with(char::is_numeric));
    let kinds = words.map(|word| SUMMARIES.get(word.to_lowercase().as_str()).copied());
    let mut kinds = kinds
        .filter(|&kind| kind != Some(None))
        .map(Option::flatten);
    let first = kinds.next()?;
    let Some(second) = kinds.next() else {
        return first;
    };
    let mut all = [first, second].into_iter().chain(kinds);
    all.any(|kind| kind == Some(Summary::Total))
        .then_some(Summary::LikeTotal)
}

/// Whether the last word is one that a title numbers, as in `Level 3`.
pub(super) fn is_numbered(text: &str) -> bool {
    let words = words(text).filter(|word| word.starts_with(char::is_alphabetic));
    words.last().is_some_and(|word| is_among(CAPTIONS, word))
}

/// Whether the words are a title's, as in `Level 3` and `5 cities`, but not `Twin Cities 8`.
pub(super) fn is_caption(text: &str) -> bool {
    is_numbered(text)
        || words(text)
            .next()
            .is_some_and(|word| is_among(COUNTS, word))
}

/// Whether the text is a word, unlike the `x` or `?` that stands for a missing number.
pub(super) fn is_word(text: &str) -> bool {
    text.len() > 1 && text.contains(|c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)
}

/// Whether the text has a linking word, as the phrase `west to east` does.
pub(super) fn is_prose(text: &str) -> bool {
    words(text).any(|word| is_among(PROSE, word))
}
