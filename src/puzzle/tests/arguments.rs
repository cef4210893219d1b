//! Each sentence of an argument is read back, and each of its numbers is put to the oracle.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use regex::{Captures, Regex};

use super::swaps::{arrangements, par, puzzle, sides, worth};
use crate::narration::argument::told;
use crate::oracle::{self, seeded};
use crate::puzzle::{Argument, Difficulty, SwapPuzzle, graded_swap, swap_puzzle};

type Check = fn(&mut Reader<'_>, &Captures<'_>);

static FORMS: LazyLock<[(Regex, Check); 6]> = LazyLock::new(|| {
    let forms: [(&str, Check); 6] = [
        (r"No swap lifts (.*), which closes (.*)", caps),
        (
            r"At (.*), every swap leaves one side worth (\d+) or less",
            rivals,
        ),
        (
            r"At (\d+)\|\d+ the (west|east) is worth (\d+) and needs (\d+) more, while the (west|east) (.*)",
            need,
        ),
        (
            r"Only one swap gives the (west|east) enough: the next best, cities (\d+) and (\d+), leaves it (\d+) short",
            next_best,
        ),
        (
            r"(?:Swapping|Of (?<count>\d+) wrong swaps that give the (?<many>\w+) enough, the best,) cities (\d+) and (\d+)(?: gives the (?<one>\w+) enough, but|,) leaves the (\w+) (\d+) short",
            near_miss,
        ),
        (
            r"Swapping cities (\d+) and (\d+) \(the (\d+) and the (\d+)\) (.*): the west is worth (\d+) and the east (\d+)",
            answer,
        ),
    ];
    forms.map(|(form, check)| (Regex::new(&format!(r"^{form}\.$")).unwrap(), check))
});
static CAP: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^cit(?:y|ies) (\d+)(?:-(\d+))? above (\d+)$").unwrap());
static WALL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(\d+)\|").unwrap());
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

    /// The two worths at the wall after each swap but the winning one.
    fn wrong(&self) -> impl Iterator<Item = [u64; 2]> {
        let all = self.all.iter().map(|it| sides(it, self.wall()));
        all.filter(|it| it[0].min(it[1]) < self.target)
    }
}

fn number(text: &str) -> u64 {
    text.parse().unwrap()
}

fn side(name: &str) -> usize {
    ["west", "east"].iter().position(|it| *it == name).unwrap()
}

fn walls(text: &str) -> Vec<usize> {
    Vec::from_iter(WALL.captures_iter(text).map(|it| number(&it[1]) as usize))
}

fn caps(reader: &mut Reader<'_>, said: &Captures<'_>) {
    let mut closed = BTreeSet::new();
    for cap in said[1].split(" or ").map(|it| CAP.captures(it).unwrap()) {
        let (first, most) = (number(&cap[1]) as usize, number(&cap[3]));
        let last = cap.get(2).map_or(first, |it| number(it.as_str()) as usize);
        let worths = reader.all.iter().map(|it| worth(&it[first - 1..last]));
        assert!(worths.max().unwrap() <= most && most < reader.target);
        match first {
            1 => closed.extend(1..=last),
            _ if last == reader.taxes.len() => closed.extend(first - 1..last),
            _ => panic!("a side that is at no end"),
        }
    }
    assert_eq!(walls(&said[2]), Vec::from_iter(closed.clone()));
    reader.open = &reader.open - &closed;
}

fn rivals(reader: &mut Reader<'_>, said: &Captures<'_>) {
    let mut most = 0;
    for wall in walls(&said[1]) {
        let yields = reader
            .all
            .iter()
            .flat_map(|it| sides(it, wall).into_iter().min());
        most = most.max(yields.max().unwrap());
        assert!(reader.open.remove(&wall));
    }
    assert!(number(&said[2]) == most && most < reader.target);
}

fn need(reader: &mut Reader<'_>, said: &Captures<'_>) {
    assert_eq!(number(&said[1]) as usize, reader.wall());
    let (worths, target) = (sides(reader.taxes, reader.wall()), reader.target);
    let (short, other) = (worths[side(&said[2])], worths[side(&said[5])]);
    assert!(said[2] != said[5] && short <= other && short < target);
    assert_eq!(
        [number(&said[3]), number(&said[4])],
        [short, target - short]
    );
    let standing = match other.cmp(&target) {
        std::cmp::Ordering::Less => format!("needs {}", target - other),
        std::cmp::Ordering::Equal => "has just enough".to_owned(),
        std::cmp::Ordering::Greater => format!("has {} to spare", other - target),
    };
    assert_eq!(&said[6], standing);
}

fn next_best(reader: &mut Reader<'_>, said: &Captures<'_>) {
    let short = side(&said[1]);
    let own = sides(&reader.swapped(&said[2], &said[3]), reader.wall())[short];
    assert_eq!(reader.wrong().map(|it| it[short]).max(), Some(own));
    assert!(own < reader.target && own + number(&said[4]) == reader.target);
}

fn near_miss(reader: &mut Reader<'_>, said: &Captures<'_>) {
    let short = side(said.name("many").or(said.name("one")).unwrap().as_str());
    let own = sides(&reader.swapped(&said[3], &said[4]), reader.wall());
    let tempting = Vec::from_iter(reader.wrong().filter(|it| it[short] >= reader.target));
    let count = said.name("count").map_or(1, |it| number(it.as_str()));
    assert!(tempting.len() as u64 == count && tempting.contains(&own));
    let other = side(&said[6]);
    assert_eq!(tempting.iter().map(|it| it[other]).max(), Some(own[other]));
    assert!(other != short && own[other] + number(&said[7]) == reader.target);
}

fn answer(reader: &mut Reader<'_>, said: &Captures<'_>) {
    let (before, wall) = (reader.taxes, reader.wall());
    let after = reader.swapped(&said[1], &said[2]);
    let cities = [1, 2].map(|group| number(&said[group]) as usize - 1);
    let moved = [3, 4].map(|group| number(&said[group]) as u32);
    assert_eq!(cities.map(|city| before[city]), moved);
    let worths = [number(&said[6]), number(&said[7])];
    assert!(sides(&after, wall) == worths && worths[0].min(worths[1]) == reader.target);
    assert_eq!(reader.wrong().count() + 1, reader.all.len());

    let richest = |side: &[u32]| *side.iter().max().unwrap();
    let mut sorted = before.to_vec();
    sorted.sort();
    let are_parted =
        |it: &[u32]| richest(&it[..wall]).min(richest(&it[wall..])) == sorted[it.len() - 2];
    let crosses = cities[0] < wall && wall <= cities[1];
    let (gainer, home) = match moved[0] > moved[1] {
        true => ("east", &after[wall..]),
        false => ("west", &after[..wall]),
    };
    let is_true = match &said[5] {
        "only reorders one side" => !crosses,
        "parts the two richest cities" => are_parted(&after),
        "sends the poorest city across" => crosses && moved.contains(&sorted[0]),
        "puts the richest of three at an end" => {
            home.len() == 3 && home[1] < richest(home) && richest(home) == richest(&moved)
        }
        deed => {
            let tax = moved[0].abs_diff(moved[1]);
            crosses && deed == format!("moves {tax} in tax to the {gainer}")
        }
    };
    assert!(is_true);
    reader.is_answered = true;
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
        target: all.iter().map(|it| par(it)).max().unwrap(),
        all,
        open: (1..taxes.len()).collect(),
        is_answered: false,
    };
    let passages = told(&argument, puzzle.realm());
    assert!((3..=5).contains(&passages.len()));
    for passage in passages {
        let text = THOUSANDS.replace_all(&passage.text, "$1$2");
        // Shown only if a check fails.
        println!("{taxes:?}: {text}");
        let read = |(form, check): &(Regex, Check)| Some((form.captures(&text)?, *check));
        let (said, check) = FORMS.iter().find_map(read).unwrap();
        check(&mut reader, &said);
        let is_crossed_out = |&k: &usize| passage.view.closed.iter().any(|it| it.number() == k);
        assert!(reader.open.iter().all(|k| !is_crossed_out(k)));
    }
    reader.is_answered
}

#[test]
fn every_graded_puzzle_has_a_true_argument() {
    for (grade, seeds) in Difficulty::ALL.into_iter().zip([1_500, 600, 150, 50]) {
        assert!((0..seeds).all(|seed| check(&graded_swap(grade, seed))));
    }
}

#[test]
fn a_puzzle_without_a_grade_has_a_true_argument_or_none() {
    let told = (0..1_500).filter(|&seed| check(&swap_puzzle(seed))).count();
    assert!((500..1_400).contains(&told), "{told}");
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
