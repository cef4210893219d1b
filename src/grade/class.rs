//! A download: a folder or a zip, in which each zip, folder and source file is one submission.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::members::{self, Member, Place, is_hidden};

pub(crate) struct Class {
    /// By their names.
    pub submissions: Vec<Submission>,
    /// The names of the files that are none.
    pub others: Vec<String>,
}

pub(crate) struct Submission {
    pub name: String,
    pub(super) content: Content,
}

pub(super) enum Content {
    Source(Member),
    Zip(Member),
    Folder(PathBuf),
    /// A folder inside the download's zip.
    Members(Vec<Member>),
}

impl Class {
    /// A source file is one with this `extension`.
    pub(crate) fn open(download: &Path, extension: &str) -> anyhow::Result<Self> {
        let mut class = Self {
            submissions: Vec::new(),
            others: Vec::new(),
        };
        if download.is_dir() {
            for entry in download.read_dir()? {
                let entry = entry?;
                let (name, path) = (
                    entry.file_name().to_string_lossy().into_owned(),
                    entry.path(),
                );
                match path {
                    _ if is_hidden(&name) => {}
                    folder if folder.is_dir() => class.add(name, Content::Folder(folder)),
                    file if file.is_file() => {
                        class.add_file(
                            Member {
                                path: vec![name],
                                place: Place::Disk(file),
                            },
                            extension,
                        );
                    }
                    _ => class.others.push(name),
                }
            }
        } else {
            let (mut files, mut folders) = top_of(members::of_zip(File::open(download)?)?);
            if files.is_empty() && folders.len() == 1 {
                (files, folders) = top_of(folders.into_values().flatten().collect());
            }
            files
                .into_iter()
                .for_each(|file| class.add_file(file, extension));
            for (name, members) in folders {
                class.add(name, Content::Members(members));
            }
        }
        class
            .submissions
            .sort_by_cached_key(|it| (it.name.clone(), it.content.rank()));
        class.others.sort();
        Ok(class)
    }

    fn add(&mut self, name: String, content: Content) {
        self.submissions.push(Submission { name, content });
    }

    fn add_file(&mut self, file: Member, extension: &str) {
        let stem = file
            .name()
            .rsplit_once('.')
            .map_or(file.name(), |it| it.0)
            .to_owned();
        match file {
            _ if file.has_extension("zip") => self.add(stem, Content::Zip(file)),
            _ if file.has_extension(extension) => self.add(stem, Content::Source(file)),
            _ => self.others.push(file.name().to_owned()),
        }
    }
}

impl Content {
    /// It orders two submissions of one name alike on every run.
    fn rank(&self) -> String {
        match self {
            Self::Source(file) | Self::Zip(file) => file.name().to_owned(),
            Self::Folder(_) | Self::Members(_) => String::new(),
        }
    }
}

/// The files at the top, and what each folder there holds.
fn top_of(members: Vec<Member>) -> (Vec<Member>, BTreeMap<String, Vec<Member>>) {
    let (mut files, mut folders) = (Vec::new(), BTreeMap::<String, Vec<Member>>::new());
    for mut member in members {
        if member.path.len() == 1 && !matches!(member.place, Place::Nowhere) {
            files.push(member);
        } else {
            let inside = folders.entry(member.path.remove(0)).or_default();
            inside.extend(Some(member).filter(|it| !it.path.is_empty()));
        }
    }
    (files, folders)
}
