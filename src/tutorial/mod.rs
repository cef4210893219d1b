//! The tutorial's logic, without its screen: lessons, walks through a realm, and judging answers.

mod course;
mod exercise;
mod judge;
mod lessons;
mod listings;
mod order;
mod pointer;
mod program;
mod step;
mod trace;

pub(crate) use course::Course;
pub(crate) use exercise::{Exercise, Input, Status};
pub(crate) use judge::Answer;
pub(crate) use listings::Listing;
pub(crate) use order::Order;
pub(crate) use pointer::Advance;
pub(crate) use program::{Moment, Statement, run};
pub(crate) use step::{Picture, Task};

#[cfg(test)]
mod tests;
