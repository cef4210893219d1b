//! How each learning system names what a student has sent.

use std::sync::LazyLock;

use jiff::civil::DateTime;
use regex_lite::{Captures, Regex};

pub(super) struct System {
    pub name: &'static str,
    /// Its groups are `name`, `id`, `late`, `time` and `original`, which is the student's own name
    /// for a file. Where a title leads the id, the two are `title_and_id`. Entries that agree in
    /// `name`, the id and `key` are one student's.
    pattern: &'static str,
    /// For `strptime`, once hours and minutes have a colon between them.
    time_formats: &'static [&'static str],
    /// Whether it takes feedback back as `STUDENT/feedback.txt`.
    pub wants_feedback_in_a_folder: bool,
}

/// The first that fits is taken, so the loosest comes last.
static SYSTEMS: [System; 5] = [
    System {
        name: "Moodle",
        pattern: r"(?<name>.*?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<original>.+)?)?",
        time_formats: &[],
        wants_feedback_in_a_folder: true,
    },
    System {
        name: "Blackboard",
        pattern: r"(?<title_and_id>.+?_.+?)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:_(?<original>.+)|\.txt)",
        time_formats: &["%Y-%m-%d-%H-%M-%S"],
        wants_feedback_in_a_folder: false,
    },
    System {
        name: "Brightspace",
        pattern: r"(?<id>\d+)-\d+ ?- (?<name>.+?) ?- (?<time>[^-]*\d{4}[^-]*?)(?: - (?<original>.+))?",
        time_formats: &[
            "%b %d, %Y %I:%M %p",
            "%B %d, %Y %I:%M %p",
            "%d %B, %Y %I:%M %p",
        ],
        wants_feedback_in_a_folder: false,
    },
    System {
        name: "Gradescope",
        pattern: r"submission_(?<key>\d+)(?:\.\w+)?",
        time_formats: &[],
        wants_feedback_in_a_folder: false,
    },
    System {
        name: "Canvas",
        pattern: r"(?<name>.*?)(?<late>_LATE|_late)?_(?<id>[1-9]\d+)_(?:\d+_(?<original>.+)|(?:text|link)\.html)",
        time_formats: &[],
        wants_feedback_in_a_folder: false,
    },
];

/// What an entry's name says.
pub(super) struct Label {
    pub system: &'static System,
    pub name: String,
    pub id: String,
    /// Whether `id` still begins with the assignment's title.
    pub has_title: bool,
    pub key: String,
    pub is_late: bool,
    pub time: Option<DateTime>,
    pub original: Option<String>,
}

impl Label {
    pub(super) fn of(entry: &str) -> Option<Self> {
        static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
            let whole = |system: &System| regex(&format!("(?s)^{}$", system.pattern));
            SYSTEMS.iter().map(whole).collect()
        });
        let mut systems = SYSTEMS.iter().zip(&*PATTERNS);
        systems.find_map(|(system, pattern)| Some(Self::read(system, &pattern.captures(entry)?)))
    }

    fn read(system: &'static System, groups: &Captures<'_>) -> Self {
        let group = |name: &str| groups.name(name).map(|it| it.as_str().to_owned());
        Self {
            system,
            name: group("name").unwrap_or_default(),
            id: group("id").or(group("title_and_id")).unwrap_or_default(),
            has_title: group("title_and_id").is_some(),
            key: group("key").unwrap_or_default(),
            is_late: group("late").is_some(),
            time: group("time").and_then(|it| system.time(&it)),
            original: group("original"),
        }
    }
}

impl System {
    fn time(&self, text: &str) -> Option<DateTime> {
        // A file's name cannot hold a colon, so 9:00 comes as 900 or 9_00.
        static CLOCK: LazyLock<Regex> = LazyLock::new(|| regex(r"_?(\d\d)\W([AP]M)$"));
        let text = CLOCK.replace(text, ":$1 $2");
        let mut formats = self.time_formats.iter();
        formats.find_map(|format| DateTime::strptime(format, &*text).ok())
    }
}

/// A file's name as it was before a browser, a file manager or Canvas marked it as a second one.
pub(in crate::grade) fn without_copy_mark(name: &str) -> String {
    static MARK: LazyLock<Regex> =
        LazyLock::new(|| regex(r"(?i)(?: ?\(\d+\)|[- ]\d+|(?: -)? copy)+(\.[^.]*)?$"));
    MARK.replace(name, "$1").into_owned()
}

pub(in crate::grade) fn is_named_as(name: &str, program: &str) -> bool {
    name == program || without_copy_mark(name).eq_ignore_ascii_case(program)
}

/// For a pattern in the source, which the tests compile.
pub(in crate::grade) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
