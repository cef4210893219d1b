//! What a time limit counts, and how a program that reaches it has spent its time.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::family::Consumption;

/// If the system does not tell waiting from queueing, a run gets this many limits of wall time.
const LIMITS_UNSEEN: u32 = 3;

/// The kind of time that a time limit counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Clock {
    #[default]
    Wall,
    /// Processor time, to which a busy machine adds nothing. Waiting has the same limit.
    Cpu,
}

/// How a program had spent its time at the moment that it was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Activity {
    Computing,
    /// The program slept, or waited for input, a lock or another program.
    Waiting,
    /// For over a quarter of the time the program was ready to run, and had no processor.
    Queued,
    /// The system does not tell.
    Unknown,
}

impl Clock {
    /// Tells why a running program must be stopped now, or `None` while it may go on.
    pub(super) fn reason_to_stop(
        self,
        limit: Duration,
        elapsed: Duration,
        usage: Option<Consumption>,
    ) -> Option<Activity> {
        let Consumption {
            cpu_time, queued, ..
        } = usage.unwrap_or_default();
        let idle = elapsed.saturating_sub(cpu_time);
        match (self, queued) {
            (Self::Cpu, _) if cpu_time > limit => Some(Activity::Computing),
            (Self::Cpu, Some(queued)) => {
                (idle.saturating_sub(queued) > limit).then_some(Activity::Waiting)
            }
            (Self::Cpu, None) => {
                (elapsed >= limit.saturating_mul(LIMITS_UNSEEN)).then_some(Activity::Unknown)
            }
            (Self::Wall, _) if elapsed < limit => None,
            (Self::Wall, Some(queued)) if idle.saturating_sub(queued) > elapsed / 2 => {
                Some(Activity::Waiting)
            }
            // Threads also queue behind each other, so only time without any of them counts.
            (Self::Wall, Some(queued)) if idle.min(queued) > elapsed / 4 => Some(Activity::Queued),
            (Self::Wall, None) if idle > elapsed / 2 => Some(Activity::Unknown),
            (Self::Wall, _) => Some(Activity::Computing),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Activity::{Computing, Queued, Unknown, Waiting};
    use super::Clock::{Cpu, Wall};
    use super::*;

    #[test]
    fn computing_and_waiting_spend_the_limit_and_a_busy_machine_does_not() {
        let seconds = Duration::from_secs;
        for (clock, elapsed, cpu, queued, reason) in [
            (Cpu, 11, 11, Some(0), Some(Computing)),
            (Cpu, 11, 0, Some(0), Some(Waiting)),
            (Cpu, 500, 9, Some(490), None),
            (Cpu, 11, 11, None, Some(Computing)),
            (Cpu, 29, 0, None, None),
            (Cpu, 30, 0, None, Some(Unknown)),
            (Wall, 9, 9, Some(0), None),
            (Wall, 10, 9, Some(0), Some(Computing)),
            (Wall, 10, 1, Some(0), Some(Waiting)),
            (Wall, 10, 5, Some(5), Some(Queued)),
            (Wall, 10, 1, None, Some(Unknown)),
        ] {
            let usage = Consumption {
                cpu_time: seconds(cpu),
                queued: queued.map(seconds),
                megabytes: 0.0,
            };
            let found = clock.reason_to_stop(seconds(10), seconds(elapsed), Some(usage));
            assert_eq!(found, reason, "{clock:?} {elapsed} {cpu} {queued:?}");
        }
    }
}
