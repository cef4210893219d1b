//! What a folder or an archive holds, in one form. Nothing is unpacked under its own name.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::archive::{self, Packed};
use crate::text::grouped;

/// What systems and tools leave in folders. It is never anybody's work.
const LITTER: [&str; 5] = ["__MACOSX", ".DS_Store", ".git", "Thumbs.db", "desktop.ini"];

/// Why something could not be read, in words for a row's note.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("the archive does not open")]
    DoesNotOpen,
    #[error("the archive is damaged, or packed in an unknown way")]
    Damaged,
    #[error("the archive is locked with a password")]
    Locked,
    #[error("a .{0} archive cannot be opened, only a zip or a tar")]
    OtherKind(&'static str),
    #[error("the archive holds two files of one name")]
    NameTwice,
    #[error("archives are opened only {0} deep")]
    TooDeep(usize),
    #[error("over {} MB would have to be unpacked", grouped(.0 / 1_000_000))]
    TooLarge(u64),
    #[error("there are over {} {}", grouped(*.0 as u64), .1)]
    TooMany(usize, &'static str),
    #[error("it cannot be read: {0}")]
    Disk(io::ErrorKind),
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self::Disk(error.kind())
    }
}

/// How much has been unpacked, and how much may be.
pub(in crate::grade) struct Budget {
    bytes: u64,
    most_bytes: u64,
    files: usize,
    most_files: usize,
}

impl Budget {
    pub(super) fn for_a_download() -> Self {
        Self::new(2_000_000_000, 1_000_000)
    }

    pub(in crate::grade) fn for_a_student() -> Self {
        Self::new(200_000_000, 100_000)
    }

    pub(super) fn new(most_bytes: u64, most_files: usize) -> Self {
        Self {
            bytes: 0,
            most_bytes,
            files: 0,
            most_files,
        }
    }

    pub(in crate::grade) fn count(&mut self, files: usize) -> Result<(), Unreadable> {
        self.files += files;
        if self.files > self.most_files {
            return Err(Unreadable::TooMany(self.most_files, "files"));
        }
        Ok(())
    }

    /// An archive can lie about a file's size, so what comes out of it is measured too.
    pub(super) fn copy(
        &mut self,
        from: &mut dyn Read,
        claimed: u64,
        most: u64,
        out: &mut dyn Write,
    ) -> Result<(), Unreadable> {
        let room = most.min(self.most_bytes.saturating_sub(self.bytes));
        let too_large = Unreadable::TooLarge(if room == most { most } else { self.most_bytes });
        if claimed > room {
            return Err(too_large);
        }
        let mut from = from.take(room + 1);
        let copied = io::copy(&mut from, out);
        self.bytes += room + 1 - from.limit();
        match copied {
            Ok(bytes) if bytes > room => Err(too_large),
            Ok(_) => Ok(()),
            Err(error) if error.raw_os_error().is_some() => Err(error.into()),
            Err(_) => Err(Unreadable::Damaged),
        }
    }
}

#[derive(Clone)]
pub(in crate::grade) struct Member {
    /// Never empty.
    pub path: Vec<String>,
    pub(super) content: Content,
}

#[derive(Clone)]
pub(super) enum Content {
    OnDisk(PathBuf),
    Packed(Packed),
    Folder,
    /// Or anything else that is neither a file nor a folder. It is never followed.
    Link,
    /// A folder that could not be listed.
    Closed(io::ErrorKind),
}

impl Member {
    pub(super) fn on_disk(file: &Path) -> Self {
        Self {
            path: vec![text_of(file.file_name().unwrap_or_default()).into_owned()],
            content: Content::OnDisk(file.to_owned()),
        }
    }

    /// `None` for litter. `name` has `/` between its parts. `is_unicode`: its bytes were UTF-8.
    pub(super) fn named(name: &str, is_unicode: bool, content: Content) -> Option<Self> {
        let (folders, file) = match content {
            Content::Folder => (name, ""),
            _ => name.rsplit_once('/').unwrap_or(("", name)),
        };
        let file = with_forward_slashes(file, is_unicode);
        let parts = folders.split('/').chain(file.split('/'));
        let parts = parts.filter(|it| !matches!(*it, "" | "." | ".."));
        let path = Vec::from_iter(parts.map(str::to_owned));
        let is_wanted = !path.is_empty() && !path.iter().any(|it| is_litter(it));
        is_wanted.then_some(Self { path, content })
    }

    pub(in crate::grade) fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub(in crate::grade) fn folder(&self) -> &[String] {
        &self.path[..self.path.len() - 1]
    }

    pub(in crate::grade) fn is_file(&self) -> bool {
        matches!(self.content, Content::OnDisk(_) | Content::Packed(_))
    }

    /// Whether it is a file with the same extension as `program`.
    pub(in crate::grade) fn is_source(&self, program: &str) -> bool {
        let extension = |name: &str| Path::new(name).extension().map(OsStr::to_ascii_lowercase);
        self.is_file() && extension(self.name()) == extension(program)
    }

    pub(in crate::grade) fn why_closed(&self) -> Option<Unreadable> {
        match self.content {
            Content::Closed(kind) => Some(Unreadable::Disk(kind)),
            _ => None,
        }
    }

    pub(in crate::grade) fn read(
        &self,
        most: u64,
        budget: &mut Budget,
    ) -> Result<Vec<u8>, Unreadable> {
        let mut bytes = Vec::new();
        self.copy_to(&mut bytes, most, budget)?;
        Ok(bytes)
    }

    /// Its members, if it is an archive. One on the disk is not copied, so a zip there may have any size.
    pub(in crate::grade) fn unpack(&self, budget: &mut Budget) -> Result<Vec<Self>, Unreadable> {
        let format = archive::format_of(self.name())?;
        let file = if let Content::OnDisk(path) = &self.content {
            File::open(path)?
        } else {
            let mut copy = tempfile::tempfile()?;
            self.copy_to(&mut copy, u64::MAX, budget)?;
            copy
        };
        archive::members(file, format, budget)
    }

    fn copy_to(
        &self,
        out: &mut dyn Write,
        most: u64,
        budget: &mut Budget,
    ) -> Result<(), Unreadable> {
        let mut copy = |from: &mut dyn Read, size: u64| budget.copy(from, size, most, out);
        match &self.content {
            Content::OnDisk(path) => copy(&mut File::open(path)?, path.metadata()?.len()),
            Content::Packed(packed) => packed.read_with(&mut copy),
            Content::Folder | Content::Link | Content::Closed(_) => Ok(()),
        }
    }
}

pub(super) fn of_folder(folder: &Path, budget: &mut Budget) -> Result<Vec<Member>, Unreadable> {
    folder.read_dir()?;
    let is_wanted = |entry: &DirEntry| !is_litter(&text_of(entry.file_name()));
    let walk = WalkDir::new(folder).min_depth(1).into_iter();
    let mut members = Vec::new();
    for entry in walk.filter_entry(is_wanted) {
        budget.count(1)?;
        let (path, content) = match &entry {
            Ok(it) if it.file_type().is_dir() => (it.path(), Content::Folder),
            Ok(it) if it.file_type().is_file() => (it.path(), Content::OnDisk(it.path().into())),
            Ok(it) => (it.path(), Content::Link),
            Err(error) => {
                let kind = error
                    .io_error()
                    .map_or(io::ErrorKind::Other, io::Error::kind);
                (
                    error.path().ok_or(Unreadable::Disk(kind))?,
                    Content::Closed(kind),
                )
            }
        };
        let inside = path.strip_prefix(folder).unwrap_or(path);
        let name = Vec::from_iter(inside.iter().map(text_of)).join("/");
        members.extend(Member::named(&name, inside.to_str().is_some(), content));
    }
    Ok(members)
}

/// Such as `.idea`. A name of one word can come as `. Sukarno`, and is not hidden.
pub(in crate::grade) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && !name.starts_with(". ")
}

fn is_litter(name: &str) -> bool {
    name.starts_with("._") || LITTER.contains(&name)
}

fn text_of(name: &OsStr) -> Cow<'_, str> {
    text_of_bytes(name.as_encoded_bytes())
}

/// Bytes that are not UTF-8 each get a character of their own, so unlike names stay unlike.
pub(super) fn text_of_bytes(name: &[u8]) -> Cow<'_, str> {
    let by_the_byte = |_| {
        encoding_rs::WINDOWS_1252
            .decode_without_bom_handling(name)
            .0
    };
    str::from_utf8(name).map_or_else(by_the_byte, Cow::Borrowed)
}

/// Some of Windows' tools write backslashes. But in Shift-JIS, GBK and Big5, the byte of a backslash
/// can also be the second half of a character.
fn with_forward_slashes(name: &str, is_unicode: bool) -> String {
    let before = std::iter::once('/').chain(name.chars());
    let turned = |(before, c): (char, char)| match c {
        '\\' if is_unicode || before.is_ascii() => '/',
        _ => c,
    };
    before.zip(name.chars()).map(turned).collect()
}
