//! Starts a program that can reach only the files that it is given, by Linux's Landlock.

use std::path::Path;

pub(crate) use platform::can_confine;
pub(super) use platform::confined;

/// A folder stands for all that is in it.
#[cfg_attr(
    not(target_os = "linux"),
    expect(dead_code, reason = "nothing confines")
)]
pub(super) struct Reach<'a> {
    pub readable: Vec<&'a Path>,
    pub writable: &'a Path,
}

#[cfg(target_os = "linux")]
mod platform {
    use anyhow::{Context, anyhow};
    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
    };
    use rustix::process::{DumpableBehavior, set_dumpable_behavior};
    use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

    use super::Reach;

    /// That of Linux 6.2. Before it, a confined program could still empty any file.
    const OLDEST: ABI = ABI::V3;
    const NEWEST: ABI = ABI::V10;

    pub(crate) fn can_confine() -> bool {
        forbid_everything().is_ok()
    }

    /// Landlock binds a thread and what it starts, so `start` gets a thread of its own.
    pub(in crate::process) fn confined<T: Send>(
        reach: &Reach<'_>,
        start: impl FnOnce() -> T + Send,
    ) -> anyhow::Result<T> {
        let confine_and_start = || {
            confine_this_thread(reach).context("cannot confine the program")?;
            Ok(start())
        };
        let outcome = std::thread::scope(|scope| scope.spawn(confine_and_start).join());
        outcome.map_err(|_| anyhow!("a thread has panicked"))?
    }

    fn forbid_everything() -> Result<RulesetCreated, RulesetError> {
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(OLDEST))?
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(AccessFs::from_all(NEWEST))?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()
    }

    fn confine_this_thread(reach: &Reach<'_>) -> anyhow::Result<()> {
        let read = AccessFs::from_read(NEWEST);
        let all = AccessFs::from_all(NEWEST);
        forbid_everything()?
            .add_rules(path_beneath_rules(&reach.readable, read))?
            .add_rules(path_beneath_rules([reach.writable], all))?
            .add_rules(path_beneath_rules(["/dev/null"], all))?
            .restrict_self()?;
        // The program could otherwise trace this thread, and through it the whole launcher.
        set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        // Root's powers go beyond files.
        let none = CapabilitySets {
            effective: CapabilitySet::empty(),
            permitted: CapabilitySet::empty(),
            inheritable: CapabilitySet::empty(),
        };
        Ok(set_capabilities(None, none)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    use super::Reach;

    pub(crate) fn can_confine() -> bool {
        false
    }

    pub(in crate::process) fn confined<T>(
        _reach: &Reach<'_>,
        _start: impl FnOnce() -> T,
    ) -> anyhow::Result<T> {
        anyhow::bail!("this system cannot confine a program")
    }
}
