//! From a class's download to its marks.
//!
//! ```text
//! download          finds the students
//! best_copy         for each student, opens the `files` and finds the `copies`
//!   examiner        for each copy, builds it by its `language`, and runs the `exam`
//!     mark          turns the trials into points
//! teachers_fault    looks at the finished class
//! ```

mod access;
mod best_copy;
mod copies;
mod download;
mod exam;
mod examiner;
mod files;
mod java;
mod java_source;
mod jobs;
mod language;
mod mark;
mod not_run;
mod outcome;
mod teachers_fault;
pub(crate) mod wording;
mod workshop;

pub(crate) use access::{Access, Private};
pub(crate) use download::{Class, Person, Student};
pub(crate) use exam::{Exam, built_in_cases};
pub(crate) use examiner::{Doing, Examiner};
pub(crate) use java::Java;
pub(crate) use jobs::{News, default_jobs, in_parallel};
pub(crate) use language::Language;
pub(crate) use mark::{Mark, Points};
pub(crate) use not_run::NotRun;
pub(crate) use outcome::{Outcome, Sitting};
pub(crate) use teachers_fault::{shows_that_it_works, teachers_fault};
pub(crate) use workshop::Workshop;

#[cfg(test)]
mod tests;
