//! What is recorded of play: games, days, other copies, and a save of version 1.

mod streaks;

use std::path::Path;

use jiff::ToSpan;
use jiff::civil::{Date, DateTime, date};

use super::{Session, Start};
use crate::level::{Campaign, Kind, Level};
use crate::pencil::Stroke;
use crate::progress::{Place, RealmKey, Store};
use crate::referee::{Blemish, Command, Medal, Move, Panel, Playlist, Referee, Walls};
use crate::{Realm, Wall};

const CHRISTMAS: Date = date(2026, 12, 25);
const AFRESH: Start = Start {
    resume: false,
    hints: Some(false),
};

fn at(folder: &Path, now: DateTime) -> Session {
    Session::new(Store::open(Some(folder.to_owned())), move || now)
}

fn at_noon(folder: &Path, day: Date) -> Session {
    at(folder, day.at(12, 0, 0, 0))
}

fn key(taxes: &[u32]) -> RealmKey {
    RealmKey::of::<Walls>(&Realm::new(taxes).unwrap())
}

fn start(session: &mut Session, taxes: &[u32], start: Start) -> Referee<Walls> {
    let level = Level::titled("Test", Realm::new(taxes).unwrap());
    session.start(level, Playlist::Free, start).unwrap()
}

fn daily(session: &mut Session, day: Date) -> Referee<Walls> {
    session
        .start(
            Level::daily(Kind::Walls, day),
            Playlist::Daily(day),
            Start::RESUME,
        )
        .unwrap()
}

fn build(session: &mut Session, referee: &mut Referee<Walls>, wall: Wall) {
    session
        .obey(referee, Command::Play(Move::Wall(wall)))
        .unwrap();
}

fn win(session: &mut Session, mut referee: Referee<Walls>) -> Medal {
    while let Some(wall) = referee.game().best_wall() {
        build(session, &mut referee, wall);
    }
    referee.award().unwrap().medal
}

/// Wins that day's puzzle, and returns the run.
fn win_daily(mut session: Session, day: Date) -> usize {
    let referee = daily(&mut session, day);
    win(&mut session, referee);
    session.runs().current
}

#[test]
fn the_hundred_most_recent_games_are_kept_and_an_older_first_try_still_counts() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = at_noon(folder.path(), CHRISTMAS);
    for tax in (1..=101).chain([2]) {
        let mut referee = start(&mut session, &[tax; 4], AFRESH);
        build(&mut session, &mut referee, Wall::after(2));
    }
    drop(session);
    let mut session = at_noon(folder.path(), CHRISTMAS);
    let kept: Vec<u32> = session
        .progress()
        .unfinished()
        .iter()
        .map(|(key, _)| key.taxes[0])
        .collect();
    assert_eq!(kept, Vec::from_iter([2].into_iter().chain((3..=101).rev())));
    let referee = start(&mut session, &[1; 4], AFRESH);
    assert_eq!(
        session.take_notices(),
        ["A crown needs the same walls again: build 2|3."]
    );
    assert_eq!(win(&mut session, referee), Medal::Crown);
}

#[test]
fn a_resumed_game_keeps_its_redo_pins_and_panel_and_only_a_wall_replaces_it() {
    let folder = tempfile::tempdir().unwrap();
    let taxes = [1; 16];
    let mut session = at_noon(folder.path(), CHRISTMAS);
    let mut left = start(&mut session, &taxes, AFRESH);
    [8, 12]
        .into_iter()
        .for_each(|wall| build(&mut session, &mut left, Wall::after(wall)));
    let pin = Command::Pencil(Stroke::Toggle(Wall::after(10)));
    let tab = Command::TurnPanel(Wall::after(9));
    for command in [Command::Undo, pin, tab] {
        session.obey(&mut left, command).unwrap();
    }
    let mut fresh = start(&mut session, &taxes, AFRESH);
    for command in [pin, tab, tab] {
        session.obey(&mut fresh, command).unwrap();
    }
    session.flush();
    let resumed: Referee<Walls> = at_noon(folder.path(), CHRISTMAS)
        .resume(&key(&taxes), None)
        .unwrap();
    assert_eq!(
        (resumed.bookmark(), resumed.game().gold()),
        (left.bookmark(), 8)
    );
    build(&mut session, &mut fresh, Wall::after(7));
    assert_eq!(
        &session.progress().game(&key(&taxes)).unwrap().bookmark,
        fresh.bookmark()
    );
}

#[test]
fn help_in_another_copy_counts_and_a_game_finished_there_stays_finished() {
    let folder = tempfile::tempdir().unwrap();
    let taxes = [8, 6, 2, 4, 2];
    let [mut player, mut helper] = [(); 2].map(|()| at_noon(folder.path(), CHRISTMAS));
    let mut referee = start(&mut player, &taxes, AFRESH);
    build(&mut player, &mut referee, Wall::after(2));
    player.flush();
    helper.count_help(&key(&taxes), Blemish::Tutorial);
    helper.flush();
    assert_eq!(win(&mut player, referee), Medal::Par);
    player.flush();
    helper.remember(Place::Menu, "Campaign");
    drop(helper);
    let later = at_noon(folder.path(), CHRISTMAS);
    assert_eq!(
        (
            later.progress().unfinished().len(),
            later.progress().medal(&key(&taxes))
        ),
        (0, Some(Medal::Par))
    );
}

#[test]
fn a_run_counts_dates_whatever_the_hour_and_ends_with_a_day_missed() {
    let folder = tempfile::tempdir().unwrap();
    let play = |day: Date, hour| win_daily(at(folder.path(), day.at(hour, 30, 0, 0)), day);
    // Across a leap day, an hour apart and then 47.
    let runs = [
        (date(2028, 2, 28), 23),
        (date(2028, 2, 29), 0),
        (date(2028, 3, 1), 23),
    ]
    .map(|(day, hour)| play(day, hour));
    assert_eq!(runs, [1, 2, 3]);
    let run_on = |day| at_noon(folder.path(), day).runs().current;
    assert_eq!(
        [date(2028, 2, 29), date(2028, 3, 2), date(2028, 3, 3)].map(run_on),
        [3, 3, 0]
    );
    assert_eq!(play(date(2028, 3, 3), 12), 1);
    assert_eq!(run_on(date(2028, 3, 2)), 3, "a clock that went back");
    assert_eq!(at_noon(folder.path(), CHRISTMAS).runs().longest, 3);
}

#[test]
fn a_puzzle_finished_early_or_late_has_its_medal_but_is_no_part_of_a_run() {
    let folder = tempfile::tempdir().unwrap();
    for day in [CHRISTMAS - 1.day(), CHRISTMAS + 1.day()] {
        assert_eq!(win_daily(at_noon(folder.path(), CHRISTMAS), day), 0);
        let session = at_noon(folder.path(), day);
        assert_eq!(
            (
                session.runs().current,
                session
                    .progress()
                    .day(day, Kind::Walls)
                    .unwrap()
                    .best
                    .unwrap()
                    .medal
            ),
            (0, Medal::Crown)
        );
    }
}

#[test]
fn a_puzzle_begun_on_its_date_counts_just_after_midnight() {
    let eve = CHRISTMAS - 1.day();
    let morning = CHRISTMAS + 1.day();
    for (begun, finished, run) in [
        (true, morning.at(0, 5, 0, 0), 2),
        (true, morning.at(2, 59, 0, 0), 2),
        (true, morning.at(3, 0, 0, 0), 0),
        (true, morning.at(0, 5, 0, 0) + 1.day(), 0),
        (false, morning.at(0, 5, 0, 0), 0),
    ] {
        let folder = tempfile::tempdir().unwrap();
        win_daily(at_noon(folder.path(), eve), eve);
        if begun {
            daily(
                &mut at(folder.path(), CHRISTMAS.at(23, 58, 0, 0)),
                CHRISTMAS,
            );
        }
        assert_eq!(
            at(folder.path(), finished).runs().current,
            run / 2,
            "alive until then"
        );
        assert_eq!(
            win_daily(at(folder.path(), finished), CHRISTMAS),
            run,
            "{finished}"
        );
    }
}

#[test]
fn two_copies_agree_on_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let days = [CHRISTMAS - 1.day(), CHRISTMAS];
    let [first, second] = days.map(|day| at_noon(folder.path(), day));
    assert_eq!(
        [win_daily(second, days[1]), win_daily(first, days[0])],
        [1, 2]
    );
    assert_eq!(win_daily(at_noon(folder.path(), CHRISTMAS), CHRISTMAS), 2);
}

fn migrated(saved: &str, today: Date) -> (Session, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("progress.json"), saved).unwrap();
    (at_noon(folder.path(), today), folder)
}

#[test]
fn a_save_that_the_release_wrote_keeps_its_medals_its_game_and_its_step() {
    let saved = include_str!("../../../tests/fixtures/progress-v1-release.json");
    let (mut session, _folder) = migrated(saved, CHRISTMAS);
    let progress = session.progress();
    let realms: [&[u32]; 5] = [
        &[8, 6, 2, 4, 2],
        &[4, 4, 2, 9],
        &[5, 1, 5, 1],
        &[7],
        &[7, 10, 3, 3, 7, 5],
    ];
    let medals = realms.map(|taxes| progress.medal(&key(taxes)).map_or("-", Medal::name));
    assert_eq!(medals, ["crown", "par", "finished", "crown", "-"]);
    assert_eq!(progress.tally(&Campaign::built_in(Kind::Walls)).crowns, 1);
    assert_eq!(progress.place(Place::Tutorial), Some("split-evenly"));
    let eve = progress.day(CHRISTMAS - 1.day(), Kind::Walls).unwrap();
    assert_eq!(
        (eve.best.unwrap().medal, eve.on_time),
        (Medal::Crown, false)
    );

    let unfinished = progress.unfinished()[0].0.clone();
    let referee: Referee<Walls> = session.resume(&unfinished, None).unwrap();
    assert!(matches!(referee.playlist(), Playlist::Daily(CHRISTMAS)));
    assert_eq!(
        (referee.game().gold(), &referee.bookmark().notes.pins),
        (95, &[Wall::after(3)].into_iter().collect())
    );
    assert_eq!(
        (win(&mut session, referee), session.runs().current),
        (Medal::Crown, 1)
    );
    for taxes in [realms[1], realms[2], realms[4]] {
        let referee = start(&mut session, taxes, AFRESH);
        assert_eq!(
            win(&mut session, referee),
            Medal::Par,
            "an upgrade gives no crown back"
        );
    }
    assert_eq!(
        migrated(saved, CHRISTMAS - 1.day()).0.runs().current,
        1,
        "upgraded on the day"
    );
}

#[test]
fn a_daily_puzzle_begun_in_the_release_can_be_finished_just_after_midnight() {
    let saved = include_str!("../../../tests/fixtures/progress-v1-release.json");
    let (session, folder) = migrated(saved, CHRISTMAS);
    drop(session);
    let after_midnight = at(folder.path(), (CHRISTMAS + 1.day()).at(0, 30, 0, 0));
    assert_eq!(win_daily(after_midnight, CHRISTMAS), 1);
}

#[test]
fn a_campaign_game_of_version_1_keeps_its_panel_its_redo_and_its_next_level() {
    let (mut session, _folder) = migrated(
        include_str!("../../../tests/fixtures/progress-v1.json"),
        CHRISTMAS,
    );
    let referee: Referee<Walls> = session.resume(&key(&[9, 18, 7, 4, 3, 3]), None).unwrap();
    let bookmark = referee.bookmark();
    assert_eq!(
        (bookmark.panel, &bookmark.undone[..]),
        (Panel::Nudge, &[Move::Wall(Wall::after(3))][..])
    );
    assert_eq!(
        referee.playlist().next_in_campaign().unwrap().0.story.title,
        "A Quiet Spring"
    );
    assert_eq!(
        referee.first_try().blemishes(),
        &[Blemish::Hint, Blemish::TakenBack].into()
    );
}

#[test]
fn new_puzzles_go_on_by_seed_also_past_the_last() {
    let session = Session::new(Store::open(None), || CHRISTMAS.at(12, 0, 0, 0));
    let puzzle = |seed| Playlist::puzzle(crate::puzzle::Difficulty::Easy, seed);
    let (next, _) = session.level_after(&puzzle(u64::MAX).1).unwrap();
    assert_eq!(next.realm, puzzle(0).0.realm);
}
