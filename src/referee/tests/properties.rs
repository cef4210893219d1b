use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{DAILY, open, reopen, tab, wall};
use crate::pencil::Stroke;
use crate::referee::{
    Blemish, Command, Event, FirstTry, Medal, Move, Opening, Panel, Playlist, Referee, Walls,
};
use crate::{Wall, oracle};

/// The rules as the manual gives them, kept as a log, with the oracle for an enemy.
#[derive(Default)]
struct Model {
    walls: Vec<usize>,
    undone: Vec<usize>,
    /// Each wall that was ever built, with its year.
    ever_built: BTreeSet<(usize, usize)>,
    helped_or_undone: bool,
}

impl Model {
    /// The first and last city held, from 0, and the gold.
    fn position(&self, taxes: &[u32]) -> (usize, usize, u64) {
        let opt = oracle::cubic(taxes);
        let rank = |(first, last): (usize, usize)| {
            let tax = oracle::sum(&taxes[first..=last]);
            (tax + opt[first][last], tax)
        };
        self.walls
            .iter()
            .fold((0, taxes.len() - 1, 0), |(first, last, gold), &wall| {
                let west = (first, wall - 1);
                let east = (wall, last);
                let left = if rank(east) <= rank(west) { east } else { west };
                (left.0, left.1, gold + rank(left).1)
            })
    }

    fn build(&mut self, wall: usize, panel: Panel) {
        self.ever_built.insert((self.walls.len(), wall));
        self.walls.push(wall);
        self.helped_or_undone |= panel != Panel::Closed;
    }

    fn rewind(&mut self, years: usize) {
        while self.walls.len() > years {
            self.undone.extend(self.walls.pop());
            self.helped_or_undone = true;
        }
    }

    fn medal(&self, taxes: &[u32]) -> Medal {
        let years: BTreeSet<usize> = self.ever_built.iter().map(|&(year, _)| year).collect();
        if self.position(taxes).2 != oracle::cubic(taxes)[0][taxes.len() - 1] {
            Medal::Finished
        } else if self.helped_or_undone || years.len() < self.ever_built.len() {
            Medal::Par
        } else {
            Medal::Crown
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Best,
    Obey(Command),
    Reopen {
        free: bool,
        resume: bool,
        hints: Option<bool>,
    },
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let rare = [
        Command::Undo,
        Command::Redo,
        Command::Retry,
        Command::Rewind(0),
        Command::Rewind(1),
        tab(),
        Command::Hint,
        Command::Explore,
    ];
    let hints = prop_oneof![8 => Just(None), 4 => Just(Some(false)), 1 => Just(Some(true))];
    let step = prop_oneof![
        8 => Just(Step::Best),
        2 => (0..10_usize).prop_map(|number| Step::Obey(wall(number))),
        1 => (0..10_usize).prop_map(Wall::after)
            .prop_map(|pin| Step::Obey(Command::Pencil(Stroke::Toggle(pin)))),
        2 => prop::sample::select(rare.to_vec()).prop_map(Step::Obey),
        3 => (prop::bool::weighted(0.2), any::<bool>(), hints)
            .prop_map(|(free, resume, hints)| Step::Reopen { free, resume, hints }),
    ];
    prop::collection::vec(step, 1..30)
}

fn first_tries() -> impl Strategy<Value = FirstTry> {
    let moves = prop::collection::vec(
        (1..3_usize).prop_map(|number| Move::Wall(Wall::after(number))),
        0..3,
    );
    (moves, prop::option::weighted(0.2, Just(Blemish::Hint)))
        .prop_map(|(moves, hint)| FirstTry::new(moves, hint))
}

proptest! {
    #![proptest_config(oracle::seeded(600))]

    #[test]
    fn any_commands_give_the_position_and_medal_of_the_written_rules(
        taxes in oracle::taxes(9),
        steps in steps(),
    ) {
        let mut referee: Referee<Walls> = open(&taxes, DAILY, Opening::default());
        let mut model = Model::default();
        for step in steps {
            let (first, last, gold) = model.position(&taxes);
            let before = (referee.bookmark().clone(), referee.first_try().clone());
            let panel = before.0.panel;
            let command = match step {
                Step::Best => wall(referee.game().best_wall().map_or(0, Wall::number)),
                Step::Obey(command) => command,
                Step::Reopen { free, resume, hints } => {
                    let playlist = if free { Playlist::Free } else { DAILY };
                    referee = reopen(&referee, playlist, resume, hints);
                    model.helped_or_undone |= hints == Some(true);
                    if !resume || first == last {
                        model.walls = Vec::new();
                        model.undone = Vec::new();
                    }
                    continue;
                }
            };
            let years = model.walls.len();
            match command {
                Command::Play(Move::Wall(wall)) if (first + 1..=last).contains(&wall.number()) => {
                    model.build(wall.number(), panel);
                    model.undone.clear();
                }
                Command::Redo => model.undone.pop().into_iter().for_each(|wall| model.build(wall, panel)),
                Command::Undo => model.rewind(years.saturating_sub(1)),
                Command::Rewind(years) => model.rewind(years),
                Command::TurnPanel(_) => model.helped_or_undone |= first < last && panel != Panel::Full,
                Command::Hint | Command::Explore => model.helped_or_undone = true,
                Command::Retry if first == last && gold < oracle::game_tree(&taxes) => model.rewind(0),
                Command::Play(_) | Command::Pencil(_) | Command::Retry => {}
            }
            let events = referee.obey(command).unwrap_or_default();

            let (first, last, gold) = model.position(&taxes);
            let held = referee.game().held();
            prop_assert_eq!((held.first() - 1, held.last() - 1), (first, last));
            prop_assert_eq!(referee.game().gold(), gold);
            prop_assert_eq!(referee.is_over(), first == last);
            let after = (referee.bookmark().clone(), referee.first_try().clone());
            prop_assert!(!events.is_empty() || after == before);
            let earned = (first == last && model.walls.len() > years).then(|| model.medal(&taxes));
            let told = events.iter().find_map(|event| match *event {
                Event::Finished(medal) => Some(medal),
                _ => None,
            });
            prop_assert_eq!(told, earned);
            let award = referee.award();
            prop_assert!(award.is_none_or(|award| award.withheld_for.is_empty() != (award.medal == Medal::Par)));
        }
    }

    #[test]
    fn two_accounts_of_a_first_try_merge_alike_in_either_order(
        ours in first_tries(),
        theirs in first_tries(),
    ) {
        let merged = |mut one: FirstTry, other: &FirstTry| {
            one.merge(other);
            one
        };
        let both = merged(ours.clone(), &theirs);
        prop_assert_eq!(&both, &merged(theirs.clone(), &ours));
        prop_assert_eq!(&both, &merged(both.clone(), &theirs));
        let agree = ours.moves().iter().zip(theirs.moves()).all(|(one, other)| one == other);
        prop_assert_eq!(both.is_clean(), agree && ours.is_clean() && theirs.is_clean());
    }
}
