//! Zips and tars.

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use super::members::{Budget, Content, Member, Unreadable, text_of_bytes};

const LONGEST_NAME: usize = 4_096;

#[derive(Clone, Copy)]
pub(super) enum Format {
    Zip,
    Tar,
    TarGzip,
    TarBzip2,
    TarXz,
}

/// The ends of archives' names, and the format of each that can be opened.
const ENDINGS: [(&str, Option<Format>); 15] = [
    ("zip", Some(Format::Zip)),
    ("tar", Some(Format::Tar)),
    ("tar.gz", Some(Format::TarGzip)),
    ("tgz", Some(Format::TarGzip)),
    ("gz", Some(Format::TarGzip)),
    ("tar.bz2", Some(Format::TarBzip2)),
    ("tbz2", Some(Format::TarBzip2)),
    ("bz2", Some(Format::TarBzip2)),
    ("tar.xz", Some(Format::TarXz)),
    ("txz", Some(Format::TarXz)),
    ("xz", Some(Format::TarXz)),
    ("tar.zst", None),
    ("zipx", None),
    ("rar", None),
    ("7z", None),
];

/// A file in an archive.
#[derive(Clone)]
pub(super) enum Packed {
    InZip {
        zip: Arc<Mutex<ZipArchive<BufReader<File>>>>,
        index: usize,
    },
    InTar {
        tar: Arc<Mutex<File>>,
        start: u64,
        size: u64,
    },
}

impl Packed {
    /// `read` is given the bytes, and the size that the archive claims for them.
    pub(super) fn read_with(
        &self,
        read: &mut dyn FnMut(&mut dyn Read, u64) -> Result<(), Unreadable>,
    ) -> Result<(), Unreadable> {
        match self {
            Self::InZip { zip, index } => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                if zip.by_index_data(*index).is_ok_and(|it| it.encrypted()) {
                    return Err(Unreadable::Locked);
                }
                let mut file = zip.by_index(*index).or(Err(Unreadable::Damaged))?;
                let size = file.size();
                read(&mut file, size)
            }
            Self::InTar { tar, start, size } => {
                let mut tar = tar.lock().unwrap_or_else(PoisonError::into_inner);
                tar.seek(SeekFrom::Start(*start))?;
                read(&mut (&*tar).take(*size), *size)
            }
        }
    }
}

fn ending_of(name: &str) -> Option<(&'static str, Option<Format>)> {
    let name = name.to_ascii_lowercase();
    let mut endings = ENDINGS.into_iter();
    endings.find(|(ending, _)| {
        name.strip_suffix(ending)
            .is_some_and(|it| it.ends_with('.'))
    })
}

pub(in crate::grade) fn is_archive(name: &str) -> bool {
    ending_of(name).is_some()
}

/// A file's name without its extension, which may be of two parts.
pub(super) fn stem(name: &str) -> &str {
    match ending_of(name) {
        Some((ending, _)) => &name[..name.len() - ending.len() - 1],
        None => name.rsplit_once('.').map_or(name, |it| it.0),
    }
}

/// A name that says nothing is taken for a zip's.
pub(super) fn format_of(name: &str) -> Result<Format, Unreadable> {
    ending_of(name).map_or(Ok(Format::Zip), |(ending, format)| {
        format.ok_or(Unreadable::OtherKind(ending))
    })
}

pub(super) fn members(
    mut file: File,
    format: Format,
    budget: &mut Budget,
) -> Result<Vec<Member>, Unreadable> {
    file.rewind()?;
    let mut file = BufReader::new(file);
    let members = match format {
        Format::Zip => of_zip(file, budget),
        Format::Tar => of_tar(&mut file, budget),
        Format::TarGzip => of_tar(&mut flate2::bufread::MultiGzDecoder::new(file), budget),
        Format::TarBzip2 => of_tar(&mut bzip2::bufread::MultiBzDecoder::new(file), budget),
        Format::TarXz => of_tar(&mut lzma_rust2::XzReader::new(file, true), budget),
    }?;
    let mut names = HashSet::new();
    let mut files = members.iter().filter(|it| it.is_file());
    if !files.all(|it| names.insert(&it.path)) {
        return Err(Unreadable::NameTwice);
    }
    Ok(members)
}

fn of_zip(file: BufReader<File>, budget: &mut Budget) -> Result<Vec<Member>, Unreadable> {
    let archive = ZipArchive::new(file).or(Err(Unreadable::DoesNotOpen))?;
    if archive.has_duplicate_names() {
        return Err(Unreadable::NameTwice);
    }
    budget.count(archive.len())?;
    let zip = Arc::new(Mutex::new(archive));
    let archive = zip.lock().unwrap_or_else(PoisonError::into_inner);
    let mut members = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).or(Err(Unreadable::Damaged))?;
        let name = entry.name().or(Err(Unreadable::Damaged))?;
        let content = if name.ends_with('/') {
            Content::Folder
        } else if entry.is_symlink() || entry.is_dir() {
            Content::Link
        } else {
            let zip = Arc::clone(&zip);
            Content::Packed(Packed::InZip { zip, index })
        };
        members.extend(member(&name, entry.name_raw(), content)?);
    }
    Ok(members)
}

/// A tar can be read only from its start, so it is kept in a temporary file.
fn of_tar(bytes: &mut dyn Read, budget: &mut Budget) -> Result<Vec<Member>, Unreadable> {
    let mut file = tempfile::tempfile()?;
    budget.copy(bytes, 0, u64::MAX, &mut file)?;
    let length = file.stream_position()?;
    file.rewind()?;
    let tar = Arc::new(Mutex::new(file.try_clone()?));
    let mut archive = tar::Archive::new(file);
    let mut members = Vec::new();
    for entry in archive.entries_with_seek()? {
        let entry = entry.or(Err(Unreadable::Damaged))?;
        budget.count(1)?;
        let start = entry.raw_file_position();
        let size = entry.size();
        let content = match entry.header().entry_type() {
            tar::EntryType::XGlobalHeader => continue,
            tar::EntryType::Directory => Content::Folder,
            tar::EntryType::Regular if size > length.saturating_sub(start) => {
                return Err(Unreadable::Damaged);
            }
            tar::EntryType::Regular => {
                let tar = Arc::clone(&tar);
                Content::Packed(Packed::InTar { tar, start, size })
            }
            _ => Content::Link,
        };
        let name = entry.path_bytes();
        members.extend(member(&text_of_bytes(&name), &name, content)?);
    }
    Ok(members)
}

fn member(name: &str, bytes: &[u8], content: Content) -> Result<Option<Member>, Unreadable> {
    if bytes.len() > LONGEST_NAME {
        return Err(Unreadable::Damaged);
    }
    Ok(Member::named(name, str::from_utf8(bytes).is_ok(), content))
}
