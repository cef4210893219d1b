//! The source files of one submission, and which of them is the program.

use super::class::{Content, Submission};
use super::members::{self, Member, Unreadable};
use crate::level::decode;
use crate::text::joined;

const MOST_SOURCE_BYTES: u64 = 1_000_000;
/// For all the sources and inner zips of one submission together.
const MOST_UNPACKED_BYTES: u64 = 200_000_000;
const MOST_SOURCES: usize = 5_000;
const DEEPEST_ZIP: usize = 2;
const MOST_LISTED: usize = 5;

pub(super) struct Sources {
    /// Each with the number of zips that it lies in. The nearest to the top comes first.
    files: Vec<(usize, Member)>,
    /// The first inner zip that could not be read.
    trouble: Option<String>,
    budget: u64,
}

impl Sources {
    /// Those with the extension of `program`. A lone source file is that program, whatever its name.
    pub(super) fn of(
        submission: &Submission,
        program: &str,
        extension: &str,
    ) -> Result<Self, Unreadable> {
        let mut sources = Self {
            files: Vec::new(),
            trouble: None,
            budget: MOST_UNPACKED_BYTES,
        };
        let members = match &submission.content {
            Content::Source(file) => vec![Member {
                path: vec![program.to_owned()],
                ..file.clone()
            }],
            Content::Zip(file) => file.open_as_zip(&mut sources.budget)?,
            Content::Folder(folder) => members::of_folder(folder)?,
            Content::Members(members) => members.clone(),
        };
        sources.gather(members, extension, 0);
        sources
            .files
            .sort_by_cached_key(|(zips, it)| (*zips, it.path.len(), it.path.clone()));
        Ok(sources)
    }

    fn gather(&mut self, members: Vec<Member>, extension: &str, zips: usize) {
        for member in members {
            if member.has_extension(extension) {
                self.files.push((zips, member));
            } else if member.has_extension("zip") {
                let inside = match zips {
                    DEEPEST_ZIP => Err(format!("zips are opened only {DEEPEST_ZIP} deep")),
                    _ if self.files.len() > MOST_SOURCES => {
                        Err(format!("over {MOST_SOURCES} sources came before it"))
                    }
                    _ => member
                        .open_as_zip(&mut self.budget)
                        .map_err(|it| it.to_string()),
                };
                match inside {
                    Ok(mut inside) => {
                        for it in &mut inside {
                            it.path.splice(..0, member.path.clone());
                        }
                        self.gather(inside, extension, zips + 1);
                    }
                    Err(why) => {
                        _ = self
                            .trouble
                            .get_or_insert(format!("{}: {why}", member.path.join("/")))
                    }
                }
            }
        }
    }

    /// The copy that is nearest the top, and a note if there are several. The error is a note too.
    pub(super) fn program(&self, name: &str) -> Result<(Member, Option<String>), String> {
        let copies = Vec::from_iter(self.all().filter(|it| it.name() == name));
        let Some(&chosen) = copies.first() else {
            let found = match self.files.len() {
                0 => ", and no other source file".to_owned(),
                _ => format!(", only {}", listed(&Vec::from_iter(self.all()))),
            };
            let trouble = self.trouble.iter().map(|it| format!("; {it}"));
            return Err(format!("it holds no {name}{found}{}", joined(trouble, "")));
        };
        let note = format!(
            "of {} copies, {} was chosen, and not {}",
            copies.len(),
            chosen.path.join("/"),
            listed(&copies[1..])
        );
        Ok((chosen.clone(), (copies.len() > 1).then_some(note)))
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Member> {
        self.files.iter().map(|(_, member)| member)
    }

    /// A byte that is no UTF-8 becomes `_`, which a compiler takes in a comment, a name or a text.
    pub(super) fn text(&mut self, file: &Member) -> Result<String, Unreadable> {
        let mut bytes = Vec::new();
        file.copy_to(&mut bytes, MOST_SOURCE_BYTES, &mut self.budget)?;
        Ok(decode(&bytes).replace(char::REPLACEMENT_CHARACTER, "_"))
    }

    /// Those below `folder`, as far as they can be read.
    pub(super) fn below(&mut self, folder: &[String]) -> Vec<(Member, String)> {
        let files = self.all().filter(|it| it.path.starts_with(folder));
        let files = Vec::from_iter(files.take(MOST_SOURCES).cloned());
        files
            .into_iter()
            .filter_map(|it| Some((it.clone(), self.text(&it).ok()?)))
            .collect()
    }
}

fn listed(files: &[&Member]) -> String {
    let paths = files.iter().take(MOST_LISTED).map(|it| it.path.join("/"));
    match files.len().saturating_sub(MOST_LISTED) {
        0 => joined(paths, ", "),
        more => format!("{} and {more} more", joined(paths, ", ")),
    }
}
