//! Finds the class inside any folders and archives that wrap it, and the system that named it.

use std::iter::successors;
use std::path::Path;

use clap::ValueEnum;

use super::entry::{Entry, entries};
use super::members::{Budget, Member, is_hidden};
use super::systems::{System, is_named_as};

const DEEPEST: u8 = 8;

/// Returns the course system, such as Canvas, and the class's entries. If one folder wraps the
/// class, what lies beside it is among the entries too, so that nothing goes unmentioned.
pub(super) fn find(
    members: Vec<Member>,
    download: &Path,
    program: &str,
    from: Option<System>,
    notes: &mut Vec<String>,
) -> (System, Vec<Entry>) {
    let levels = Vec::from_iter(levels(entries(members), program, Budget::for_a_download()));
    let mut place = download.to_owned();
    let mut beside = Vec::new();
    for level in &levels {
        if let Some((system, class)) = named_by_a_system(level, program, from) {
            return (system, [class, beside].concat());
        }
        if let [wrapper] = students(level, program)[..] {
            place.push(&wrapper.name);
            let others = level
                .iter()
                .filter(|entry| !entry.can_be_a_student(program));
            beside.extend(others.cloned());
        }
    }
    let (top, last) = (&levels[0], &levels[levels.len() - 1]);
    let (class, taken_for) = if is_like_a_class(last, program) || levels.len() == 1 {
        ([last, &beside[..]].concat(), "the class")
    } else {
        (top.clone(), "one student")
    };
    if students(last, program).len() > 1 && !is_like_a_class(top, program) {
        let remedy = "if it is not, pass the folder that holds the students";
        notes.push(format!(
            "{} is taken for {taken_for}; {remedy}",
            place.display()
        ));
    }
    (from.unwrap_or(System::Plain), class)
}

/// Yields `top`, and then the contents of each wrapper, which is a level's only possible student.
fn levels(top: Vec<Entry>, program: &str, mut budget: Budget) -> impl Iterator<Item = Vec<Entry>> {
    let inside = move |level: &Vec<Entry>| match students(level, program)[..] {
        [wrapper] => Some(wrapper.contents(&mut budget)),
        _ => None,
    };
    successors(Some(top), inside).take(DEEPEST.into())
}

fn students<'a>(level: &'a [Entry], program: &str) -> Vec<&'a Entry> {
    Vec::from_iter(level.iter().filter(|entry| entry.can_be_a_student(program)))
}

/// Whether several entries can be students, and the program itself does not lie among them.
fn is_like_a_class(level: &[Entry], program: &str) -> bool {
    let is_the_program = |entry: &Entry| is_named_as(&entry.name, program);
    students(level, program).len() > 1 && !level.iter().any(is_the_program)
}

/// Whether an entry would be taken for a class, if it were the whole download.
pub(super) fn may_be_a_class(entry: &Entry, program: &str) -> bool {
    let mut budget = Budget::for_a_student();
    let top = entry.contents(&mut budget);
    levels(top, program, budget).any(|level| is_like_a_class(&level, program))
}

/// Finds the system that has named this level, and returns it with the entries of all sections.
fn named_by_a_system(
    level: &[Entry],
    program: &str,
    from: Option<System>,
) -> Option<(System, Vec<Entry>)> {
    let possible = from.map_or(System::value_variants().to_vec(), |stated| vec![stated]);
    // Canvas's form is the loosest, so it is tried last.
    possible.into_iter().rev().find_map(|system| {
        let class = with_sections_opened(level, system, program, DEEPEST);
        let fits = from.is_some() || system.agrees_with(&class);
        (fits && system.names_most(&class, program)).then_some((system, class))
    })
}

/// Replaces each folder that would pass for a download from `system` by its entries.
fn with_sections_opened(level: &[Entry], system: System, program: &str, depth: u8) -> Vec<Entry> {
    let opened = |entry: &Entry| {
        if depth > 0 && system.label(entry).is_none() && !is_hidden(&entry.name) {
            let inside = with_sections_opened(&entry.children(), system, program, depth - 1);
            if system.names_most(&inside, program) && system.agrees_with(&inside) {
                return inside;
            }
        }
        vec![entry.clone()]
    };
    level.iter().flat_map(opened).collect()
}
