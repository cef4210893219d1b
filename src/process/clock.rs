//! What a time limit counts.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::family::Consumption;

/// Where the system does not tell how a running program spends its time, it gets so many limits.
const LIMITS_UNSEEN: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Clock {
    #[default]
    Wall,
    /// A busy machine does not add to it. A program may also wait for as long as the limit.
    Cpu,
}

impl Clock {
    pub(super) fn is_spent(
        self,
        limit: Duration,
        elapsed: Duration,
        usage: Option<Consumption>,
    ) -> bool {
        match (self, usage) {
            (Self::Wall, _) => elapsed >= limit,
            (Self::Cpu, None) => elapsed >= limit.saturating_mul(LIMITS_UNSEEN),
            (
                Self::Cpu,
                Some(Consumption {
                    cpu_time, queued, ..
                }),
            ) => cpu_time > limit || elapsed.saturating_sub(cpu_time + queued) > limit,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn computing_and_waiting_spend_the_limit_and_a_busy_machine_does_not() {
        let seconds = Duration::from_secs;
        for (elapsed, spent, is_spent) in [
            (11, Some((11, 0)), true),
            (11, Some((0, 0)), true),
            (500, Some((9, 490)), false),
            (29, None, false),
            (30, None, true),
        ] {
            let usage = spent.map(|(cpu, queued)| Consumption {
                cpu_time: seconds(cpu),
                queued: seconds(queued),
                megabytes: 0.0,
            });
            assert_eq!(
                Clock::Cpu.is_spent(seconds(10), seconds(elapsed), usage),
                is_spent
            );
        }
    }
}
