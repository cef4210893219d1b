//! All the files that one student has sent, with their archives opened.

use std::cell::RefCell;

use super::download::{Budget, Member, Student, Unreadable, is_hidden};
use crate::text::decode;
use crate::toolchain::source_text;

const MOST_FILE_BYTES: u64 = 1_000_000;
/// How many levels of archives are opened inside an upload, which may be an archive itself.
const DEEPEST_ARCHIVE: usize = 2;
const MOST_ARCHIVES: usize = 50;

pub(super) struct SentFiles {
    /// The files, with the least deeply nested first.
    pub all: Vec<SentFile>,
    pub unopened: Vec<Unopened>,
    archives: usize,
    budget: RefCell<Budget>,
}

pub(super) struct SentFile {
    pub member: Member,
    /// The index of the upload that the file came in.
    pub upload: usize,
    /// Whether the file is the whole upload, and not a part of a folder or an archive.
    pub is_loose: bool,
    archives_around: usize,
}

pub(super) struct Source {
    pub text: String,
    /// The place of the first code that is not UTF-8, such as `line 3 of a.c`.
    pub garbled: Option<String>,
}

/// Something that could not be opened, and that may hold the program.
#[derive(Debug, thiserror::Error)]
#[error("{path}: {why}")]
pub(super) struct Unopened {
    pub path: String,
    pub why: Unreadable,
}

impl SentFile {
    pub(super) fn path(&self) -> String {
        self.member.path.join("/")
    }
}

impl SentFiles {
    pub(super) fn of(student: &Student) -> Self {
        let mut files = Self {
            all: Vec::new(),
            unopened: Vec::new(),
            archives: 0,
            budget: RefCell::new(Budget::for_a_student()),
        };
        for (index, upload) in student.uploads.iter().enumerate() {
            if let Err(why) = files.budget.get_mut().count(upload.members.len()) {
                let path = upload.name.clone();
                files.unopened.push(Unopened { path, why });
                continue;
            }
            for member in &upload.members {
                files.add(SentFile {
                    member: member.clone(),
                    upload: index,
                    is_loose: upload.is_one_file,
                    archives_around: usize::from(!upload.is_one_file),
                });
            }
        }
        // If at most one upload holds work, its name tells nothing and is left out of the paths.
        let with_work = student.uploads.iter().filter(|upload| upload.holds_work);
        if with_work.count() <= 1 {
            let paths = files.all.iter_mut().map(|file| &mut file.member.path);
            for path in paths.filter(|path| path.len() > 1) {
                path.remove(0);
            }
        }
        let depth = |file: &SentFile| (file.archives_around, file.member.path.len(), file.path());
        files.all.sort_by_cached_key(depth);
        files
    }

    fn add(&mut self, file: SentFile) {
        let member = &file.member;
        if member.path[1..].iter().any(|name| is_hidden(name)) {
            return;
        }
        let opened = match member.why_closed() {
            Some(why) => Err(why),
            None if !member.is_file() => return,
            None if !member.is_archive() => return self.all.push(file),
            None => self.unpack(&file),
        };
        match opened {
            Ok(inside) => {
                for mut inner in inside {
                    inner.path.splice(..0, member.path.clone());
                    self.add(SentFile {
                        member: inner,
                        upload: file.upload,
                        is_loose: false,
                        archives_around: file.archives_around + 1,
                    });
                }
            }
            Err(why) => {
                let below_the_upload = usize::from(!file.is_loose && member.path.len() > 1);
                let path = member.path[below_the_upload..].join("/");
                self.unopened.push(Unopened { path, why });
            }
        }
    }

    fn unpack(&mut self, archive: &SentFile) -> Result<Vec<Member>, Unreadable> {
        self.archives += 1;
        if archive.archives_around > DEEPEST_ARCHIVE {
            Err(Unreadable::TooDeep(DEEPEST_ARCHIVE))
        } else if self.archives > MOST_ARCHIVES {
            Err(Unreadable::TooMany(MOST_ARCHIVES, "archives"))
        } else {
            archive.member.unpack(self.budget.get_mut())
        }
    }

    pub(super) fn source(&self, file: &SentFile) -> Result<Source, Unopened> {
        Ok(Source::of(file, &self.bytes(file)?))
    }

    /// Reads a file that may come with the program. Returns `None` if it is unreadable or binary.
    pub(super) fn helper(&self, file: &SentFile) -> Option<Source> {
        let bytes = self.bytes(file).ok()?;
        let is_text = !bytes.contains(&0) || encoding_rs::Encoding::for_bom(&bytes).is_some();
        is_text.then(|| Source::of(file, &bytes))
    }

    pub(super) fn bytes(&self, file: &SentFile) -> Result<Vec<u8>, Unopened> {
        let bytes = file
            .member
            .read(MOST_FILE_BYTES, &mut self.budget.borrow_mut());
        bytes.map_err(|why| Unopened {
            path: file.path(),
            why,
        })
    }
}

impl Source {
    fn of(file: &SentFile, bytes: &[u8]) -> Self {
        let line = decode(bytes).lines().position(is_garbled_code);
        Self {
            text: source_text(bytes),
            garbled: line.map(|index| format!("line {} of {}", index + 1, file.path())),
        }
    }
}

/// Whether a line has bytes that are not UTF-8 where they could matter. In a comment they do not,
/// unless a backslash follows: in Shift-JIS that may be half of a character.
fn is_garbled_code(line: &str) -> bool {
    let Some((before, after)) = line.split_once(char::REPLACEMENT_CHARACTER) else {
        return false;
    };
    let is_outside_quotes = |code: &str| {
        !code.contains("\\\"")
            && ['"', '\'']
                .iter()
                .all(|&quote| code.matches(quote).count() % 2 == 0)
    };
    let mut marks = ["//", "/*", "# "]
        .into_iter()
        .flat_map(|mark| before.match_indices(mark));
    let is_comment = marks.any(|(at, _)| is_outside_quotes(&before[..at]))
        || before.trim_start().starts_with(['*', '/']);
    !is_comment || after.contains('\\') || line.contains("*/") && !line.trim_end().ends_with("*/")
}
