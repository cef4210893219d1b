//! Confines a program on Linux: Landlock guards the files, and a seccomp filter refuses the system
//! calls that would get round it.

mod filter;
#[cfg(test)]
mod tests;

use anyhow::{Context, anyhow};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{DumpableBehavior, set_dumpable_behavior};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::Reach;

/// The newest version of Landlock that is used where the kernel has it.
const NEWEST: ABI = ABI::V10;

/// Tells whether the kernel has Landlock, of any version.
pub(crate) fn can_confine() -> bool {
    forbid_everything(NEWEST).is_ok()
}

/// Calls `start` on a confined thread of its own, since confinement binds a thread and all that it
/// starts for good.
pub(in crate::process) fn confined<T: Send>(
    reach: &Reach<'_>,
    start: impl FnOnce() -> T + Send,
) -> anyhow::Result<T> {
    // The program could otherwise trace that thread, and through it the whole launcher.
    set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    confined_by(NEWEST, reach, start)
}

/// Does the work of `confined` with no version of Landlock after `abi`, so that a new kernel can
/// stand in for an old one.
fn confined_by<T: Send>(
    abi: ABI,
    reach: &Reach<'_>,
    start: impl FnOnce() -> T + Send,
) -> anyhow::Result<T> {
    let confine_and_start = || {
        confine_this_thread(abi, reach).context("cannot confine the program")?;
        Ok(start())
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, confine_and_start)?;
        thread
            .join()
            .map_err(|_| anyhow!("a thread has panicked"))?
    })
}

/// Makes a ruleset that forbids every file and, if the kernel agrees, every signal to an outsider.
/// RHEL 9.7 reports a version that has such scopes, and yet rejects them.
fn forbid_everything(abi: ABI) -> Result<RulesetCreated, RulesetError> {
    let files = || {
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(ABI::V1))?
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(AccessFs::from_all(abi))
    };
    let scoped = files()?.scope(Scope::from_all(abi));
    scoped
        .and_then(Ruleset::create)
        .or_else(|_| files()?.create())
}

fn confine_this_thread(abi: ABI, reach: &Reach<'_>) -> anyhow::Result<()> {
    let read = AccessFs::from_read(abi);
    let all = AccessFs::from_all(abi);
    forbid_everything(abi)?
        .add_rules(path_beneath_rules(&reach.readable, read))?
        .add_rules(path_beneath_rules([reach.writable], all))?
        .add_rules(path_beneath_rules(["/dev/null"], all))?
        .restrict_self()?;
    filter::apply()?;
    // Root's powers go beyond files.
    let none = CapabilitySets {
        effective: CapabilitySet::empty(),
        permitted: CapabilitySet::empty(),
        inheritable: CapabilitySet::empty(),
    };
    Ok(set_capabilities(None, none)?)
}
