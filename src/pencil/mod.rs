//! The player's pencil work: pins, which mark walls for later years, and the gold they add up to.
//! Only the perfect plan, which is shown with a result, reads the solver's table.

mod notes;
mod payments;
mod plan;

pub(crate) use notes::{Cross, Notes, Pins, Stroke};
pub(crate) use payments::Payments;
pub(crate) use plan::{Plan, Stretch};

#[cfg(test)]
mod tests;
