//! Grades all that one student has sent. Only a single program can get a score.

use std::collections::BTreeMap;

use super::copies::{Copies, MOST_COPIES, ProgramCopy};
use super::doubt::Doubt;
use super::download::{Student, Unreadable, without_copy_mark};
use super::files::{SentFile, SentFiles, Unopened};
use super::machine::Machine;
use super::outcome::{Outcome, Results, Score};
use crate::check::Verdict;
use crate::text::joined;
use crate::toolchain::{BuildError, Language, Sources};

const MOST_LISTED: usize = 5;
/// Names with the extensions of C and C++ headers, which count as source files too.
const HEADERS: [&str; 2] = ["any.h", "any.hpp"];

/// Finds a student's programs, grades each with `examine`, and combines the outcomes.
pub(super) fn outcome(
    student: &Student,
    language: &Language,
    machine: &Machine,
    examine: impl Fn(&Sources) -> Outcome,
) -> Outcome {
    // An archive inside another is opened on the temporary disk, which another job may have filled.
    let is_the_disks = |unopened: &Unopened| matches!(unopened.why, Unreadable::Disk(_));
    let files = machine.confirmed(
        || SentFiles::of(student),
        |files| files.unopened.iter().any(is_the_disks),
    );
    let copies = Copies::among(&files, language);
    let graded = |copy: &ProgramCopy<'_>| {
        with_doubt_about_files(examine(&copy.sources), copy, &files, language)
    };
    let mut outcome = match &copies.different[..] {
        [] => Outcome::in_doubt(no_program(&files, language)),
        [only] => graded(only),
        several => {
            let each = several
                .iter()
                .map(|copy| format!("{} {}", listed(&copy.files), in_brief(&graded(copy))));
            let more = copies
                .has_more
                .then(|| format!("and more than these {MOST_COPIES}"));
            Outcome::in_doubt(Doubt::DifferentPrograms(joined(each.chain(more), ", ")))
        }
    };
    // What could not be opened may hold another program, or the only one.
    if let Some(unopened) = copies.unopened.iter().chain(&files.unopened).next() {
        if !copies.different.is_empty() {
            outcome
                .notes
                .push(format!("the rest {}", in_brief(&outcome)));
        }
        outcome.score = Score::NeedsALook(Doubt::Unopened(unopened.to_string()));
    }
    if let [only] = &copies.different[..]
        && only.files.len() > 1
    {
        let note = format!("identical copies count once: {}", listed(&only.files));
        outcome.notes.push(note);
    }
    outcome.upload = copies
        .different
        .first()
        .map_or(0, |copy| copy.files[0].upload);
    outcome.notes.extend(student.notes.clone());
    outcome
}

fn in_brief(outcome: &Outcome) -> String {
    match &outcome.score {
        Score::Given(mark) => format!("gets {}", mark.total()),
        Score::NeedsALook(doubt) => format!("needs a look ({doubt})"),
    }
}

/// Takes back a score that may depend on the way in which the program's files were read.
fn with_doubt_about_files(
    mut outcome: Outcome,
    copy: &ProgramCopy<'_>,
    files: &SentFiles,
    language: &Language,
) -> Outcome {
    let failure = outcome.results().map(Results::verdict);
    let own_name = copy.files[0].member.name();
    let is_refused = matches!(outcome.program, Some(Err(BuildError::DoesNotCompile(_))));
    if is_refused && own_name != language.source() {
        let note = format!("{own_name} was built as {}", language.source());
        outcome.notes.push(note);
    }
    let rivals = rival_helpers(&copy.sources).filter(|_| language.is_java());
    let doubt = match (outcome.mark(), failure) {
        (None, _) => None,
        _ if rivals.is_some() => rivals,
        (Some(mark), _) if mark.is_full() => None,
        _ if copy.garbled.is_some() => copy.garbled.clone().map(Doubt::LegacyEncoding),
        (_, None | Some(Verdict::Crash)) => left_behind(copy, files, language),
        _ => None,
    };
    if let Some(doubt) = doubt {
        outcome
            .notes
            .push(format!("as it stands it {}", in_brief(&outcome)));
        outcome.score = Score::NeedsALook(doubt);
    }
    outcome
}

fn no_program(files: &SentFiles, language: &Language) -> Doubt {
    let program = language.source();
    let (sources, others): (Vec<&SentFile>, Vec<&SentFile>) = files
        .all
        .iter()
        .partition(|file| file.member.is_source(&program));
    let has_other_sources = !sources.is_empty();
    Doubt::NoProgram {
        program,
        found: listed(if has_other_sources { &sources } else { &others }),
        has_other_sources,
    }
}

/// Finds a source file that the program names, and that was sent but did not come with it.
fn left_behind(copy: &ProgramCopy<'_>, files: &SentFiles, language: &Language) -> Option<Doubt> {
    let Sources { text, helpers } = &copy.sources;
    let program = language.source();
    let is_left_behind = |file: &&SentFile| {
        let name = file.member.name();
        let mut kinds = HEADERS.into_iter().chain([program.as_str()]);
        let has_come = name == program
            || copy.files.iter().any(|own| own.member.name() == name)
            || helpers.keys().any(|path| path.ends_with(&[name.into()]));
        kinds.any(|kind| file.member.is_source(kind)) && names_file(text, name) && !has_come
    };
    let file = files.all.iter().find(is_left_behind)?;
    Some(Doubt::LeftBehind(file.path()))
}

/// Finds two versions of a helper that the program names. Java would take either, from any folder.
fn rival_helpers(Sources { text, helpers }: &Sources) -> Option<Doubt> {
    let mut first_by_name = BTreeMap::new();
    helpers.iter().find_map(|(path, version)| {
        let name = without_copy_mark(path.last()?);
        let (other_path, other) = *first_by_name.entry(name.clone()).or_insert((path, version));
        (other != version && names_file(text, &name)).then(|| {
            let [one, another] = [other_path, path].map(|path| path.join("/"));
            Doubt::DifferentPrograms(format!("one with {one}, and one with {another}"))
        })
    })
}

/// Whether a file's name, without its extension, is a word of `text`.
fn names_file(text: &str, name: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.any(|word| name.split('.').next() == Some(word))
}

fn listed(files: &[&SentFile]) -> String {
    let paths = joined(files.iter().take(MOST_LISTED).map(|file| file.path()), ", ");
    match files.len().saturating_sub(MOST_LISTED) {
        0 => paths,
        more => format!("{paths} and {more} more"),
    }
}
