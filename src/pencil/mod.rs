//! The player's own recursion: pins, and the figures that they add up to.
//! Only the perfect plan, which is shown with a result, reads a table.

mod notes;
mod payments;
mod plan;

pub(crate) use notes::{Cross, Notes, Pins, Stroke};
pub(crate) use payments::Payments;
pub(crate) use plan::{Plan, Stretch};

#[cfg(test)]
mod tests;
