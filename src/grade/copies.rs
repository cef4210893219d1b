//! Finds the different copies of the program among a student's files, each with its helpers.

use std::collections::BTreeMap;

use super::download::{is_named_as, without_copy_mark};
use super::files::{SentFile, SentFiles, Source, Unopened};
use crate::toolchain::{Language, Sources};

pub(super) const MOST_COPIES: usize = 5;
const MOST_HELPERS: usize = 1_000;
const MOST_HELPER_BYTES: usize = 10_000_000;

pub(super) struct ProgramCopy<'a> {
    /// The files that hold this same program, the least deeply nested first. There is at least one.
    pub files: Vec<&'a SentFile>,
    pub sources: Sources,
    /// The place of the first code that is not UTF-8, in the program or in a helper.
    pub garbled: Option<String>,
}

pub(super) struct Copies<'a> {
    /// The copies that differ from each other, the least deeply nested first.
    pub different: Vec<ProgramCopy<'a>>,
    /// Whether different copies were left out, because there are over `MOST_COPIES`.
    pub has_more: bool,
    /// The unreadable source files that have the program's name or were sent loose.
    pub unopened: Vec<Unopened>,
}

impl<'a> Copies<'a> {
    pub(super) fn among(files: &'a SentFiles, language: &Language) -> Self {
        let mut copies = Self {
            different: Vec::new(),
            has_more: false,
            unopened: Vec::new(),
        };
        let found = programs(files, language, &mut copies.unopened);
        let others = files.all.iter().enumerate();
        let others = others.filter(|(index, _)| !found.contains_key(index));
        let others = Vec::from_iter(others.map(|(_, file)| file));
        for (index, source) in found {
            let copy = ProgramCopy::new(&files.all[index], source, &others, files, language);
            let count = copies.different.len();
            match copies
                .different
                .iter_mut()
                .find(|known| known.is_like(&copy))
            {
                Some(known) => known.absorb(copy),
                None if count < MOST_COPIES => copies.different.push(copy),
                None => {
                    copies.has_more = true;
                    break;
                }
            }
        }
        copies
    }
}

impl<'a> ProgramCopy<'a> {
    /// Makes a copy whose helpers are the text files in and below the program's folder, the nearest
    /// first. For Java, only source files are taken.
    fn new(
        file: &'a SentFile,
        Source { text, mut garbled }: Source,
        others: &[&SentFile],
        files: &SentFiles,
        language: &Language,
    ) -> Self {
        let folder = file.member.folder();
        let home = &folder[..folder.len() - language.package_depth(folder, &text)];
        let program = language.source();
        let useful = others.iter().filter(|other| {
            other.member.folder().starts_with(home)
                && (other.member.is_source(&program) || !language.is_java())
        });
        let mut helpers = BTreeMap::new();
        let mut room = MOST_HELPER_BYTES;
        for other in useful.take(MOST_HELPERS) {
            let Some(helper) = files
                .helper(other)
                .filter(|helper| helper.text.len() <= room)
            else {
                continue;
            };
            room -= helper.text.len();
            garbled = garbled.or(helper.garbled.filter(|_| other.member.is_source(&program)));
            helpers.insert(other.member.path[home.len()..].to_vec(), helper.text);
        }
        for (mut path, text) in helpers.clone() {
            let name = path.pop().unwrap_or_default();
            path.push(without_copy_mark(&name));
            helpers.entry(path).or_insert(text);
        }
        Self {
            files: vec![file],
            sources: Sources { text, helpers },
            garbled,
        }
    }

    /// Whether the two are one program: their texts are equal, and so are the helpers that both have.
    fn is_like(&self, other: &Self) -> bool {
        let mut helpers = self.sources.helpers.iter();
        self.sources.text == other.sources.text
            && helpers.all(|(path, text)| {
                let theirs = other.sources.helpers.get(path);
                theirs.is_none_or(|theirs| theirs == text)
            })
    }

    fn absorb(&mut self, other: Self) {
        self.files.extend(other.files);
        self.sources.helpers.extend(other.sources.helpers);
        self.garbled = self.garbled.take().or(other.garbled);
    }
}

/// Reads each file that is the program, and returns them by their index. If there is none, a source
/// file that was sent loose is taken whatever its name, unless its text rules it out.
fn programs(
    files: &SentFiles,
    language: &Language,
    unopened: &mut Vec<Unopened>,
) -> BTreeMap<usize, Source> {
    let program = language.source();
    let mut certain = BTreeMap::new();
    let mut loose = BTreeMap::new();
    let sources = files.all.iter().enumerate();
    for (index, file) in sources.filter(|(_, file)| file.member.is_source(&program)) {
        let is_named = is_named_as(file.member.name(), &program);
        let source = match files.source(file) {
            Ok(source) => source,
            Err(why) => {
                unopened.extend((is_named || file.is_loose).then_some(why));
                continue;
            }
        };
        match language.is_the_program(&source.text) {
            _ if is_named => certain.insert(index, source),
            Some(true) => certain.insert(index, source),
            None if file.is_loose => loose.insert(index, source),
            Some(false) | None => None,
        };
    }
    if certain.is_empty() && unopened.is_empty() {
        loose
    } else {
        certain
    }
}
