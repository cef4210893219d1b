//! From a class's download to its marks.
//!
//! ```text
//! a download ─▶ submissions ─▶ programs ─▶ trials ─▶ a mark ─▶ an outcome
//!    class                     language    examiner   mark     outcome, wording
//! ```

mod access;
mod class;
mod exam;
mod examiner;
mod java;
mod jobs;
mod language;
mod mark;
mod members;
mod not_run;
mod outcome;
mod setup;
mod sources;
pub(crate) mod wording;
mod workshop;

pub(crate) use access::{Access, Private};
pub(crate) use class::{Class, Submission};
pub(crate) use exam::{Exam, built_in_cases};
pub(crate) use examiner::{Doing, Examiner};
pub(crate) use java::Java;
pub(crate) use jobs::{News, default_jobs, in_parallel};
pub(crate) use language::Language;
pub(crate) use mark::{Mark, Points};
pub(crate) use not_run::NotRun;
pub(crate) use outcome::{Outcome, Sitting};
pub(crate) use setup::{shows_that_it_works, teachers_fault};
pub(crate) use workshop::Workshop;

#[cfg(test)]
mod tests;
