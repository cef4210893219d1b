mod properties;
mod swaps;

use std::rc::Rc;

use super::{
    Blemish, Command, Event, Medal, Mode, Move, Opening, Panel, Playlist, Referee, Refusal, Walls,
};
use crate::level::{Campaign, Kind, Level};
use crate::pencil::Stroke;
use crate::{Error, Realm, Wall};

const REFERENCE: &[u32] = &[8, 6, 2, 4, 2];
const DAILY: Playlist = Playlist::Daily(jiff::civil::date(2026, 12, 25));

fn open<M: Mode>(taxes: &[u32], playlist: Playlist, opening: Opening) -> Referee<M> {
    Referee::open(
        Level::titled("Test", Realm::new(taxes).unwrap()),
        playlist,
        opening,
    )
    .unwrap()
}

fn fresh() -> Referee<Walls> {
    open(REFERENCE, DAILY, Opening::default())
}

/// Leaves, and opens the realm again.
fn reopen(
    referee: &Referee<Walls>,
    playlist: Playlist,
    resume: bool,
    hints: Option<bool>,
) -> Referee<Walls> {
    let bookmark = (resume && !referee.is_over()).then(|| referee.bookmark().clone());
    let opening = Opening {
        first_try: referee.first_try().clone(),
        bookmark,
        hints,
    };
    open(referee.game().realm().taxes(), playlist, opening)
}

fn wall(number: usize) -> Command {
    Command::Play(Move::Wall(Wall::after(number)))
}

fn obey<M: Mode>(referee: &mut Referee<M>, commands: &[Command]) -> Option<(Medal, Vec<Blemish>)> {
    for &command in commands {
        referee.obey(command).unwrap();
    }
    referee
        .award()
        .map(|award| (award.medal, award.withheld_for.iter().copied().collect()))
}

fn tab() -> Command {
    Command::TurnPanel(Wall::after(1))
}

#[test]
fn any_line_to_par_earns_a_crown_that_the_review_cannot_take() {
    for last in [3, 4] {
        let mut referee = fresh();
        let harmless = [
            Command::Pencil(Stroke::Toggle(Wall::after(1))),
            Command::Undo,
            Command::Rewind(0),
            Command::Redo,
        ];
        obey(&mut referee, &harmless);
        let award = obey(
            &mut referee,
            &[wall(2), wall(last), Command::Hint, Command::Explore],
        );
        assert_eq!(award, Some((Medal::Crown, vec![])));
    }
}

#[test]
fn a_command_has_events_only_if_it_changes_something() {
    let mut referee = fresh();
    let mut events = |command| referee.obey(command);
    assert_eq!(events(Command::Undo), Ok(vec![]));
    assert_eq!(
        events(Command::Pencil(Stroke::Toggle(Wall::after(5)))),
        Ok(vec![])
    );
    assert!(matches!(
        events(wall(5)),
        Err(Refusal::Wall(Error::WallOutside { .. }))
    ));
    assert!(matches!(events(wall(2)).unwrap()[..], [Event::Played(year)] if year.tax() == 8));
    assert!(matches!(
        events(wall(3)).unwrap()[..],
        [Event::Played(_), Event::Finished(Medal::Crown)]
    ));
    assert_eq!(events(tab()), Ok(vec![]));
    assert_eq!(events(Command::Undo), Ok(vec![Event::TakenBack]));
    assert_eq!(events(tab()), Ok(vec![Event::PanelTurned, Event::Helped]));
    assert_eq!(
        events(Command::Redo),
        Ok(vec![Event::Redone, Event::Finished(Medal::Par)])
    );
}

#[test]
fn each_blemish_leaves_par_and_is_named() {
    let cases = [
        (vec![tab()], Blemish::Hint),
        (vec![Command::Hint], Blemish::Hint),
        (vec![Command::Explore], Blemish::Explorer),
        (vec![wall(2), Command::Undo], Blemish::TakenBack),
        (vec![wall(1), Command::Rewind(0)], Blemish::TakenBack),
        (vec![wall(3)], Blemish::Replaced),
        (vec![wall(2), wall(4)], Blemish::Replaced),
    ];
    for (before, blemish) in cases {
        let mut referee = fresh();
        obey(&mut referee, &before);
        let award = obey(
            &mut reopen(&referee, DAILY, false, None),
            &[wall(2), wall(3)],
        );
        assert_eq!(award, Some((Medal::Par, vec![blemish])), "{before:?}");
    }
}

#[test]
fn leaving_and_building_the_same_walls_again_costs_nothing() {
    let mut referee = fresh();
    obey(&mut referee, &[wall(2)]);
    for _ in 0..2 {
        referee = reopen(&referee, DAILY, false, None);
        assert_eq!(referee.moves_to_retrace()[0], Move::Wall(Wall::after(2)));
        assert_eq!(
            obey(&mut referee, &[wall(2), wall(3)]),
            Some((Medal::Crown, vec![]))
        );
    }
}

#[test]
fn a_panel_counts_at_once_if_asked_for_and_otherwise_with_the_first_wall() {
    let by_default = reopen(&fresh(), Playlist::Free, false, None);
    assert_eq!(
        (
            by_default.bookmark().panel,
            by_default.first_try().is_clean()
        ),
        (Panel::Full, true)
    );
    assert_eq!(
        reopen(&by_default, DAILY, true, None).bookmark().panel,
        Panel::Closed
    );
    let medal = |hints, commands: &[Command]| {
        obey(
            &mut reopen(&fresh(), Playlist::Free, false, hints),
            commands,
        )
    };
    assert_eq!(
        medal(None, &[tab(), wall(2), wall(3)]),
        Some((Medal::Crown, vec![]))
    );
    assert_eq!(
        medal(None, &[wall(2), tab(), wall(3)]),
        Some((Medal::Par, vec![Blemish::OpenPanel]))
    );
    assert_eq!(
        medal(Some(true), &[tab(), wall(2), wall(3)]),
        Some((Medal::Par, vec![Blemish::Hint]))
    );
}

#[test]
fn a_lone_city_earns_no_medal() {
    let referee: Referee<Walls> = open(&[7], DAILY, Opening::default());
    assert_eq!(
        (referee.is_over(), referee.award(), referee.shows_answers()),
        (true, None, true)
    );
}

#[test]
fn answers_stay_hidden_below_par_until_asked_for_and_again_after_a_retry() {
    let mut referee = fresh();
    assert_eq!(
        obey(&mut referee, &[wall(1)]),
        Some((Medal::Finished, vec![]))
    );
    let shown_after = [
        Command::Pencil(Stroke::Toggle(Wall::after(1))),
        Command::Hint,
        Command::Undo,
        wall(1),
    ]
    .map(|command| {
        obey(&mut referee, &[command]);
        referee.shows_answers()
    });
    assert_eq!(shown_after, [false, true, false, false]);
}

#[test]
fn a_campaign_goes_on_by_position() {
    let mut campaign = Campaign::built_in(Kind::Walls);
    campaign.entries.truncate(3);
    campaign.entries[1] = campaign.entries[0].clone();
    let first = Playlist::Campaign {
        campaign: Rc::new(campaign),
        position: 0,
    };
    let rest = std::iter::successors(first.next_in_campaign(), |(_, playlist)| {
        playlist.next_in_campaign()
    });
    let titles: Vec<String> = rest.map(|(level, _)| level.story.title).collect();
    assert_eq!(titles, ["The First Wall", "The Salt Road"]);
}
