//! Takes a class from its download to its scores. A score is given only when it is certain.
//!
//! ```text
//! download            finds the students
//! class               grades them in parallel, and hands each outcome on in order
//!   submission        opens one student's `files`, and finds the `copies` of the program
//!     examiner        builds one copy, runs the `exam`, and gives a `mark` or a `doubt`
//!   teachers_fault    looks at a class in which no program has worked
//! ```

mod class;
mod copies;
mod doubt;
mod download;
mod exam;
mod examiner;
mod files;
mod jobs;
mod machine;
mod mark;
mod outcome;
mod submission;
mod teachers_fault;

pub(crate) use class::{Report, grade_class};
pub(crate) use doubt::Doubt;
pub(crate) use download::{Class, Person, Student, System};
pub(crate) use exam::{Exam, built_in_cases};
pub(crate) use examiner::{Examiner, Phase};
pub(crate) use jobs::default_jobs;
pub(crate) use mark::{Mark, Points};
pub(crate) use outcome::{Outcome, Results, Score};

#[cfg(test)]
mod tests;
