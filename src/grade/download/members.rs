//! Lists and reads the members of folders and archives alike. None is unpacked under its own name.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use encoding_rs::WINDOWS_1252;
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use crate::text::grouped;

/// The names that operating systems and tools leave in folders. They are never anybody's work.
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
    Disk(ErrorKind),
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self::Disk(error.kind())
    }
}

/// Counts the bytes and files that have been unpacked, and limits both.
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

    /// Copies a file, and fails if it is over `most` bytes or over the budget. The bytes are
    /// counted as they come, since an archive can lie about the `claimed` size.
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

/// A file, folder or link, on the disk or in an archive.
#[derive(Clone)]
pub(in crate::grade) struct Member {
    /// The names of the folders around the member, and then its own, so there is at least one.
    pub path: Vec<String>,
    /// Whether the path came as UTF-8. If not, its letters beyond ASCII may be the wrong ones.
    pub(super) is_unicode: bool,
    pub(super) content: Content,
}

#[derive(Clone)]
pub(super) enum Content {
    OnDisk(PathBuf),
    InZip(Arc<Mutex<ZipArchive<BufReader<File>>>>, usize),
    InTar(Arc<Mutex<File>>, Range<u64>),
    Folder,
    /// A link, or anything else that is neither a file nor a folder. It is never followed.
    Link,
    /// A folder that could not be listed.
    Closed(ErrorKind),
}

impl Member {
    pub(super) fn on_disk(file: &Path) -> Self {
        Self {
            path: vec![text_of(file.file_name().unwrap_or_default()).into_owned()],
            is_unicode: true,
            content: Content::OnDisk(file.to_owned()),
        }
    }

    /// Makes the member whose path is `name`, with `/` between its parts, unless it is litter.
    pub(super) fn named(name: &str, is_unicode: bool, content: Content) -> Option<Self> {
        let (folders, file) = match content {
            Content::Folder => (name, ""),
            _ => name.rsplit_once('/').unwrap_or(("", name)),
        };
        let file = with_forward_slashes(file, is_unicode);
        let parts = folders.split('/').chain(file.split('/'));
        let parts = parts.filter(|part| !matches!(*part, "" | "." | ".."));
        let path = Vec::from_iter(parts.map(str::to_owned));
        let is_wanted = !path.is_empty() && !path.iter().any(|part| is_litter(part));
        is_wanted.then_some(Self {
            path,
            is_unicode,
            content,
        })
    }

    pub(in crate::grade) fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub(in crate::grade) fn folder(&self) -> &[String] {
        &self.path[..self.path.len() - 1]
    }

    pub(in crate::grade) fn is_file(&self) -> bool {
        use Content::{InTar, InZip, OnDisk};
        matches!(self.content, OnDisk(_) | InZip(..) | InTar(..))
    }

    /// Whether the member is a file with the same extension as `program`.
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
        self.read_with(|from, size| budget.copy(from, size, most, &mut bytes))?;
        Ok(bytes)
    }

    /// Calls `read` with a file's bytes, and the size that is claimed for them.
    pub(super) fn read_with(
        &self,
        read: impl FnOnce(&mut dyn Read, u64) -> Result<(), Unreadable>,
    ) -> Result<(), Unreadable> {
        match &self.content {
            Content::OnDisk(path) => read(&mut File::open(path)?, path.metadata()?.len()),
            Content::InZip(zip, index) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                if zip.by_index_data(*index).is_ok_and(|file| file.encrypted()) {
                    return Err(Unreadable::Locked);
                }
                let mut file = zip.by_index(*index).or(Err(Unreadable::Damaged))?;
                let size = file.size();
                read(&mut file, size)
            }
            Content::InTar(tar, Range { start, end }) => {
                let mut tar = tar.lock().unwrap_or_else(PoisonError::into_inner);
                tar.seek(SeekFrom::Start(*start))?;
                read(&mut (&*tar).take(end - start), end - start)
            }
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
            Ok(dir) if dir.file_type().is_dir() => (dir.path(), Content::Folder),
            Ok(file) if file.file_type().is_file() => {
                (file.path(), Content::OnDisk(file.path().into()))
            }
            Ok(link) => (link.path(), Content::Link),
            Err(error) => {
                let kind = error.io_error().map_or(ErrorKind::Other, io::Error::kind);
                let path = error.path().ok_or(Unreadable::Disk(kind))?;
                (path, Content::Closed(kind))
            }
        };
        let inside = path.strip_prefix(folder).unwrap_or(path);
        let name = Vec::from_iter(inside.iter().map(text_of)).join("/");
        members.extend(Member::named(&name, inside.to_str().is_some(), content));
    }
    Ok(members)
}

/// Whether a name is hidden, as `.idea` is. `. Sukarno` is not: a one-word name can come that way.
pub(in crate::grade) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && !name.starts_with(". ")
}

fn is_litter(name: &str) -> bool {
    name.starts_with("._") || LITTER.contains(&name)
}

fn text_of(name: &OsStr) -> Cow<'_, str> {
    text_of_bytes(name.as_encoded_bytes())
}

/// Decodes a name. If it is not UTF-8, each byte gets a character, so unlike names stay unlike.
pub(super) fn text_of_bytes(name: &[u8]) -> Cow<'_, str> {
    let by_the_byte = |_| WINDOWS_1252.decode_without_bom_handling(name).0;
    str::from_utf8(name).map_or_else(by_the_byte, Cow::Borrowed)
}

/// Turns the backslashes that some Windows tools write into slashes, except where the byte may be
/// the second half of a character in Shift-JIS, GBK or Big5.
fn with_forward_slashes(name: &str, is_unicode: bool) -> String {
    let before = std::iter::once('/').chain(name.chars());
    let turned = |(before, c): (char, char)| match c {
        '\\' if is_unicode || before.is_ascii() => '/',
        _ => c,
    };
    before.zip(name.chars()).map(turned).collect()
}
