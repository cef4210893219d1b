//! Loads the lessons and fills in their numbers. The README here says how to write one.

use serde::Deserialize;

use super::order::Order;
use super::step::{Choice, Picture, Question, Step, Task};
use crate::engine::Game;
use crate::realm::{Realm, Territory, Wall};
use crate::solver::{Effort, Table};
use crate::text::{grouped, joined};

pub(super) const SOURCE: &str = concat!(
    include_str!("rules.toml"),
    include_str!("table.toml"),
    include_str!("speed.toml"),
    include_str!("code.toml")
);

#[derive(Debug, thiserror::Error)]
pub(crate) enum LessonError {
    #[error("the lessons are not valid: {0}")]
    Toml(#[from] toml::de::Error),
    #[error("a lesson's game is not valid: {0}")]
    Game(#[from] crate::Error),
    #[error("a lesson asks for an unknown number: {{{0}}}")]
    Placeholder(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    chapter: Vec<Chapter>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Chapter {
    title: String,
    step: Vec<Written>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Written {
    id: String,
    absorbs: Vec<String>,
    opens_part: Option<String>,
    title: String,
    cities: Vec<u32>,
    walls: Vec<usize>,
    picture: Picture,
    text: String,
    question: Vec<WrittenQuestion>,
    then: String,
    offers_campaign: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenQuestion {
    task: Task,
    ask: String,
    #[serde(default)]
    choices: Vec<WrittenChoice>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum WrittenChoice {
    Right { say: String, so: String },
    Wrong { say: String, but: String },
}

pub(super) fn load() -> Result<Vec<Step>, LessonError> {
    let script: Script = toml::from_str(SOURCE)?;
    let chapters = script.chapter.iter();
    chapters
        .flat_map(|chapter| {
            chapter
                .step
                .iter()
                .map(|written| step(&chapter.title, written))
        })
        .collect()
}

fn step(chapter: &str, written: &Written) -> Result<Step, LessonError> {
    let walls = written.walls.iter().copied().map(Wall::after);
    let game = Game::replay(Realm::new(written.cities.as_slice())?, walls)?;
    let questions = written
        .question
        .iter()
        .map(|written| question(written, game.table()));
    Ok(Step {
        id: Some(written.id.clone()),
        absorbs: written.absorbs.clone(),
        opens_part: written.opens_part.clone(),
        chapter: chapter.to_owned(),
        title: written.title.clone(),
        picture: written.picture,
        text: fill_in(&written.text, game.table())?,
        questions: questions.collect::<Result<_, _>>()?,
        conclusion: fill_in(&written.then, game.table())?,
        offers_campaign: written.offers_campaign,
        game,
    })
}

fn question(written: &WrittenQuestion, table: &Table) -> Result<Question, LessonError> {
    let choice = |written: &WrittenChoice| {
        let (label, judgement) = match written {
            WrittenChoice::Right { say, so } => (say.clone(), Ok(fill_in(so, table)?)),
            WrittenChoice::Wrong { say, but } => (say.clone(), Err(fill_in(but, table)?)),
        };
        Ok(Choice { label, judgement })
    };
    let choices = match written.task {
        Task::ChooseOrder => Order::ALL
            .map(|order| order.choice(table.realm().whole()))
            .into(),
        _ => written
            .choices
            .iter()
            .map(choice)
            .collect::<Result<_, LessonError>>()?,
    };
    Ok(Question {
        task: written.task,
        ask: fill_in(&written.ask, table)?,
        choices,
    })
}

fn fill_in(text: &str, table: &Table) -> Result<String, LessonError> {
    let mut pieces = text.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or((piece, ""));
        filled += &value(name, table).ok_or_else(|| LessonError::Placeholder(name.to_owned()))?;
        filled += rest;
    }
    Ok(filled)
}

fn value(placeholder: &str, table: &Table) -> Option<String> {
    let (name, argument) = placeholder.split_once(' ').unwrap_or((placeholder, ""));
    let whole = table.realm().whole();
    let cities = || {
        let (first, last) = argument.split_once('-').unwrap_or((argument, argument));
        Territory::new(first.parse().ok()?, last.parse().ok()?)
            .filter(|cities| whole.contains(cities.last()))
    };
    let size = || {
        if argument.is_empty() {
            Some(whole.cities())
        } else {
            argument.parse().ok()
        }
    };
    Some(grouped(match name {
        // An empty `{}` is kept, since it stands for a file in a command line.
        "" => return Some("{}".to_owned()),
        "taxes" => return Some(joined(table.realm().taxes(), " ")),
        "par" => table.par(),
        "tax" => table.realm().tax(cities()?),
        "opt" => table.opt_of(cities()?),
        "walls" => size()? as u64 - 1,
        "cells" => Effort::cells(size()?),
        "every-wall" => Effort::every_wall(size()?),
        // Each further city triples the game tree: a territory has one child of each length at each
        // of its ends.
        "positions" => 3_u64.checked_pow(size()? as u32 - 1)?,
        _ => return None,
    }))
}
