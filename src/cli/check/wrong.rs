//! The part of a report that shows where a wrong answer comes from.

use super::page::Page;
use crate::check::{Figure, Flaw, Inquiry, Role, TiedSides, Working};
use crate::engine::{Prospect, Year};
use crate::realm::Side;
use crate::text::joined;

/// Adds the taxes, and under them how many times the answer and par count each.
pub(super) fn counts(page: &mut Page, inquiry: &Inquiry) {
    let trial = &inquiry.shown;
    let (Some(counts), Some(answer)) = (&inquiry.counts, trial.answer()) else {
        return;
    };
    let Some(working) = Working::of(&trial.realm) else {
        return;
    };
    let pars = working.counts();
    page.line(counts_row("Taxes", "", trial.realm.taxes()));
    page.line(counts_row(&format!("Answer   {answer}"), "x", counts));
    page.line(counts_row(&format!("Par      {}", trial.par), "x", &pars));
}

fn counts_row(label: &str, prefix: &str, numbers: &[impl std::fmt::Display]) -> String {
    let cell = |number| format!("{:>5}", format!("{prefix}{number}"));
    format!("{label:16}{}", joined(numbers.iter().map(cell), " "))
}

/// Adds the working of every wall, with the answer marked if its place there is no coincidence.
pub(super) fn walls(page: &mut Page, inquiry: &Inquiry) {
    let trial = &inquiry.shown;
    let Some(working) = Working::of(&trial.realm).filter(|_| trial.realm.cities() > 1) else {
        return;
    };
    let placed = inquiry.role.and(trial.answer());
    let figure = placed.and_then(|answer| working.figure(answer));
    page.heading("Every wall (a side is worth its tax now + its gold later)");
    let row = |year: Year| {
        let own = figure.filter(|figure| figure.wall == year.wall());
        let [west, east] =
            Side::BOTH.map(|side| sum(year.side(side), own.filter(|figure| figure.side == side)));
        let par = if year.yields() == trial.par {
            " = par"
        } else {
            ""
        };
        let mark = own.map_or(String::new(), |figure| format!("<- your {}", figure.value));
        [
            year.wall().to_string(),
            west,
            east,
            format!("{}{par}", year.yields()),
            mark,
        ]
    };
    let header = ["Wall", "West", "East", "Yields", ""].map(str::to_owned);
    let rows = Vec::from_iter([header].into_iter().chain(working.walls().map(row)));
    if !page.table(&rows) {
        rows.iter().for_each(|row| page.line(row.join("  ")));
    }
}

fn sum(side: Prospect, marked: Option<Figure>) -> String {
    let shown = |value: u64, roles: &[Role]| match marked {
        Some(figure) if roles.contains(&figure.role) => format!("[{value}]"),
        _ => value.to_string(),
    };
    format!(
        "{} + {} = {}",
        shown(side.now, &[Role::TaxAlone]),
        shown(side.opt, &[Role::LaterGoldAlone]),
        shown(side.worth(), &[Role::PoorerSide, Role::RicherSide])
    )
}

/// Says which number of the correct working the answer is, if several realms agree on that.
pub(super) fn role(inquiry: &Inquiry) -> Option<String> {
    let role = inquiry.role?;
    let trial = &inquiry.shown;
    let Figure {
        wall, side, value, ..
    } = Working::of(&trial.realm)?.figure(trial.answer()?)?;
    Some(match role {
        Role::PoorerSide => {
            format!("Your {value} is what wall {wall} yields, but another wall yields more.")
        }
        Role::RicherSide => {
            format!("Your {value} is the richer side of wall {wall}; the enemy leaves the poorer.")
        }
        Role::TaxAlone => format!(
            "Your {value} is the {side}'s tax at wall {wall}, without its later gold. That may be \
             left out, read from the wrong cell, or read before it is filled."
        ),
        Role::LaterGoldAlone => {
            format!("Your {value} is the {side}'s later gold at wall {wall}, without its tax.")
        }
    })
}

/// Words the inquiry's findings, each of which held on several failing realms.
pub(super) fn findings(inquiry: &Inquiry) -> Vec<String> {
    let offset = inquiry.offset.map(|offset| {
        let way = if offset > 0 { "over" } else { "under" };
        format!(
            "With this many cities, it is {} {way} par whatever the taxes.",
            offset.unsigned_abs()
        )
    });
    let has_said_more = matches!(inquiry.role, Some(Role::TaxAlone | Role::LaterGoldAlone));
    let negative =
        "It takes off a tax that it never added. Look at where taxes are added, and taken off.";
    let mirror = "It is right on the same taxes in reverse.";
    let findings = [
        role(inquiry),
        offset,
        inquiry.is_negative.then(|| negative.to_owned()),
        inquiry
            .flaw
            .filter(|_| !has_said_more)
            .map(|kind| flaw(kind, inquiry.shown.realm.cities()).to_owned()),
        inquiry.tie.as_ref().map(tie),
        inquiry.passes_mirrored.then(|| mirror.to_owned()),
    ];
    findings.into_iter().flatten().collect()
}

fn flaw(flaw: Flaw, fewest_cities: usize) -> &'static str {
    match flaw {
        Flaw::MissesAWall => {
            "On larger realms its answers are the gold of real games, but under par. So its sums \
             hold: look at which walls it tries, and which it keeps."
        }
        Flaw::LeavesTheWrongSide => {
            "On larger realms its answers are the gold of real games, but over par. So its sums \
             hold: look at which side of a wall it takes."
        }
        Flaw::ChoosesBadly => {
            "On larger realms its answers are the gold of real games, some over par and some under. \
             So its sums hold: look at how it picks a wall, and its side."
        }
        Flaw::AddsBadly if fewest_cities <= 2 => {
            "Several of its answers are the gold of no game at all, and two cities are enough. So \
             look at how it adds up a side's tax."
        }
        Flaw::AddsBadly => {
            "Several of its answers are the gold of no game at all, though it passed with fewer \
             cities. A side may get a wrong tax or cell, or a value left over from another \
             territory: by a variable that is not reset, or a row or memo key that two share."
        }
    }
}

fn tie(tie: &TiedSides) -> String {
    let year = tie.year;
    let (what, value) = if year.west.worth() == year.east.worth() {
        ("worth", year.west.worth())
    } else {
        ("tax", year.west.now)
    };
    let size = if tie.needs_large_numbers {
        " The same tie passes with smaller numbers."
    } else {
        ""
    };
    format!(
        "It failed only where two sides tie: here, both sides of wall {} in {} have a {what} of \
         {value}.{size} Look at what it does when two values are equal.",
        year.wall(),
        year.before()
    )
}
