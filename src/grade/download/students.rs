//! Groups a class's entries by who sent them.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::DateTime;

use super::gradescope;
use super::layout::Entry;
use super::members::Member;
use super::systems::Label;
use crate::text::joined;

/// One row of the sheet, or one for each member of a team.
pub(crate) struct Student {
    /// Never empty.
    pub people: Vec<Person>,
    /// Those of the attempt that counts, with the likeliest to hold the program first. Never empty.
    pub uploads: Vec<Upload>,
    pub is_late: bool,
    pub wants_feedback_in_a_folder: bool,
    /// Which attempt counts, if there were several.
    pub(in crate::grade) attempt: Option<String>,
}

/// Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Person {
    pub name: String,
    pub id: String,
}

/// One entry of the download.
pub(crate) struct Upload {
    /// As in the download, without a file's extension.
    pub name: String,
    pub(in crate::grade) is_one_file: bool,
    pub(in crate::grade) holds_work: bool,
    /// Each path begins with the student's own name for the upload, where that is known.
    pub(in crate::grade) members: Vec<Member>,
}

impl Student {
    pub(crate) fn name(&self) -> &str {
        &self.uploads[0].name
    }

    pub(crate) fn answers_to(&self, text: &str) -> bool {
        let is_named = |it: &Person| it.name.contains(text) || it.id.contains(text);
        self.uploads.iter().any(|it| it.name.contains(text)) || self.people.iter().any(is_named)
    }
}

struct Sent {
    entry: Entry,
    label: Option<Label>,
}

/// Entries with the same sender are one student's.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Sender {
    people: Vec<Person>,
    /// Tells apart those who have no id.
    key: String,
}

pub(super) fn of(entries: Vec<Entry>, program: &str, notes: &mut Vec<String>) -> Vec<Student> {
    let (metadata, entries): (Vec<Entry>, Vec<Entry>) = entries
        .into_iter()
        .partition(|it| it.name == gradescope::METADATA);
    let mut submitters = submitters(&metadata, notes);
    let mut by_sender: BTreeMap<Sender, Vec<Sent>> = BTreeMap::new();
    for (index, sent) in labelled(entries).into_iter().enumerate() {
        let name = &sent.entry.name;
        if sent.label.is_none() && !sent.entry.can_be_a_student(program) {
            notes.push(why_passed_over(&sent.entry));
            continue;
        }
        let listed = submitters.remove(name).filter(|it| !it.is_empty());
        let people = listed.unwrap_or_else(|| vec![person(sent.label.as_ref())]);
        let key = match &sent.label {
            _ if people.iter().all(|it| !it.id.is_empty()) => String::new(),
            Some(label) => label.key.clone(),
            None => format!("entry {index}"),
        };
        by_sender
            .entry(Sender { people, key })
            .or_default()
            .push(sent);
    }
    for (name, people) in submitters.into_iter().filter(|it| !it.1.is_empty()) {
        let sender = Sender {
            people,
            key: name.clone(),
        };
        let entry = Entry {
            name,
            members: Vec::new(),
        };
        by_sender.insert(sender, vec![Sent { entry, label: None }]);
    }
    let student = |(sender, sent): (Sender, Vec<Sent>)| student(sender.people, sent, program);
    let mut students = Vec::from_iter(by_sender.into_iter().map(student));
    students.sort_by(|a, b| a.name().cmp(b.name()));
    students
}

fn submitters(metadata: &[Entry], notes: &mut Vec<String>) -> BTreeMap<String, Vec<Person>> {
    let mut submitters = BTreeMap::new();
    for file in metadata.iter().filter_map(Entry::file) {
        match gradescope::submitters(file) {
            Ok(listed) => submitters.extend(listed),
            Err(why) => notes.push(format!("{} gives no names or ids: {why}", file.name())),
        }
    }
    submitters
}

fn person(label: Option<&Label>) -> Person {
    label.map_or_else(Person::default, |label| Person {
        name: label.name.clone(),
        id: label.id.clone(),
    })
}

fn why_passed_over(entry: &Entry) -> String {
    let what = if entry.is_link() {
        "a link or a special file"
    } else if entry.name.starts_with('.') {
        "hidden"
    } else {
        "no archive, folder or source file"
    };
    format!("{} is {what}, and gets no row", entry.name)
}

fn labelled(entries: Vec<Entry>) -> Vec<Sent> {
    let with_label = |entry: Entry| Sent {
        label: Label::of(&entry.name),
        entry,
    };
    let mut all = Vec::from_iter(entries.into_iter().map(with_label));
    drop_title(all.iter_mut().filter_map(|it| it.label.as_mut()));

    // A number that two names share, such as a year, only looks like an id.
    let mut names: BTreeMap<(&str, String), BTreeSet<String>> = BTreeMap::new();
    let number = |label: &Label| (label.system.name, label.id.clone());
    for label in all.iter().filter_map(|it| it.label.as_ref()) {
        names
            .entry(number(label))
            .or_default()
            .insert(label.name.clone());
    }
    for label in all.iter_mut().filter_map(|it| it.label.as_mut()) {
        if names[&number(label)].len() > 1 {
            label.key = std::mem::take(&mut label.id);
        }
    }
    all
}

/// Both a title and an id may hold `_`, so the title is what all of them begin with.
fn drop_title<'a>(labels: impl Iterator<Item = &'a mut Label>) {
    let labels = Vec::from_iter(labels.filter(|it| it.has_title));
    let Some(first) = labels.first().map(|it| it.id.clone()) else {
        return;
    };
    let mut titles = first.rmatch_indices('_').map(|(end, _)| &first[..=end]);
    let title = titles.find(|title| labels.iter().all(|it| it.id.starts_with(title)));
    for label in labels {
        let own_title = label.id.find('_').map_or(0, |end| end + 1);
        label.id.drain(..title.map_or(own_title, str::len));
    }
}

fn student(people: Vec<Person>, mut sent: Vec<Sent>, program: &str) -> Student {
    let attempt = keep_last_attempt(&mut sent, program);
    let mut labels = sent.iter().filter_map(|it| it.label.as_ref());
    let is_late = labels.clone().any(|it| it.is_late);
    let wants_feedback_in_a_folder = labels.any(|it| it.system.wants_feedback_in_a_folder);
    let mut uploads = Vec::from_iter(sent.into_iter().map(|it| upload(it, program)));
    uploads.sort_by_key(|it| !it.holds_work);
    Student {
        people,
        uploads,
        is_late,
        wants_feedback_in_a_folder,
        attempt,
    }
}

/// Returns a note if there were several. A report that is sent later does not displace the program.
fn keep_last_attempt(sent: &mut Vec<Sent>, program: &str) -> Option<String> {
    let time = |it: &Sent| it.label.as_ref()?.time;
    let times: BTreeSet<DateTime> = sent.iter().map(time).collect::<Option<_>>()?;
    if times.len() < 2 {
        return None;
    }
    let last = sent
        .iter()
        .max_by_key(|it| (it.entry.holds_work_when_opened(program), time(it)));
    let last = time(last?)?;
    sent.retain(|it| time(it) == Some(last));
    let shown = |time: &DateTime| time.strftime("%Y-%m-%d %H:%M").to_string();
    let others = times.iter().filter(|&&it| it != last);
    let which = if times.last() == Some(&last) {
        "last"
    } else {
        "last with a program"
    };
    Some(format!(
        "of {} attempts, the {which} counts: that of {}, and not {}",
        times.len(),
        shown(&last),
        joined(others.map(shown), ", ")
    ))
}

fn upload(Sent { entry, label }: Sent, program: &str) -> Upload {
    let name = entry.stem().to_owned();
    let is_one_file = entry.file().is_some();
    let holds_work = entry.holds_work(program);
    let mut members = entry.members;
    if let Some(original) = label.and_then(|it| it.original) {
        members
            .iter_mut()
            .for_each(|it| it.path[0].clone_from(&original));
    }
    Upload {
        name,
        is_one_file,
        holds_work,
        members,
    }
}
