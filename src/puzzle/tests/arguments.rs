//! Each sentence of an argument is read back, and each of its numbers is put to the oracle.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use regex_lite::{Captures, Regex};

use super::swaps::{arrangements, par, puzzle, sides, worth};
use crate::narration::argument::told;
use crate::oracle::{self, seeded};
use crate::puzzle::{Argument, Difficulty, SwapPuzzle, swap_puzzle};

type Check = fn(&mut Reader<'_>, &Captures<'_>);

static FORMS: LazyLock<[(Regex, Check); 6]> = LazyLock::new(|| {
    let forms: [(&str, Check); 6] = [
        (
            r"No swap makes cit(?:y|ies) (\d+)(?:-(\d+))? worth more than (\d+)(?:, and a shorter side has still less)?\. That rules out (.*)",
            cap,
        ),
        (
            r"At (\d+)\|\d+, every swap leaves one side worth (\d+) or less",
            many_ways,
        ),
        (
            r"At (?<wall>\d+)\|\d+ only (one|\d) (?<other>other )?swaps? gives? the (\w+) (\d+) or more\. (?:It leaves|They leave) the (\w+) worth (.*)",
            few_ways,
        ),
        (
            r"That leaves only (\d+)\|\d+, where the (west|east) is worth (\d+) before the swap, and needs (\d+) more",
            need,
        ),
        (
            r"At (\d+)\|\d+ no other swap gives the (\w+) (\d+)\. Swapping cities (\d+) and (\d+) does most for that side there, and leaves it worth (\d+)",
            next_best,
        ),
        (
            r"At (\d+)\|\d+, (\d+) other swaps give the (\w+) (\d+) or more\. None of them leaves the (\w+) more than (\d+), as swapping cities (\d+) and (\d+) does",
            near_miss,
        ),
    ];
    forms.map(|(form, check)| (Regex::new(&format!(r"^{form}\.$")).unwrap(), check))
});
static WALL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(\d+)\|").unwrap());
static WAY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\d+) \((?:swapping )?cities (\d+) and (\d+)\)").unwrap());
static THOUSANDS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(\d),(\d{3})").unwrap());

/// What a player knows, having read so far.
struct Reader<'a> {
    taxes: &'a [u32],
    all: Vec<Vec<u32>>,
    target: u64,
    open: BTreeSet<usize>,
    is_answered: bool,
}

impl Reader<'_> {
    fn wall(&self) -> usize {
        assert_eq!(
            self.open.len(),
            1,
            "a wall is neither closed nor the answer"
        );
        *self.open.first().unwrap()
    }

    fn swapped(&self, one: &str, other: &str) -> Vec<u32> {
        let mut taxes = self.taxes.to_vec();
        taxes.swap(number(one) as usize - 1, number(other) as usize - 1);
        taxes
    }

    /// The two worths at a wall after each swap that does not win there.
    fn wrong(&self, wall: usize) -> impl Iterator<Item = [u64; 2]> {
        let all = self.all.iter().map(move |taxes| sides(taxes, wall));
        all.filter(|worths| worths[0].min(worths[1]) < self.target)
    }

    /// Those of them that give `side` the target.
    fn ways(&self, wall: usize, side: usize) -> Vec<[u64; 2]> {
        Vec::from_iter(
            self.wrong(wall)
                .filter(|worths| worths[side] >= self.target),
        )
    }

    fn close(&mut self, wall: usize) {
        assert!(self.open.remove(&wall) && self.wrong(wall).count() == self.all.len());
    }

    fn rule_others_out(&mut self) {
        assert_eq!(self.wrong(self.wall()).count() + 1, self.all.len());
        self.is_answered = true;
    }
}

fn number(text: &str) -> u64 {
    text.parse().unwrap()
}

fn side(name: &str) -> usize {
    ["west", "east"]
        .iter()
        .position(|side| *side == name)
        .unwrap()
}

fn cap(reader: &mut Reader<'_>, said: &Captures<'_>) {
    let first = number(&said[1]) as usize;
    let most = number(&said[3]);
    let last = said
        .get(2)
        .map_or(first, |last| number(last.as_str()) as usize);
    let worths = reader
        .all
        .iter()
        .map(|taxes| worth(&taxes[first - 1..last]));
    assert!(worths.max().unwrap() == most && most < reader.target);
    let closed = match first {
        1 => Vec::from_iter(1..=last),
        _ if last == reader.taxes.len() => Vec::from_iter(first - 1..last),
        _ => panic!("a side that is at no end"),
    };
    let named = WALL
        .captures_iter(&said[4])
        .map(|wall| number(&wall[1]) as usize);
    assert!(Vec::from_iter(named) == closed || said[4] == format!("{} walls", closed.len()));
    closed.into_iter().for_each(|wall| reader.close(wall));
}

fn many_ways(reader: &mut Reader<'_>, said: &Captures<'_>) {
    let wall = number(&said[1]) as usize;
    assert!((0..2).all(|side| reader.ways(wall, side).len() > 4));
    let most = reader
        .wrong(wall)
        .map(|worths| worths[0].min(worths[1]))
        .max();
    assert_eq!(most, Some(number(&said[2])));
    reader.close(wall);
}

fn few_ways(reader: &mut Reader<'_>, said: &Captures<'_>) {
    let wall = number(&said["wall"]) as usize;
    let own = side(&said[4]);
    let other = side(&said[6]);
    assert!(own != other && number(&said[5]) == reader.target);
    let mut swaps = BTreeSet::new();
    for way in WAY.captures_iter(&said[7]) {
        let taxes = reader.swapped(&way[2], &way[3]);
        assert!(reader.ways(wall, own).contains(&sides(&taxes, wall)));
        assert_eq!(sides(&taxes, wall)[other], number(&way[1]));
        swaps.insert(taxes);
    }
    let count = number(&said[2].replace("one", "1")) as usize;
    assert!(swaps.len() == count && reader.ways(wall, own).len() == count && count <= 4);
    if said.name("other").is_some() {
        assert_eq!(wall, reader.wall());
        reader.rule_others_out();
    } else {
        reader.close(wall);
    }
}

fn need(reader: &mut Reader<'_>, said: &Captures<'_>) {
    assert_eq!(number(&said[1]) as usize, reader.wall());
    let worth = sides(reader.taxes, reader.wall())[side(&said[2])];
    assert_eq!(
        [&said[3], &said[4]].map(number),
        [worth, reader.target - worth]
    );
}

fn next_best(reader: &mut Reader<'_>, said: &Captures<'_>) {
    let wall = reader.wall();
    let short = side(&said[2]);
    let own = sides(&reader.swapped(&said[4], &said[5]), wall)[short];
    assert_eq!(
        reader.wrong(wall).map(|worths| worths[short]).max(),
        Some(own)
    );
    assert_eq!(
        [&said[1], &said[3], &said[6]].map(number),
        [wall as u64, reader.target, own]
    );
    assert!(own < reader.target);
    reader.rule_others_out();
}

fn near_miss(reader: &mut Reader<'_>, said: &Captures<'_>) {
    let wall = reader.wall();
    let short = side(&said[3]);
    let other = side(&said[5]);
    let own = sides(&reader.swapped(&said[7], &said[8]), wall);
    let ways = reader.ways(wall, short);
    assert!(ways.len() as u64 == number(&said[2]) && ways.contains(&own) && other != short);
    assert_eq!(
        ways.iter().map(|worths| worths[other]).max(),
        Some(own[other])
    );
    assert_eq!(
        [&said[1], &said[4], &said[6]].map(number),
        [wall as u64, reader.target, own[other]]
    );
    reader.rule_others_out();
}

/// Whether it has an argument.
fn check(puzzle: &SwapPuzzle) -> bool {
    let Some(argument) = Argument::new(puzzle) else {
        return false;
    };
    let taxes = puzzle.realm().taxes();
    let all = arrangements(taxes);
    let mut reader = Reader {
        taxes,
        target: all.iter().map(|order| par(order)).max().unwrap(),
        all,
        open: (1..taxes.len()).collect(),
        is_answered: false,
    };
    for passage in told(&argument) {
        let text = THOUSANDS.replace_all(&passage.text, "$1$2");
        // Shown only if a check fails.
        println!("{taxes:?}: {text}");
        let read = |(form, check): &(Regex, Check)| Some((form.captures(&text)?, *check));
        let (said, check) = FORMS.iter().find_map(read).unwrap();
        check(&mut reader, &said);
        let is_crossed_out = |&k: &usize| passage.view.closed.iter().any(|wall| wall.number() == k);
        assert!(reader.open.iter().all(|k| !is_crossed_out(k)));
    }
    reader.is_answered
}

#[test]
fn every_new_puzzle_has_a_true_argument_of_a_few_steps() {
    for difficulty in Difficulty::ALL {
        for puzzle in (0..105).map(|seed| swap_puzzle(difficulty, seed)) {
            assert!(check(&puzzle) && told(&Argument::new(&puzzle).unwrap()).len() <= 6);
        }
    }
}

#[test]
fn a_puzzle_with_one_answer_has_a_true_argument_unless_it_wins_at_two_walls() {
    let mut dice = crate::puzzle::Dice::new(1);
    let realms =
        (0..4_000).map(|index| Vec::from_iter((0..5 + index % 4).map(|_| dice.within(1..=30))));
    let puzzles = realms.filter_map(|taxes| puzzle(&taxes).ok());
    for puzzle in puzzles.filter(SwapPuzzle::is_clear) {
        let table = puzzle.table_after(puzzle.answer()).unwrap();
        let has_one_wall = table.best_walls(puzzle.realm().whole()).len() == 1;
        assert_eq!(check(&puzzle), has_one_wall);
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn an_argument_is_true_of_any_realm_on_which_it_is_told(taxes in oracle::taxes(10)) {
        if let Ok(puzzle) = puzzle(&taxes) {
            prop_assert_eq!(check(&puzzle), Argument::new(&puzzle).is_some());
        }
    }
}
