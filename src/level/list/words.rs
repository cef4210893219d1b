//! The words that say what a number is. A word that is not here costs a note, never a tax.

use std::collections::BTreeSet;
use std::sync::LazyLock;

/// A set, since every row of a table is looked up.
type Words = LazyLock<BTreeSet<&'static str>>;

/// In the languages that spreadsheets are most often set to.
static TOTAL: Words = LazyLock::new(|| {
    "total totals sum subtotal summe gesamt gesamtergebnis insgesamt totaal som totale somma \
     somme suma soma summa totalt yhteensä razem celkem összesen toplam итого всего сумма разом \
     σύνολο 合計 合计 总计 總計 합계 σ"
        .split(' ')
        .collect()
});
static NUMBERING: Words = LazyLock::new(|| {
    "level realm test case chapter version week day exercise problem project puzzle homework \
     lesson task seed page year cities count n"
        .split(' ')
        .collect()
});
static COUNTED: Words = LazyLock::new(|| ["cities", "towns", "taxes", "numbers", "values"].into());

fn is_among(words: &Words, word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    words.contains(word.to_lowercase().as_str())
}

pub(super) fn is_tax(cell: &str) -> bool {
    let cell = cell.trim_end_matches(':');
    cell.eq_ignore_ascii_case("tax") || cell.eq_ignore_ascii_case("taxes")
}

/// `Total` or `Grand total:`, and nothing that could be a city's name.
pub(super) fn is_total(cell: &str) -> bool {
    let cell = match cell.split_at_checked("grand ".len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case("grand ") => rest,
        _ => cell,
    };
    cell.len() < 30 && is_among(&TOTAL, cell)
}

/// `Total tax`, but also `Total Eclipse`.
pub(super) fn mentions_total(cell: &str) -> bool {
    cell.split_whitespace().any(is_total)
}

/// A word that makes the number after it part of a title: `Level 3`.
pub(super) fn is_numbering(word: &str) -> bool {
    is_among(&NUMBERING, word)
}

/// A word that makes the number before it part of a title: `5 cities`.
pub(super) fn is_counted(word: &str) -> bool {
    is_among(&COUNTED, word)
}

pub(super) fn is_year(number: u64) -> bool {
    (1900..=2100).contains(&number)
}
