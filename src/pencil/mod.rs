//! The player's own recursion: pins, and the figures that they add up to.
//! Only the perfect plan, which is shown with a result, reads a table.

mod payments;
mod pins;
mod plan;

pub(crate) use payments::Payments;
pub(crate) use pins::{Pins, Stroke};
pub(crate) use plan::{Plan, Stretch};

#[cfg(test)]
mod tests;
