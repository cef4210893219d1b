//! Groups a class's entries by who sent them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use jiff::civil::DateTime;
use regex_lite::Regex;

use super::entry::Entry;
use super::layout::may_be_a_class;
use super::members::{Member, is_hidden};
use super::people::{self, Person};
use super::systems::{GRADESCOPE_METADATA, Label, System, without_copy_mark};
use crate::text::{joined, regex};

/// The sender of some uploads, who gets one row of the sheet, or one for each member of a team.
pub(crate) struct Student {
    /// The person, or the members of the team. There is at least one.
    pub people: Vec<Person>,
    /// The uploads that count, with those that hold work first. There is at least one.
    pub uploads: Vec<Upload>,
    pub is_late: bool,
    pub wants_feedback_in_a_folder: bool,
    /// Remarks for the row that do not bear on its score, such as which attempt counts.
    pub notes: Vec<String>,
}

/// One entry of the download.
pub(crate) struct Upload {
    /// The entry's name, without a file's extension.
    pub name: String,
    pub(in crate::grade) is_one_file: bool,
    pub(in crate::grade) holds_work: bool,
    /// The files, under the student's own name for the upload where that is known.
    pub(in crate::grade) members: Vec<Member>,
}

impl Student {
    pub(crate) fn name(&self) -> &str {
        &self.uploads[0].name
    }

    /// Whether `text` is part of the student's name or id, or of an upload's name, ignoring case.
    pub(crate) fn answers_to(&self, text: &str) -> bool {
        let people = self.people.iter().flat_map(|who| [&who.name, &who.id]);
        let mut names = people.chain(self.uploads.iter().map(|upload| &upload.name));
        names.any(|name| name.to_lowercase().contains(&text.to_lowercase()))
    }
}

type Sent = (Entry, Label);

pub(super) fn of(
    entries: Vec<Entry>,
    system: System,
    program: &str,
    notes: &mut Vec<String>,
) -> Vec<Student> {
    let mut teams = BTreeMap::new();
    let mut by_sender: BTreeMap<_, Vec<Sent>> = BTreeMap::new();
    let mut alone = Vec::new();
    let mut doubtful = Vec::new();
    for entry in entries {
        let is_metadata = system == System::Gradescope && entry.name == GRADESCOPE_METADATA;
        match (system.label(&entry), entry.file()) {
            (Some(_), _) if system == System::Gradescope => alone.push(entry),
            (Some(label), _) => {
                let sender = [&label.key, &label.id, &label.name].map(String::clone);
                by_sender.entry(sender).or_default().push((entry, label));
            }
            (None, Some(file)) if is_metadata => match people::in_metadata(file) {
                Ok(listed) => teams.extend(listed),
                Err(why) => notes.push(format!("{} gives no names or ids: {why}", entry.name)),
            },
            (None, _) if entry.can_be_a_student(program) => {
                doubtful.extend(may_be_a_class(&entry, program).then(|| entry.name.clone()));
                alone.push(entry);
            }
            (None, _) => notes.push(why_passed_over(&entry)),
        }
    }
    if !doubtful.is_empty() {
        notes.push(format!(
            "each of these has several parts, and is taken for one student: {}. If one holds \
             several students, move them up beside the others",
            doubtful.join(", ")
        ));
    }
    let mut students = Vec::new();
    let mut add = |people, sent| students.push(student(people, sent, system, program));
    for sent in by_sender.into_values() {
        add(vec![sender(&sent, system)], sent);
    }
    for entry in alone {
        let person = (system == System::Eid).then(|| by_eid(&entry)).flatten();
        let team = teams.remove(&entry.name);
        let people = team.unwrap_or(vec![person.unwrap_or_default()]);
        add(people, vec![(entry, Label::default())]);
    }
    // Students whom Gradescope lists get a row even if their folder is missing.
    for (name, team) in teams {
        let members = Vec::new();
        add(team, vec![(Entry { name, members }, Label::default())]);
    }
    students.sort_by(|a, b| a.name().cmp(b.name()));
    students
}

fn sender(sent: &[Sent], system: System) -> Person {
    let is_receipt = |(_, label): &&Sent| system == System::Blackboard && label.original.is_empty();
    let mut receipts = sent.iter().filter(is_receipt);
    let stated = receipts.find_map(|(entry, _)| people::in_receipt(entry.file()?));
    let (_, label) = &sent[0];
    stated.unwrap_or(Person {
        name: label.name.clone(),
        id: label.id.clone(),
    })
}

/// Reads `EID_LASTNAME_FIRSTNAME`. Students type it themselves, so it never joins two entries.
fn by_eid(entry: &Entry) -> Option<Person> {
    static FORM: LazyLock<Regex> = LazyLock::new(|| regex(r"^([[:alnum:]]+)_(\D+_\D+)$"));
    let stem = without_copy_mark(entry.stem());
    let (_, groups) = FORM.captures(&stem)?.extract();
    let [id, name] = groups.map(|group| group.replace('_', " "));
    Some(Person { name, id })
}

fn why_passed_over(entry: &Entry) -> String {
    let what = if entry.is_link() {
        "a link or a special file"
    } else if is_hidden(&entry.name) {
        "hidden"
    } else {
        "no archive, folder or source file"
    };
    format!("{} is {what}, and gets no row", entry.name)
}

fn student(people: Vec<Person>, mut sent: Vec<Sent>, system: System, program: &str) -> Student {
    let mut notes = Vec::from_iter(keep_last_attempt(&mut sent, program));
    let mut members = sent.iter().flat_map(|(entry, _)| entry.unpacked());
    if members.any(|member| !member.is_unicode && !member.path.concat().is_ascii()) {
        notes.push("a file's name is not UTF-8, so it may be shown with wrong letters".into());
    }
    let is_late = sent.iter().any(|(_, label)| label.is_late);
    let has_attempts = sent.iter().any(|(_, label)| label.date != sent[0].1.date);
    let uploads = sent.into_iter();
    let mut uploads = Vec::from_iter(uploads.map(|sent| upload(sent, has_attempts, program)));
    uploads.sort_by_key(|upload| !upload.holds_work);
    Student {
        people,
        uploads,
        is_late,
        wants_feedback_in_a_folder: system == System::Moodle,
        notes,
    }
}

/// Keeps only the last attempt that holds work, or else the very last, and returns a note that says
/// so. If any date cannot be read, all attempts are kept.
fn keep_last_attempt(sent: &mut Vec<Sent>, program: &str) -> Option<String> {
    let time = |(_, label): &Sent| label.time();
    let times: BTreeSet<DateTime> = sent.iter().map(time).collect::<Option<_>>()?;
    if times.len() < 2 {
        return None;
    }
    let holds_work = |(entry, _): &Sent| entry.unpacked().iter().any(|file| file.is_work(program));
    let ranks = sent.iter().map(|sent| (holds_work(sent), time(sent)));
    let last = ranks.max()?.1?;
    sent.retain(|sent| time(sent) == Some(last));
    let shown = |time: &DateTime| time.strftime("%Y-%m-%d %H:%M").to_string();
    let others = times.iter().filter(|&&time| time != last);
    let is_latest = times.last() == Some(&last);
    Some(format!(
        "of {} attempts, the last{} counts: that of {}, and not {}",
        times.len(),
        if is_latest { "" } else { " with a program" },
        shown(&last),
        joined(others.map(shown), ", ")
    ))
}

/// Makes an upload. With several attempts, each gets a folder so that their files are not mixed.
fn upload((mut entry, label): Sent, has_attempts: bool, program: &str) -> Upload {
    let name = entry.stem().to_owned();
    let is_one_file = entry.file().is_some();
    let holds_work = entry.holds_work(program);
    for member in &mut entry.members {
        if !label.original.is_empty() {
            member.path[0].clone_from(&label.original);
        }
        if has_attempts {
            member.path.insert(0, label.date.clone());
        }
    }
    Upload {
        name,
        is_one_file,
        holds_work,
        members: entry.members,
    }
}
