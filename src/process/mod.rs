//! Runs a program under limits, by way of a second copy of this executable, the *launcher*.
//!
//! On Linux a child's peak memory starts at its parent's, and the caller may hold large realms. The
//! launcher stays small. It also outlives a caller that is killed, and cleans up after it.

mod child;
mod client;
mod clock;
mod command;
mod confinement;
mod family;
mod folder;
mod group;
mod launcher;
mod output;
mod protocol;
mod resources;
mod run;
mod sandbox;
mod stream;

pub(crate) use client::Process;
pub(crate) use clock::{Activity, Clock};
pub(crate) use command::{has_crlf_first_line, takes_a_path};
pub(crate) use confinement::can_confine;
pub(crate) use folder::Folder;
pub(crate) use launcher::serve_as_launcher;
pub(crate) use output::Printed;
#[cfg(test)]
pub(crate) use output::PrintedNumber;
pub(crate) use protocol::{RunOptions, Setup};
pub(crate) use resources::{MOST_FILE_MEGABYTES, lacking_limit};
pub(crate) use run::{End, Exit, Limits, Run};
pub(crate) use sandbox::{Files, Sandbox};

pub(crate) const MEGABYTE: f64 = 1e6;

#[cfg(test)]
mod tests;
