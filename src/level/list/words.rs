//! The words that say what a number is. A word that is not here shows in the note as a name.

use std::collections::HashMap;
use std::sync::LazyLock;

/// In the languages that spreadsheets are most often set to.
const TOTALS: &str = "total totals sum subtotal summe gesamt gesamtergebnis insgesamt totaal som \
                      totale somma somme suma soma summa totalt yhteensä razem celkem összesen \
                      toplam итого всего сумма разом σύνολο 合計 合计 总计 總計 합계 σ";
const FIGURES: &str = "average avg mean par mittelwert durchschnitt moyenne promedio среднее 平均";
const FILLERS: &str = "grand tax taxes gold";
/// No city has such a name, so the number beside one is no tax.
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
    /// `Taxation`, but also the city of Taxco.
    Prefix,
    /// `Tax (EUR)`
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

/// What a row that is no city may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Summary {
    Total,
    /// `Sum of all`, but also the city of Total Eclipse.
    LikeTotal,
    /// An average or par.
    Figure,
}

/// A map, since every row of a table is looked up. A filler stands for nothing.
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

/// `Level 3`
pub(super) fn is_numbered(text: &str) -> bool {
    let words = words(text).filter(|word| word.starts_with(char::is_alphabetic));
    words.last().is_some_and(|word| is_among(CAPTIONS, word))
}

/// The words of `Level 3` and `5 cities`, but not those of `Twin Cities 8`.
pub(super) fn is_caption(text: &str) -> bool {
    is_numbered(text) || words(text).next().is_some_and(|it| is_among(COUNTS, it))
}

/// Unlike the `x` or `?` that stands for a missing number.
pub(super) fn is_word(text: &str) -> bool {
    text.len() > 1 && text.contains(|c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)
}

/// A phrase such as `west to east`, whose words head no columns.
pub(super) fn is_prose(text: &str) -> bool {
    words(text).any(|word| is_among(PROSE, word))
}
