//! The reasons for which a row gets no score, and needs a person's look.

use super::mark::Points;
use crate::text::cities;
use crate::toolchain::Denial;

/// A reason to give no score. Its message states the cause, and may be shown to the student.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Doubt {
    #[error("{0}")]
    Unopened(String),
    #[error("it holds no {program}, {}", if found.is_empty() {
        "and no other file".to_owned()
    } else {
        format!("only {found}")
    })]
    NoProgram {
        program: String,
        /// Some of the files that were sent, in words.
        found: String,
        has_other_sources: bool,
    },
    #[error("it holds different programs: {0}")]
    DifferentPrograms(String),
    #[error("{0} was sent, but could not be put beside the program")]
    LeftBehind(String),
    #[error("{0} is not saved as UTF-8, so some of its characters could not be read")]
    LegacyEncoding(String),
    #[error("it refers to the course's {0}, and does not compile without it")]
    NeedsDriver(&'static str),
    #[error("the file has no class that is spelled {0}")]
    NoClass(String),
    #[error("it does not compile with this JDK, which stops at `{0}`")]
    FailedImport(String),
    #[error("the commands fail in the same way with no student's code at all: {0}")]
    FailsWithoutCode(String),
    #[error("it failed after it was refused something outside its own folder: {}", .0.line)]
    Denied(Denial),
    #[error("it could not be run properly: {0}")]
    Machine(String),
    #[error("it printed the expected answer, but never ended")]
    NeverEnded,
    #[error("on {} it took {seconds:.2} s, near the limit of {limit} s", cities(*.size))]
    NearTheLimit {
        size: usize,
        seconds: f64,
        limit: f64,
        /// The scores if such cases fail, and if they pass.
        scores: [Points; 2],
    },
    #[error("its steps could not be counted, through no fault of its own: {why}")]
    NotCounted {
        why: String,
        /// The scores if its steps grow too fast, and if they do not.
        scores: [Points; 2],
    },
}

impl Doubt {
    /// Returns what the teacher can do to settle the doubt.
    pub(crate) fn remedy(&self) -> String {
        match self {
            Self::Unopened(_) => "unpack it yourself or ask for it again, and grade that",
            Self::NoProgram { .. } => "look at what was sent, and decide its score",
            Self::DifferentPrograms(_) => "see whose they are, and which one counts",
            Self::LeftBehind(_) => "put the files together, and grade it again",
            Self::LegacyEncoding(_) => "save it as UTF-8, and grade it again",
            Self::NeedsDriver(_) => "grade it again with --driver",
            Self::NoClass(_) => "rename its class and grade it again, or give 0",
            Self::FailedImport(_) => "grade it again without that line, or give 0",
            Self::FailsWithoutCode(_) => "see whether they name a file that you must supply",
            Self::Denied(denial) => match &denial.to_allow {
                Some(path) => {
                    let advice = "read the program, and if it may use that, grade it again";
                    return format!("{advice} with --allow {}", path.display());
                }
                None => "read the program, and decide its score",
            },
            Self::Machine(_) => "grade it again",
            Self::NeverEnded => "a thread may be left running, so decide its score",
            Self::NearTheLimit {
                scores: [low, high],
                ..
            } => return format!("give {high} if such cases pass, or {low} if they are too slow"),
            Self::NotCounted {
                scores: [low, high],
                ..
            } => return format!("give {low} if it is O(n^3) or worse, and otherwise {high}"),
        }
        .to_owned()
    }
}
