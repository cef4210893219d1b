//! The different copies of the program among a student's files, each with its helpers.

use std::collections::BTreeMap;

use super::download::{is_named_as, without_copy_mark};
use super::files::{SentFile, SentFiles, Unopened, source_text};
use super::language::Language;

pub(super) const MOST_COPIES: usize = 5;
const MOST_HELPERS: usize = 1_000;
const MOST_HELPER_BYTES: usize = 10_000_000;

/// Texts, by their paths from the folder in which the program is built.
pub(super) type Helpers = BTreeMap<Vec<String>, String>;

pub(super) struct ProgramCopy<'a> {
    pub file: &'a SentFile,
    pub text: String,
    pub helpers: Helpers,
}

pub(super) struct Copies<'a> {
    /// No two are alike. The nearest to the top comes first.
    pub different: Vec<ProgramCopy<'a>>,
    /// Whether there are more than those.
    pub has_more: bool,
    /// Files that are named as the program.
    pub unopened: Vec<Unopened>,
}

impl<'a> Copies<'a> {
    pub(super) fn among(files: &'a SentFiles, language: &Language) -> Self {
        let mut unopened = Vec::new();
        let found = programs(files, language, &mut unopened);
        let mut different: Vec<ProgramCopy<'a>> = Vec::new();
        let is_a_copy = Vec::from_iter((0..files.all.len()).map(|it| found.contains_key(&it)));
        let mut seen = 0;
        for (&index, text) in found.iter().take(MOST_COPIES * MOST_COPIES) {
            let file = &files.all[index];
            let home = language.home(file.member.folder(), text);
            let helpers = helpers(files, &is_a_copy, home, language);
            if !different
                .iter()
                .any(|it| it.text == *text && it.helpers == helpers)
            {
                if different.len() == MOST_COPIES {
                    break;
                }
                let text = text.clone();
                different.push(ProgramCopy {
                    file,
                    text,
                    helpers,
                });
            }
            seen += 1;
        }
        Self {
            different,
            has_more: seen < found.len(),
            unopened,
        }
    }
}

/// The text of each file that is the program, by its index. Failing any such, a source file that
/// was sent loose is the program whatever its name.
fn programs(
    files: &SentFiles,
    language: &Language,
    unopened: &mut Vec<Unopened>,
) -> BTreeMap<usize, String> {
    let program = language.source();
    let mut certain = BTreeMap::new();
    let mut loose = BTreeMap::new();
    let sources = files.all.iter().enumerate();
    for (index, file) in sources.filter(|(_, it)| it.member.is_source(&program)) {
        let is_named = is_named_as(file.member.name(), &program);
        let text = match files.bytes(file) {
            Ok(bytes) => source_text(&bytes),
            Err(why) => {
                unopened.extend((is_named || file.is_loose).then_some(why));
                continue;
            }
        };
        match language.is_the_program(&text) {
            _ if is_named => certain.insert(index, text),
            Some(true) => certain.insert(index, text),
            None if file.is_loose => loose.insert(index, text),
            Some(false) | None => None,
        };
    }
    if certain.is_empty() && unopened.is_empty() {
        loose
    } else {
        certain
    }
}

/// The text files below `home`, the nearest first. What was built from them is left behind.
fn helpers(files: &SentFiles, is_a_copy: &[bool], home: &[String], language: &Language) -> Helpers {
    let mut helpers = Helpers::new();
    let mut room = MOST_HELPER_BYTES;
    let others = files
        .all
        .iter()
        .zip(is_a_copy)
        .filter(|it| !*it.1)
        .map(|it| it.0);
    let below = others.filter(|it| it.member.folder().starts_with(home));
    let useful = below.filter(|it| language.can_use(&it.member));
    for file in useful.take(MOST_HELPERS) {
        let Some(bytes) = files
            .bytes(file)
            .ok()
            .filter(|it| is_text(it) && it.len() <= room)
        else {
            continue;
        };
        room -= bytes.len();
        helpers.insert(file.member.path[home.len()..].to_vec(), source_text(&bytes));
    }
    for (mut path, text) in helpers.clone() {
        let name = path.pop().unwrap_or_default();
        path.push(without_copy_mark(&name));
        helpers.entry(path).or_insert(text);
    }
    helpers
}

fn is_text(bytes: &[u8]) -> bool {
    !bytes.contains(&0) || encoding_rs::Encoding::for_bom(bytes).is_some()
}
