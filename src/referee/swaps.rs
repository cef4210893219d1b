//! Swap puzzles: one exchange of two cities, and the highest par as the target.

use super::{Hints, Mode, Move, Referee, Refusal, Score};
use crate::engine::Game;
use crate::level::Kind;
use crate::pencil::Plan;
use crate::puzzle::{Argument, Cause, Swap, SwapPuzzle, Twist};
use crate::realm::{Realm, Wall};

/// A swap that was committed.
#[derive(Clone, Debug)]
pub(crate) struct Commit {
    pub swap: Swap,
    /// A game on the swapped realm, before its first wall.
    pub game: Game,
}

/// A stage of the hint. Cities have the numbers from before any swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    /// The answer's first twist (kind of surprise), if it has one.
    Idea(Option<Twist>),
    /// The best wall once the answer is made, and the richer of the answer's two cities.
    WallAndCity(Wall, usize),
    Both(Swap),
}

#[derive(Debug)]
pub(crate) struct Swaps {
    puzzle: SwapPuzzle,
    argument: Option<Argument>,
    clues: Vec<Clue>,
    commit: Option<Commit>,
}

impl Swaps {
    pub(crate) const STAGES: usize = 3;
}

impl Mode for Swaps {
    const KIND: Kind = Kind::Swaps;
    const HINTS: Hints = Hints::Stages(Self::STAGES);

    type Outcome = Commit;

    fn set_up(realm: Realm, moves: &[Move]) -> Result<Self, Refusal> {
        let puzzle = SwapPuzzle::new(realm)?;
        let mut swaps = Self {
            argument: Argument::new(&puzzle),
            clues: clues(&puzzle),
            puzzle,
            commit: None,
        };
        for &chosen in moves {
            swaps.play(chosen)?;
        }
        Ok(swaps)
    }

    fn realm(&self) -> &Realm {
        self.puzzle.realm()
    }

    fn is_over(&self) -> bool {
        self.commit.is_some()
    }

    fn play(&mut self, chosen: Move) -> Result<Commit, Refusal> {
        let (Move::Swap(swap), None) = (chosen, &self.commit) else {
            return Err(Refusal::NotAskedFor);
        };
        let game = Game::new(self.puzzle.table_after(swap)?);
        Ok(self.commit.insert(Commit { swap, game }).clone())
    }

    fn rewind(&mut self, moves: usize) {
        self.commit.take_if(|_| moves == 0);
    }

    fn score(&self) -> Option<Score> {
        let par = self.commit.as_ref()?.game.table().par();
        Some(Score::of(par, self.puzzle.target()))
    }
}

/// Makes the stages of the hint. The richer city is named first, because naming the western one
/// would also tell where the other is not.
fn clues(puzzle: &SwapPuzzle) -> Vec<Clue> {
    let answer = puzzle.answer();
    let Some(won) = Cause::new(puzzle.realm(), answer, None) else {
        return Vec::new();
    };
    let [west, east] = answer.taxes(puzzle.realm());
    let richer = answer.cities()[usize::from(east > west)];
    vec![
        Clue::Idea(Twist::all_of(&won).first().copied()),
        Clue::WallAndCity(won.after.year.wall(), richer),
        Clue::Both(answer),
    ]
}

impl Referee<Swaps> {
    pub(crate) fn par_before(&self) -> u64 {
        self.mode.puzzle.par_before()
    }

    pub(crate) fn target(&self) -> u64 {
        self.mode.puzzle.target()
    }

    /// Returns the realm as it would be after the `trial` swap.
    pub(crate) fn arranged(&self, trial: Option<Swap>) -> Realm {
        let realm = self.mode.realm();
        trial.map_or_else(|| realm.clone(), |swap| swap.applied_to(realm))
    }

    /// Returns the swap being tried, unless it came from a save and does not fit the realm.
    pub(crate) fn trial(&self) -> Option<Swap> {
        self.bookmark.aim.trial?.checked(self.mode.realm()).ok()
    }

    /// Lists each swap that has been tried, with the plan that the player's own pins gave it.
    pub(crate) fn tried(&self) -> impl Iterator<Item = (Swap, Option<Plan>)> {
        let realm = self.mode.realm();
        self.bookmark.tried.iter().filter_map(move |tried| {
            let swap = tried.swap.checked(realm).ok()?;
            let wall = tried.wall.filter(|&wall| realm.whole().has_wall(wall));
            let plan = |wall| Plan::new(&swap.applied_to(realm), realm.whole(), wall, &tried.pins);
            swap.changes(realm).then(|| (swap, wall.map(plan)))
        })
    }

    pub(crate) fn commit(&self) -> Option<&Commit> {
        self.mode.commit.as_ref()
    }

    /// Explains what the committed swap does at its best wall.
    pub(crate) fn cause(&self) -> Option<Cause> {
        Cause::new(self.mode.realm(), self.commit()?.swap, None)
    }

    /// Lists every swap that reaches the target. This is a spoiler until the game is won.
    pub(crate) fn answers(&self) -> impl Iterator<Item = Swap> {
        self.mode.puzzle.answers()
    }

    /// Returns the reasoning that leads to the answer. Show it only after a win or with a hint.
    pub(crate) fn argument(&self) -> Option<&Argument> {
        self.mode.argument.as_ref()
    }

    /// Returns the stages of the hint that have been given, in order.
    pub(crate) fn clues(&self) -> &[Clue] {
        &self.mode.clues[..self.bookmark.hints.min(self.mode.clues.len())]
    }
}
