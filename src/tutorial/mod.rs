//! The tutorial without its screen: lessons as data, the trace of any realm, and judging answers.

mod course;
mod exercise;
mod judge;
mod lessons;
mod step;
mod trace;

pub(crate) use course::Course;
pub(crate) use exercise::{Exercise, Input, Status};
pub(crate) use judge::Answer;
pub(crate) use step::{Picture, Task, fill_order};

#[cfg(test)]
mod tests;
