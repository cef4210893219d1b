//! What a swap does, in words: what each side gains or loses, and who pays more often for it.

use std::cmp::Ordering;

use super::medals::listed;
use crate::puzzle::{Cause, Share};
use crate::realm::Side;
use crate::text::{capitalised, grouped, joined};

/// More cities than this are only counted.
const MOST_NAMED: usize = 3;

/// A line for each side, the one that gains more first. Its parts add up to that gain.
pub(crate) fn told(cause: &Cause) -> String {
    let mut sides = [Side::West, Side::East];
    sides.sort_by_key(|&side| -cause.gain(side));
    let [first, second] = sides.map(|side| of_side(cause, side));
    format!(
        "At {} {first}.\n{}.",
        cause.year.wall(),
        capitalised(&second)
    )
}

/// What the board shows under the cities, for those who cannot see it.
pub(crate) fn sums(cause: &Cause) -> String {
    let [west, east] = [Side::West, Side::East].map(|side| {
        let paid = |it: &Share| format!("{}×{}", it.tax, it.times);
        let sum = joined(cause.shares_of(side).iter().map(paid), " + ");
        format!("{sum} = {}", cause.year.side(side).worth())
    });
    format!("Each tax times how often it is paid: west {west}, east {east}.")
}

fn of_side(cause: &Cause, side: Side) -> String {
    let (gain, worth) = (cause.gain(side), grouped(cause.year.side(side).worth()));
    let change = match (gain, grouped(gain.unsigned_abs())) {
        (0, _) => format!("the {side} stays at {worth}"),
        (1.., amount) => format!("the {side} gains {amount}, to {worth}"),
        (_, amount) => format!("the {side} loses {amount}, to {worth}"),
    };
    let shares = cause.shares_of(side);
    let newcomer = shares.iter().find(|it| it.has_crossed());
    let parts = [
        newcomer.map(|it| (exchange(it), it.gain())),
        shift(shares, Ordering::Greater),
        shift(shares, Ordering::Less),
    ];
    let mut parts = Vec::from_iter(parts.into_iter().flatten());
    // What the change is owed to comes first.
    parts.sort_by_key(|&(_, part)| -part * gain.signum());
    let priced = |(words, gain): &(String, i64)| {
        let sign = ["-", "", "+"][(gain.signum() + 1) as usize];
        format!("{words} ({sign}{})", grouped(gain.unsigned_abs()))
    };
    match &parts[..] {
        [] => change,
        [(words, _)] => format!("{change}: {words}"),
        [earlier @ .., last] => {
            let earlier = joined(earlier.iter().map(priced), ", ");
            format!("{change}: {earlier}, and {}", priced(last))
        }
    }
}

fn exchange(share: &Share) -> String {
    let (new, old, now) = (share.tax, share.old_tax, times(share.times));
    match share.old_times {
        same if same == share.times => format!("the {new} pays {now}, as the {old} did"),
        was => format!("the {new} pays {now} where the {old} paid {}", times(was)),
    }
}

/// The cities of a side that stayed on it, and pay more or less often.
fn shift(side: &[Share], way: Ordering) -> Option<(String, i64)> {
    let shifted = Vec::from_iter(side.iter().filter(|it| it.shift() == Some(way)));
    let has_twin = |one: &&Share| side.iter().filter(|it| it.tax == one.tax).count() > 1;
    let name = |one: &&Share| match has_twin(one) {
        true => format!("the {} of city {}", one.tax, one.city),
        false => format!("the {}", one.tax),
    };
    let names = listed(&Vec::from_iter(shifted.iter().map(name)))?;
    let often = if way.is_gt() { "more" } else { "less" };
    let words = match shifted[..] {
        [one] => match (one.times.abs_diff(one.old_times), way) {
            (1, Ordering::Greater) => format!("{names} pays one more time"),
            (1, _) => format!("{names} pays one time fewer"),
            (count, Ordering::Greater) => format!("{names} pays {count} more times"),
            (count, _) => format!("{names} pays {count} times fewer"),
        },
        _ if shifted.len() <= MOST_NAMED => format!("{names} pay {often} often"),
        _ => format!("{} cities pay {often} often", shifted.len()),
    };
    Some((words, shifted.iter().map(|it| it.gain()).sum()))
}

fn times(count: usize) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{count} times"),
    }
}
