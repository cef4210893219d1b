//! Finds the class in a download, which may wrap it in folders and archives.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::bail;

use super::archive::{is_archive, stem};
use super::members::{Budget, Content, Member, is_hidden};
use super::systems::{Label, is_named_as};

const MOST_WRAPPERS: usize = 8;
/// With these, one student tells the parts and versions of their work apart.
const WORDS_FOR_PARTS: &[&str] = &[
    "backup", "bak", "bin", "build", "code", "copy", "draft", "final", "include", "lib", "main",
    "new", "old", "original", "out", "report", "solution", "source", "src", "starter", "target",
    "test", "tests", "v", "version",
];

/// A file or a folder, seen from the folder that holds it.
#[derive(Clone)]
pub(super) struct Entry {
    pub name: String,
    /// Each path begins with `name`.
    pub members: Vec<Member>,
}

impl Entry {
    pub(super) fn file(&self) -> Option<&Member> {
        let only = self.members.first().filter(|_| self.members.len() == 1)?;
        (only.path.len() == 1 && only.is_file()).then_some(only)
    }

    pub(super) fn is_link(&self) -> bool {
        let is_link = |it: &Member| it.path.len() == 1 && matches!(it.content, Content::Link);
        self.members.iter().all(is_link)
    }

    pub(super) fn is_folder(&self) -> bool {
        self.file().is_none() && !self.is_link()
    }

    /// The name without a file's extension.
    pub(super) fn stem(&self) -> &str {
        self.file().map_or(&self.name, |_| stem(&self.name))
    }

    /// Whether it is a source file or an archive, or a folder with one.
    pub(super) fn holds_work(&self, program: &str) -> bool {
        let is_work = |it: &Member| it.is_source(program) || it.is_file() && is_archive(it.name());
        self.members.iter().any(is_work)
    }

    /// As `holds_work`, but an archive that opens counts only for the work in it.
    pub(super) fn holds_work_when_opened(&self, program: &str) -> bool {
        let mut budget = Budget::for_a_student();
        self.members.iter().any(|member| {
            if !member.is_file() || !is_archive(member.name()) {
                return member.is_source(program);
            }
            let inside = member.unpack(&mut budget).map(entries).ok();
            inside.is_none_or(|all| all.iter().any(|it| it.holds_work(program)))
        })
    }

    /// Whether it is a student's even though no system has named it.
    pub(super) fn can_be_a_student(&self, program: &str) -> bool {
        !is_hidden(&self.name) && (self.is_folder() || self.holds_work(program))
    }

    fn is_labelled(&self) -> bool {
        Label::of(&self.name).is_some()
    }

    /// Of a folder. Nothing is in a file.
    fn children(&self) -> Vec<Self> {
        let inside = self.members.iter().filter(|it| it.path.len() > 1);
        entries(inside.map(|member| Member {
            path: member.path[1..].to_vec(),
            content: member.content.clone(),
        }))
    }

    /// Of a folder, or of an archive that opens.
    fn contents(&self, budget: &mut Budget) -> Vec<Self> {
        match self.file().filter(|it| is_archive(it.name())) {
            Some(archive) => entries(archive.unpack(budget).unwrap_or_default()),
            None => self.children(),
        }
    }
}

fn entries(members: impl IntoIterator<Item = Member>) -> Vec<Entry> {
    // An archive can hold a file and a folder of one name.
    let mut grouped: BTreeMap<(String, bool), Vec<Member>> = BTreeMap::new();
    for member in members {
        let is_file = member.path.len() == 1 && member.is_file();
        let key = (member.path[0].clone(), is_file);
        grouped.entry(key).or_default().push(member);
    }
    let entry = |((name, _), members): ((String, bool), Vec<Member>)| Entry { name, members };
    grouped.into_iter().map(entry).collect()
}

/// Whose work the entries of one folder seem to be.
#[derive(PartialEq, Eq)]
enum Owners {
    /// A system has named them.
    Labelled,
    /// Several hold work, under names that could be people's.
    Several,
    One,
    Unclear,
}

fn owners(entries: &[Entry], program: &str) -> Owners {
    let works = entries
        .iter()
        .filter(|it| !is_hidden(&it.name) && it.holds_work(program));
    let works = Vec::from_iter(works);
    let labelled = works.iter().filter(|it| it.is_labelled()).count();
    let is_part = |word: &String| WORDS_FOR_PARTS.contains(&word.as_str());
    let names = Vec::from_iter(works.iter().map(|it| words(it.stem())));
    let names_a_part = |words: &Vec<String>| words.iter().any(is_part);
    let says_no_more = |words: &Vec<String>| words.iter().all(|it| is_part(it) || it.len() == 1);
    if 2 * labelled > works.len() {
        Owners::Labelled
    } else if works.len() < 2 || names.iter().all(|it| names_a_part(it) && says_no_more(it)) {
        Owners::One
    } else if works.iter().any(|it| is_named_as(&it.name, program)) {
        // Beside a starter file, several archives are more likely a class than one student's copies.
        let archives = works.iter().filter(|it| is_archive(&it.name)).count();
        if archives > 2 {
            Owners::Unclear
        } else {
            Owners::One
        }
    } else if 2 * names.iter().filter(|it| names_a_part(it)).count() >= names.len() {
        Owners::Unclear
    } else {
        Owners::Several
    }
}

fn words(name: &str) -> Vec<String> {
    let words = name.split(|c: char| !c.is_alphabetic());
    words
        .filter(|it| !it.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// The one entry that could hold a class, if no other could be a student.
fn wrapper<'a>(entries: &'a [Entry], program: &str) -> Option<&'a Entry> {
    let mut students = entries
        .iter()
        .filter(|it| it.can_be_a_student(program) || it.is_labelled());
    let only = students.next().filter(|it| !it.is_labelled())?;
    students.next().is_none().then_some(only)
}

/// What lies beside a wrapper is among them, so that nothing goes unmentioned.
pub(super) fn entries_of_the_class(
    members: Vec<Member>,
    download: &Path,
    program: &str,
    notes: &mut Vec<String>,
) -> anyhow::Result<Vec<Entry>> {
    let top = entries(members);
    let mut budget = Budget::for_a_download();
    let mut place = PathBuf::from(download);
    let mut level = top.clone();
    let mut beside = Vec::new();
    for _ in 0..MOST_WRAPPERS {
        let Some(only) = wrapper(&level, program).cloned() else {
            break;
        };
        place.push(&only.name);
        let outer = std::mem::replace(&mut level, only.contents(&mut budget));
        beside.extend(outer.into_iter().filter(|it| it.name != only.name));
    }
    let place_name = place.display();
    let is_wrapped = place != download;
    match owners(&level, program) {
        Owners::Labelled => {}
        Owners::Several if is_wrapped => notes.push(format!("{place_name} is taken for the class")),
        Owners::Unclear if is_wrapped => bail!(
            "it is unclear whether {place_name} is a class or one student. If it is a class, pass \
             that folder, unpacked. If it is one student, leave only one copy of the program in it"
        ),
        // The wrapper was itself the only student.
        Owners::One if is_wrapped && !level.iter().any(is_a_lone_upload) => return Ok(top),
        Owners::One if level.iter().filter(|it| it.holds_work(program)).count() > 1 => {
            notes.push(format!(
                "{place_name} is taken for the class. If it is one student, pass a folder that holds only it"
            ));
        }
        Owners::One | Owners::Several | Owners::Unclear => {}
    }
    let mut class = with_sections_opened(level, program, MOST_WRAPPERS);
    notes.extend(doubt_about_sections(&class, &place, program));
    class.extend(beside);
    Ok(class)
}

/// A system's name for something that holds no program, in a class where nobody has sent one.
fn is_a_lone_upload(entry: &Entry) -> bool {
    Label::of(&entry.name).is_some_and(|it| it.original.is_none())
}

/// A folder of entries that a system has named is a part of the class.
fn with_sections_opened(entries: Vec<Entry>, program: &str, depth: usize) -> Vec<Entry> {
    let opened = |entry: Entry| {
        if depth == 0 || entry.is_labelled() || is_hidden(&entry.name) {
            return vec![entry];
        }
        let inside = with_sections_opened(entry.children(), program, depth - 1);
        let is_section = owners(&inside, program) == Owners::Labelled;
        if is_section { inside } else { vec![entry] }
    };
    entries.into_iter().flat_map(opened).collect()
}

fn doubt_about_sections(class: &[Entry], place: &Path, program: &str) -> Option<String> {
    let mut works = class.iter().filter(|it| it.holds_work(program)).peekable();
    let first = place.join(&works.peek()?.name);
    let is_like_a_class =
        |it: &Entry| !it.is_labelled() && owners(&it.children(), program) == Owners::Several;
    works.all(is_like_a_class).then(|| {
        format!(
            "each folder is taken for one student, though it holds several programs. If they are \
             classes, pass each by itself, such as {}",
            first.display()
        )
    })
}
