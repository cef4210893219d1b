//! Advice on where to look for each kind of failure. `check` and the feedback of `grade` share
//! these texts, so they use no word of the game's and name no option.

use super::growth::{Complexity, Growth};
use super::trial::{Crash, Fault, Trial};
use crate::assignment::{LARGE_BAND, LARGE_CITIES, MOST_SMALL_CITIES, SMALL_POINTS};
use crate::text::grouped;

/// On up to this many cities, no polynomial method is slow and no recursion is deep.
pub(crate) const FEW_CITIES: usize = 100;

pub(crate) const FULL_STACK: &str = "An array that is declared inside a function goes on the \
    stack, and so does a deep recursion. Make a large table static, or allocate it.";
pub(crate) const TOO_SMALL: &str = "It fails only with many cities, so something may be too \
    small: an array, a line's buffer, a type of number, an infinity, or the limit on recursion. Or \
    two ranges of cities may share one key in a memo.";
pub(crate) const KEEPS_STATE: &str = "A second call of its method in one process goes wrong, so \
    something static, such as a memo, is never cleared. That costs no points here, where each case \
    has a process of its own. Another test harness could fail it, so start afresh in each call.";

/// Returns the advice for a failed trial. `has_passed_smaller` tells that the program passed a
/// smaller case, and `is_slow` that it was already taking long there.
pub(crate) fn for_failure(trial: &Trial, has_passed_smaller: bool, is_slow: bool) -> Option<&str> {
    let is_small = trial.realm.cities() <= FEW_CITIES;
    Some(match trial.fault.as_ref()? {
        Fault::Crash(_) if trial.has_printed_par() => {
            "Its output ends in the right answer, but it must also end with exit status 0."
        }
        Fault::Crash(Crash::Recursion) if is_small => {
            "So few cities need only a few calls, so its recursion does not stop. Look for a missing \
             base case, such as that of one city, or a call on a range that is no smaller."
        }
        Fault::Crash(Crash::Recursion) => {
            "Its recursion went too deep for this many cities. It may be right and merely deep: fill \
             the table with loops, or allow more depth."
        }
        Fault::Crash(Crash::Stack) => FULL_STACK,
        Fault::OutOfMemory | Fault::Crash(Crash::Heap) if is_small => {
            "It takes that much on few cities, perhaps in a fixed array, in a collection that grows \
             without end, or for the language itself."
        }
        Fault::OutOfMemory | Fault::Crash(Crash::Heap) => {
            "A table with a cell for each pair of 2,500 cities takes 25 MB if a cell is an int, and \
             50 MB if it is a long. Count your tables. A map, or a table of objects such as \
             Integer[][], takes far more."
        }
        Fault::Wrong | Fault::Crash(_) if !is_small && has_passed_smaller => TOO_SMALL,
        Fault::Crash(Crash::BadAccess) => {
            "That is a segmentation fault: it touched memory that is not its own. Look for an index \
             that is out of range, a bad pointer, or a recursion that never ends."
        }
        Fault::OutOfTime if !is_slow => {
            "It may be stuck. Look for a loop that can go round without getting anywhere."
        }
        Fault::OutOfTime if is_small => {
            "It is slow on very few cities. It may solve the same range of cities again and again, \
             as a recursion does unless it stores each result."
        }
        Fault::OutOfTime => {
            "It seems slow, not stuck, and needs a faster method for this many cities."
        }
        Fault::Flood => {
            "Printing that much takes a long time. Take out any debugging output, and print only \
             the answer."
        }
        Fault::Waited => {
            "It was mostly waiting, and not computing. Look for a sleep, a lock, or a wait for more \
             input."
        }
        Fault::NeverEnded => {
            "A thread or a pool of threads may be left running, or it may wait for a key."
        }
        Fault::Wrong
        | Fault::AnswerNotLast
        | Fault::NoAnswer
        | Fault::Crash(Crash::Other)
        | Fault::OutOfSpace => return None,
    })
}

/// States which growth of running time the assignment's points require.
pub(crate) fn rule_on_growth() -> String {
    format!(
        "The assignment gives {SMALL_POINTS} points for up to {MOST_SMALL_CITIES} cities, where \
         O(n^3) will do. The other {} are for {} to {} cities, and need O(n^2 log n) or O(n^2).",
        LARGE_BAND.points,
        grouped(*LARGE_CITIES.start() as u64),
        grouped(*LARGE_CITIES.end() as u64)
    )
}

/// Returns advice on a faster method, if the program is cubic or worse.
pub(crate) fn for_growth(growth: &Growth) -> Option<&'static str> {
    match growth.complexity()? {
        Complexity::Cubic => Some(
            "If that loop tries the walls of a range one by one, it need not. As the wall moves \
             east, the west side's value only rises and the east side's only falls, so a binary \
             search finds where they cross. If it adds up a range, prefix sums do that in one step.",
        ),
        Complexity::Worse => Some(
            "Work out each range of cities once and store the result, and take a range's total from \
             prefix sums. That gives O(n^3).",
        ),
        Complexity::Quadratic | Complexity::QuadraticLog | Complexity::QuadraticLogOrBetter => None,
    }
}
