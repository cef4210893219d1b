//! From a class's download to programs that `check` can run, and from its findings to a score.

mod build;
mod class;
mod java;
mod members;
mod score;
mod sources;

pub(crate) use build::{Built, Language, NotRun};
pub(crate) use class::{Class, Submission};
pub(crate) use java::Java;
pub(crate) use score::{GROUPS, Score, symptom};
