//! Lists the members of zips and tars.

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufReader, Read, Seek};
use std::sync::{Arc, Mutex, PoisonError};

use bzip2::bufread::MultiBzDecoder;
use flate2::bufread::MultiGzDecoder;
use lzma_rust2::XzReader;
use zip::ZipArchive;

use super::members::{Budget, Content, Member, Unreadable, text_of_bytes};

const LONGEST_NAME: usize = 4_096;
/// The endings of archives' names, each before any shorter one that it ends with.
const ENDINGS: [&str; 15] = [
    ".zip", ".tar", ".tar.gz", ".tgz", ".gz", ".tar.bz2", ".tbz2", ".bz2", ".tar.xz", ".txz",
    ".xz", ".tar.zst", ".zipx", ".rar", ".7z",
];

fn ending_of(name: &str) -> Option<&'static str> {
    let name = name.to_ascii_lowercase();
    ENDINGS.into_iter().find(|ending| name.ends_with(ending))
}

/// Returns a file's name without its extension, which may be of two parts.
pub(super) fn stem(name: &str) -> &str {
    match ending_of(name) {
        Some(ending) => &name[..name.len() - ending.len()],
        None => name.rsplit_once('.').map_or(name, |(stem, _)| stem),
    }
}

impl Member {
    pub(in crate::grade) fn is_archive(&self) -> bool {
        self.is_file() && ending_of(self.name()).is_some()
    }

    pub(super) fn is_work(&self, program: &str) -> bool {
        self.is_source(program) || self.is_archive()
    }

    /// Lists the members of an archive, which is taken for a zip if its name has no known ending.
    /// An archive on the disk is not copied first, so a zip there may have any size.
    pub(in crate::grade) fn unpack(&self, budget: &mut Budget) -> Result<Vec<Self>, Unreadable> {
        let file = BufReader::new(if let Content::OnDisk(path) = &self.content {
            File::open(path)?
        } else {
            let mut copy = tempfile::tempfile()?;
            self.read_with(|from, size| budget.copy(from, size, u64::MAX, &mut copy))?;
            copy.rewind()?;
            copy
        });
        let members = match &ending_of(self.name()).unwrap_or(".zip")[1..] {
            "zip" => of_zip(file, budget),
            "tar" => of_tar(file, budget),
            "tar.gz" | "tgz" | "gz" => of_tar(MultiGzDecoder::new(file), budget),
            "tar.bz2" | "tbz2" | "bz2" => of_tar(MultiBzDecoder::new(file), budget),
            "tar.xz" | "txz" | "xz" => of_tar(XzReader::new(file, true), budget),
            other => Err(Unreadable::OtherKind(other)),
        }?;
        let mut names = HashSet::new();
        let mut files = members.iter().filter(|member| member.is_file());
        if !files.all(|file| names.insert(&file.path)) {
            return Err(Unreadable::NameTwice);
        }
        Ok(members)
    }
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
            Content::InZip(Arc::clone(&zip), index)
        };
        members.extend(member(&name, entry.name_raw(), content)?);
    }
    Ok(members)
}

/// Lists a tar, and keeps it in a temporary file, since a stream can be read only from its start.
fn of_tar(mut bytes: impl Read, budget: &mut Budget) -> Result<Vec<Member>, Unreadable> {
    let mut file = tempfile::tempfile()?;
    budget.copy(&mut bytes, 0, u64::MAX, &mut file)?;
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
            tar::EntryType::Regular => Content::InTar(Arc::clone(&tar), start..start + size),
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
