//! Reads the names that each learning system gives to what students have sent.

use std::collections::HashMap;
use std::sync::LazyLock;

use jiff::civil::DateTime;
use regex_lite::Regex;

use super::entry::Entry;
use crate::text::regex;

pub(super) const GRADESCOPE_METADATA: &str = "submission_metadata.yml";

/// The learning system, or other convention, that has named the entries of a download.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum System {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
    Gradescope,
    // Students have named their own archives `EID_LASTNAME_FIRSTNAME`.
    Eid,
    Plain,
}

/// The forms of each system's names. The groups are the fields of `Label`.
#[rustfmt::skip]
const FORMS: [(System, &str); 6] = [
    (System::Canvas, r"(?<late>LATE_)?anon_(?<id>[[:alnum:]]+)_(?:(?<mark>\d+)_(?<original>.+)|(?:text|link)\.html)"),
    (System::Canvas, r"(?<name>.*?)(?<late>_LATE|_late)?_(?<id>[1-9]\d+)_(?:(?<mark>\d+)_(?<original>.+)|(?:text|link)\.html)"),
    (System::Moodle, r"(?<name>.*?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<original>.+)?)?"),
    // An id is certain only if it follows the first `_`, since both it and the title may hold one.
    (System::Blackboard, r"(?<key>[^_]+_(?:(?<id>[^_]+)|.+?))_(?<mark>[^_]+)_(?<date>\d{4}(?:-\d\d){5})(?:_(?<original>.+)|\.txt)"),
    (System::Brightspace, r"(?<id>\d+)-(?<key>\d+) ?- (?<name>.+?) ?- (?<date>(?:[^-]|-\S)*\d{4}(?:[^-]|-\S)*?)(?: - (?<original>.+))?"),
    (System::Gradescope, r"submission_\d+(?:\.\w+)?"),
];

/// What the name of an entry says about it. A field is empty if the name does not give it.
#[derive(Default)]
pub(super) struct Label {
    pub name: String,
    pub id: String,
    /// The part that names the assignment, so that two assignments do not pass for attempts.
    pub key: String,
    /// Canvas's number for the file, or Blackboard's word for "attempt". It serves only to check
    /// that the names come from that system.
    mark: String,
    pub is_late: bool,
    pub date: String,
    /// The student's own name for the file.
    pub original: String,
}

impl System {
    /// Reads the name of an entry, if it has this system's form.
    pub(super) fn label(self, entry: &Entry) -> Option<Label> {
        static PATTERNS: LazyLock<[(System, Regex); 6]> =
            LazyLock::new(|| FORMS.map(|(system, form)| (system, regex(&format!("(?s)^{form}$")))));
        let mut patterns = PATTERNS.iter().filter(|(system, _)| *system == self);
        let groups = patterns.find_map(|(_, pattern)| pattern.captures(&entry.name))?;
        let group = |name| groups.name(name).map_or("", |group| group.as_str());
        Some(Label {
            name: group("name").into(),
            id: group("id").into(),
            key: group("key").into(),
            mark: group("mark").into(),
            is_late: !group("late").is_empty(),
            date: group("date").into(),
            original: group("original").into(),
        })
    }

    /// Whether most of the entries that can be students have this system's form of name. If none
    /// can be a student, one entry with that form is enough.
    pub(super) fn names_most(self, entries: &[Entry], program: &str) -> bool {
        let named = entries.iter().filter(|entry| self.label(entry).is_some());
        let count = |entry: &Entry| usize::from(entry.can_be_a_student(program));
        match entries.iter().map(count).sum() {
            0 => named.count() > 0,
            all => 2 * named.map(count).sum::<usize>() > all,
        }
    }

    /// Whether the entries with this system's form of name agree with each other. Names that people
    /// choose, such as `hw3_2026_10_ada.zip`, can have the form by chance, but seldom agree.
    pub(super) fn agrees_with(self, entries: &[Entry]) -> bool {
        let with_stem = |entry| Some((self.label(entry)?, Entry::stem(entry)));
        let (labels, stems): (Vec<_>, Vec<_>) = entries.iter().filter_map(with_stem).unzip();
        let all = || labels.iter();
        let ids_have_one_name = is_one_each(all().map(|label| (&*label.id, &*label.name)));
        let mut names = Vec::from_iter(all().map(|label| &label.name));
        names.sort();
        // If over three quarters have one name, it is likelier the assignment's than a person's.
        let is_rare = |same: &[&String]| same[0].is_empty() || 4 * same.len() <= 3 * names.len();
        let names_vary = names.chunk_by(PartialEq::eq).all(is_rare);
        match self {
            Self::Canvas => {
                let files = all().map(|label| &*label.mark).zip(stems);
                ids_have_one_name && names_vary && is_one_each(files)
            }
            Self::Blackboard => {
                // Any word may stand for `attempt`, so it takes a receipt to vouch for another.
                let vouches = |label: &Label| label.mark == "attempt" || label.original.is_empty();
                all().all(|label| label.mark == labels[0].mark) && all().any(vouches)
            }
            Self::Brightspace => {
                ids_have_one_name && (names_vary || all().any(|label| label.time().is_some()))
            }
            Self::Gradescope => entries.iter().any(|file| file.name == GRADESCOPE_METADATA),
            Self::Moodle | Self::Eid | Self::Plain => true,
        }
    }
}

/// Whether each key that is not empty comes with only one value.
fn is_one_each<'a>(mut pairs: impl Iterator<Item = (&'a str, &'a str)>) -> bool {
    let mut values = HashMap::new();
    pairs.all(|(key, value)| key.is_empty() || *values.entry(key).or_insert(value) == value)
}

impl Label {
    /// Reads the date, if it is in Blackboard's form or in one of Brightspace's English ones.
    pub(super) fn time(&self) -> Option<DateTime> {
        // A file's name cannot hold a colon, so 9:00 comes as 900 or 9_00.
        static CLOCK: LazyLock<Regex> = LazyLock::new(|| regex(r"_?(\d\d)\W([AP]M)$"));
        let date = CLOCK.replace(&self.date, ":$1 $2").replace(',', "");
        let read = |format: &str| DateTime::strptime(format, &date).ok();
        let mut days = ["%b %d", "%B %d", "%d %b", "%d %B"].into_iter();
        read("%Y-%m-%d-%H-%M-%S").or(days.find_map(|day| read(&format!("{day} %Y %I:%M %p"))))
    }
}

/// Returns a file's name as it was before a browser, a file manager or Canvas marked it as a copy.
pub(in crate::grade) fn without_copy_mark(name: &str) -> String {
    const UUID: &str = r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}";
    static MARK: LazyLock<Regex> = LazyLock::new(|| {
        regex(&format!(
            r"(?i)(?: ?\(\d+\)|-{UUID}|[- ]\d+|(?: -)? copy)+(\.[^.]*)?$"
        ))
    });
    MARK.replace(name, "$1").into_owned()
}

pub(in crate::grade) fn is_named_as(name: &str, program: &str) -> bool {
    name == program || without_copy_mark(name).eq_ignore_ascii_case(program)
}
