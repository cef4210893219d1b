use super::solutions::{UNKNOWN, right};
use super::{Pretend, up_to};
use crate::check::{Count, Feed};

fn feed_that_helps(solve: impl Fn(&[u32]) -> Option<u64>) -> Option<Feed> {
    let mut program = Pretend::new(|numbers| (solve(numbers), 0.0));
    let findings = program.checked(up_to(30));
    program.on_bench(|runner| findings.feed_that_helps(runner))
}

#[test]
fn a_program_that_wants_a_count_is_found_out() {
    let feed = feed_that_helps(|numbers| right(numbers.get(1..=numbers[0] as usize)?));
    assert_eq!(feed.map(|feed| feed.count), Some(Count::OwnLine));
}

#[test]
fn no_other_bug_is_put_down_to_the_input() {
    for (name, solve) in UNKNOWN {
        assert_eq!(feed_that_helps(solve), None, "{name}");
    }
    for constant in [None, Some(0), Some(1), Some(4)] {
        assert_eq!(feed_that_helps(|_| constant), None);
    }
}
