//! Measures how a program's steps (loop passes and calls) grow with the number of cities. Unlike
//! seconds, steps are the same on every machine, and they tell n² log n from n³.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use super::feed::Feed;
use super::runner::{Runner, Stage};
use super::suite::Layout;
use super::trial::{Trial, Verdict};
use crate::assignment::{LARGE_CITIES, MOST_SMALL_CITIES};
use crate::process::Run;
use crate::puzzle::Dice;
use crate::realm::Realm;
use crate::solver::Search;
use crate::text::{cities, grouped};
use crate::toolchain::{BusyLine, Executable, Steps, Toolchain};

/// The size at which growth is judged. It is large, as a program may treat small cases differently.
const UPPER: usize = *LARGE_CITIES.start();
const LOWER: usize = UPPER / 2;
/// The budget of steps for a run with no smaller count to go by. They take some seconds.
const MOST_STEPS: u64 = 2_000_000_000;
/// The largest budget of steps, however much growth is allowed.
const MOST_STEPS_EVER: u64 = 8 * MOST_STEPS;
/// A growth below this exponent means that the program changed its method between the two sizes.
const LEAST_EXPONENT: f64 = 1.5;
/// Every program is counted on the same taxes, whatever the seed of its cases.
const SEED: u64 = 1;
/// Counting slows a program, so a counted run gets this many time limits, or `LEAST_TIME` if more.
const TIME_LIMITS: u32 = 3;
const LEAST_TIME: Duration = Duration::from_secs(60);

/// Runs a program's counting copy on an input, with a budget of steps and a time limit.
pub(crate) type Counter<'a> = dyn Fn(&str, u64, Duration) -> io::Result<(Run, Option<Steps>)> + 'a;

/// Builds the counting copy of a Java program. Only a line that holds `wanted` can be its answer.
pub(crate) fn counter<'a>(
    toolchain: &'a Toolchain,
    program: &'a Executable,
    wanted: &'a str,
) -> Result<Box<Counter<'a>>, CountError> {
    let copy = toolchain.counting_copy(program);
    let copy = copy.map_err(|why| CountError(format!("the counting copy failed: {why}")))?;
    Ok(Box::new(move |input, budget, time_limit| {
        copy.run(input, wanted, budget, time_limit)
    }))
}

#[derive(Debug)]
pub(crate) struct Growth {
    /// The steps at each size that was counted to its end.
    pub counts: BTreeMap<usize, u64>,
    /// The budget of steps at each size whose run was stopped for going over it.
    pub stopped: BTreeMap<usize, u64>,
    /// The k for which the steps grow like n^k.
    pub exponent: f64,
    /// Whether the larger run was stopped, so that the true exponent is higher still.
    pub is_floor: bool,
    /// The two sizes that the exponent comes from.
    pub sizes: [usize; 2],
    /// Whether the steps grow too fast to earn the points of the large cases.
    pub is_too_fast: bool,
    pub busiest: Vec<BusyLine>,
}

/// The usual name for a growth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Complexity {
    Quadratic,
    QuadraticLog,
    QuadraticLogOrBetter,
    Cubic,
    Worse,
}

/// An error in counting steps, which is never the fault of the program.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct CountError(pub String);

impl From<io::Error> for CountError {
    fn from(error: io::Error) -> Self {
        Self(error.to_string())
    }
}

#[derive(Clone, Copy)]
enum Count {
    Whole(u64),
    OverBudget,
    /// The program itself fails at this size, so there is nothing to count.
    Fails,
}

impl Growth {
    /// Measures on sizes up to `most_cities`, which is a size that the program is known to manage.
    /// It gives `None` for a program that fails too early to be measured.
    pub(super) fn of_small(
        runner: &mut Runner<'_>,
        counter: &Counter<'_>,
        most_cities: usize,
    ) -> Result<Option<Self>, CountError> {
        Meter::new(runner, counter).between(most_cities / 2, most_cities)
    }

    /// Measures on the large sizes, and decides whether the steps grow faster than n^`max_growth`.
    pub(super) fn of_large(
        runner: &mut Runner<'_>,
        counter: &Counter<'_>,
        max_growth: f64,
    ) -> Result<Option<Self>, CountError> {
        let mut meter = Meter::new(runner, counter);
        meter.count(MOST_SMALL_CITIES, MOST_STEPS_EVER)?;
        let lower = meter.count(LOWER, MOST_STEPS)?;
        let allowed = match lower {
            Count::Whole(steps) => (steps as f64 * max_growth.exp2()) as u64,
            Count::OverBudget | Count::Fails => MOST_STEPS,
        };
        let upper = meter.count(UPPER, allowed.min(MOST_STEPS_EVER))?;
        let judged = |growth: Self| Self {
            is_too_fast: growth.exponent > max_growth,
            ..growth
        };
        Ok(match (lower, upper) {
            (_, Count::Whole(_)) => {
                let doubled = meter.growth(LOWER, UPPER);
                match doubled.filter(|growth| growth.exponent >= LEAST_EXPONENT) {
                    Some(growth) => Some(growth),
                    None => meter.between(UPPER, *LARGE_CITIES.end())?,
                }
                .map(judged)
            }
            // The stopped run shows too fast a growth. The smaller sizes may show how fast.
            (Count::Whole(_), Count::OverBudget) if allowed <= MOST_STEPS_EVER => {
                let smaller = meter.growth(MOST_SMALL_CITIES, LOWER).map(judged);
                let floor = meter.growth(LOWER, LOWER).map(|growth| Self {
                    exponent: max_growth,
                    is_floor: true,
                    sizes: [LOWER, UPPER],
                    is_too_fast: true,
                    ..growth
                });
                smaller.filter(|growth| growth.is_too_fast).or(floor)
            }
            (Count::OverBudget, Count::OverBudget) => meter
                .between(MOST_SMALL_CITIES / 2, MOST_SMALL_CITIES)?
                .map(judged),
            // Nothing is known of the large sizes, so the large cases themselves will decide.
            _ => meter.growth(MOST_SMALL_CITIES, LOWER),
        })
    }

    /// Returns the complexity class, if the exponent shows one clearly. Small sizes are too uneven.
    pub(crate) fn complexity(&self) -> Option<Complexity> {
        match self.exponent {
            4.5.. => Some(Complexity::Worse),
            _ if self.is_floor || self.sizes[1] < MOST_SMALL_CITIES => None,
            1.97..=2.06 => Some(Complexity::Quadratic),
            2.09..=2.35 => Some(Complexity::QuadraticLog),
            // A memoised search skips most ranges, so its steps grow more slowly than its bound.
            LEAST_EXPONENT..2.09 => Some(Complexity::QuadraticLogOrBetter),
            2.8..=3.1 => Some(Complexity::Cubic),
            3.3.. => Some(Complexity::Worse),
            _ => None,
        }
    }

    /// Words the growth as a clause, such as `its steps grow like n^3.00, which is O(n^3)`.
    pub(crate) fn in_words(&self) -> String {
        let like = if self.is_floor { "faster than" } else { "like" };
        let class = match self.complexity() {
            Some(Complexity::Quadratic) => ", which is O(n^2)",
            Some(Complexity::QuadraticLog) => ", which is O(n^2 log n)",
            Some(Complexity::QuadraticLogOrBetter) => ", which is O(n^2 log n) or better",
            Some(Complexity::Cubic) => ", which is O(n^3)",
            Some(Complexity::Worse) => ", which is worse than O(n^3)",
            None => "",
        };
        format!("its steps grow {like} n^{:.2}{class}", self.exponent)
    }

    /// Lays out the counts as the rows of a table, with a heading first.
    pub(crate) fn rows(&self) -> Vec<[String; 2]> {
        let whole = self.counts.iter();
        let whole = whole.map(|(size, &steps)| (size, format!("{:>19}", grouped(steps))));
        let stopped = self.stopped.iter().map(|(size, &budget)| {
            let steps = format!("over {}", grouped(budget));
            (size, format!("{steps:>19}  (stopped there)"))
        });
        let rows = BTreeMap::from_iter(stopped.chain(whole)).into_iter();
        let rows = rows.map(|(&size, steps)| [format!("{:>6}", grouped(size as u64)), steps]);
        let heading = ["Cities".to_owned(), format!("{:>19}", "Steps")];
        [heading].into_iter().chain(rows).collect()
    }
}

/// Counts a program's steps at several sizes, and remembers the results.
struct Meter<'a, 'b> {
    runner: &'a mut Runner<'b>,
    counter: &'a Counter<'a>,
    counted: BTreeMap<usize, Steps>,
    stopped: BTreeMap<usize, u64>,
}

impl<'a, 'b> Meter<'a, 'b> {
    fn new(runner: &'a mut Runner<'b>, counter: &'a Counter<'a>) -> Self {
        Self {
            runner,
            counter,
            counted: BTreeMap::new(),
            stopped: BTreeMap::new(),
        }
    }

    fn count(&mut self, size: usize, budget: u64) -> Result<Count, CountError> {
        if let Some(steps) = self.counted.get(&size) {
            return Ok(Count::Whole(steps.total));
        }
        let Ok(realm) = Realm::new(Layout::Uniform.taxes(size as u32, &mut Dice::new(SEED))) else {
            return Ok(Count::Fails);
        };
        (self.runner.tell)(Stage::Counting, &realm);
        let time_limit = self.runner.limits.time.saturating_mul(TIME_LIMITS);
        let input = Feed::default().text(&realm);
        let (run, steps) = (self.counter)(&input, budget, time_limit.max(LEAST_TIME))?;
        if steps.as_ref().is_some_and(|steps| steps.total > budget) {
            self.stopped.insert(size, budget);
            return Ok(Count::OverBudget);
        }
        let copy = Trial::judged(realm.clone(), Search::new(&realm).par(), run);
        // A copy that prints par needs no second opinion. Any other must fail as the program does.
        if copy.verdict != Verdict::Pass || steps.is_none() {
            let original = self.runner.trial(Stage::Counting, realm);
            let original = original.map_err(|error| CountError(format!("{error:#}")))?;
            if original.answer().is_none() {
                return Ok(Count::Fails);
            }
            if original.answer() != copy.answer() || steps.is_none() {
                return Err(CountError(format!(
                    "on {} the counting copy {}, with {} count",
                    cities(size),
                    copy.what_it_did(),
                    if steps.is_some() { "a" } else { "no" }
                )));
            }
        }
        Ok(steps.map_or(Count::Fails, |steps| {
            Count::Whole(self.counted.entry(size).or_insert(steps).total)
        }))
    }

    fn between(&mut self, smaller: usize, larger: usize) -> Result<Option<Growth>, CountError> {
        self.count(smaller, MOST_STEPS_EVER)?;
        self.count(larger, MOST_STEPS_EVER)?;
        Ok(self.growth(smaller, larger))
    }

    /// Returns the growth from one size to another, if both have been counted.
    fn growth(&self, smaller: usize, larger: usize) -> Option<Growth> {
        let (fewer, more) = (self.counted.get(&smaller)?, self.counted.get(&larger)?);
        let exponent = (more.total as f64 / fewer.total as f64).log(larger as f64 / smaller as f64);
        let counts = self.counted.iter();
        Some(Growth {
            counts: counts.map(|(&size, steps)| (size, steps.total)).collect(),
            stopped: self.stopped.clone(),
            // The figure that is judged is the one that is shown.
            exponent: (exponent * 100.0).round() / 100.0,
            is_floor: false,
            sizes: [smaller, larger],
            is_too_fast: false,
            busiest: more.busiest.clone(),
        })
    }
}
