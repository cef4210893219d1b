//! Screens, tested by feeding keys and reading what is drawn.

mod accidents;
mod campaign;
mod daily;
mod every_screen;
mod first_minutes;
#[cfg(unix)]
mod guard;
mod look;
mod medals;
mod menus;
mod notes;
mod plan;
mod play;
mod reasons;
mod review;
mod snapshots;
mod streak;
mod swap;
mod tries;
mod tutorial;
mod work;

use std::sync::LazyLock;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use jiff::civil::{DateTime, date};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;

use super::app::App;
use super::{Look, Route};

use crate::level::{Kind, Level, Source};
use crate::progress::Store;
use crate::puzzle::{Shape, position, random_realm};
use crate::referee::{Command, Move, Playlist, Walls};
use crate::session::{Session, Start, playlist_of};
use crate::tutorial::Course;
use crate::{Game, Realm, Table, Wall};

const STILL: Look = Look {
    ascii: false,
    colour: true,
    animated: false,
};

/// A Friday.
const NOON: DateTime = date(2026, 12, 25).at(12, 0, 0, 0);

const SEED: u64 = 7;

struct Player {
    app: App,
    data: TempDir,
    size: (u16, u16),
}

impl Player {
    fn open(look: Look, route: impl FnOnce(&mut Session) -> Route) -> Self {
        Self::open_in(tempfile::tempdir().unwrap(), look, route)
    }

    fn open_in(data: TempDir, look: Look, route: impl FnOnce(&mut Session) -> Route) -> Self {
        Self::open_at(NOON, data, look, route)
    }

    fn open_at(
        now: DateTime,
        data: TempDir,
        look: Look,
        route: impl FnOnce(&mut Session) -> Route,
    ) -> Self {
        let mut session = Session::new(Store::open(Some(data.path().to_owned())), move || now);
        let mut player = Self {
            app: App::new(route(&mut session), session, look),
            data,
            size: (80, 24),
        };
        player.buffer();
        player
    }

    fn menu() -> Self {
        Self::open(STILL, |_| Route::Menu)
    }

    fn playing(source: &str) -> Self {
        Self::open(STILL, play(source))
    }

    /// One who has finished daily puzzles on these days of December, and left two games open.
    fn regular(look: Look) -> Self {
        let data = tempfile::tempdir().unwrap();
        for (day, on, wins) in [
            (9, 9, true),
            (10, 10, false),
            (15, 20, true),
            (22, 22, true),
            (23, 23, false),
            (24, 24, true),
        ] {
            let now = date(2026, 12, on).at(9, 0, 0, 0);
            let mut session = Session::new(Store::open(Some(data.path().to_owned())), move || now);
            let puzzle = date(2026, 12, day);
            let mut referee = session
                .start::<Walls>(
                    Level::daily(Kind::Walls, puzzle),
                    Playlist::Daily(puzzle),
                    Start::RESUME,
                )
                .unwrap();
            while let Some(best) = referee.game().best_wall() {
                let wall = if wins {
                    best
                } else {
                    Wall::after(referee.game().held().first())
                };
                session
                    .obey(&mut referee, Command::Play(Move::Wall(wall)))
                    .unwrap();
            }
        }
        let mut player = Self::open_in(data, STILL, play("second-winter"));
        player.build(&[2]);
        let mut player = player.relaunch_at(NOON, play("first-wall"));
        player.build(&[2]);
        drop(player.app);
        Self::open_in(player.data, look, |_| Route::Menu)
    }

    /// Quits, and starts again at the menu with the same progress.
    fn relaunch(self) -> Self {
        self.relaunch_at(NOON, |_| Route::Menu)
    }

    fn relaunch_at(mut self, now: DateTime, route: impl FnOnce(&mut Session) -> Route) -> Self {
        self.app.leave();
        drop(self.app);
        Self::open_at(now, self.data, STILL, route)
    }

    /// Presses keys as one who looks at the screen before each Enter or Space. The keys are words
    /// apart by spaces: a key's name, or text to type.
    fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            if matches!(word, "Enter" | "Space") {
                self.app.hesitate(Duration::from_millis(250));
            }
            self.hammer(word);
        }
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.app.advance(Duration::from_millis(milliseconds));
        self
    }

    /// Presses keys with no pause between them, as a slip of the finger does.
    fn hammer(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let named = match word {
                "Left" => KeyCode::Left,
                "Right" => KeyCode::Right,
                "Up" => KeyCode::Up,
                "Down" => KeyCode::Down,
                "Home" => KeyCode::Home,
                "End" => KeyCode::End,
                "PgUp" => KeyCode::PageUp,
                "PgDn" => KeyCode::PageDown,
                "Enter" => KeyCode::Enter,
                "Space" => KeyCode::Char(' '),
                "Tab" => KeyCode::Tab,
                "Esc" => KeyCode::Esc,
                "Backspace" => KeyCode::Backspace,
                _ => KeyCode::Null,
            };
            let keys: Vec<KeyEvent> = match word.strip_prefix("Ctrl-") {
                Some(letter) => vec![KeyEvent::new(
                    KeyCode::Char(letter.parse().unwrap()),
                    KeyModifiers::CONTROL,
                )],
                None if named != KeyCode::Null => vec![named.into()],
                None => word.chars().map(|c| KeyCode::Char(c).into()).collect(),
            };
            for key in keys {
                self.app.handle(&Event::Key(key));
            }
            self.buffer();
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.app.handle(&Event::Paste(text.to_owned()));
        self
    }

    /// Builds the westernmost wall until the game ends.
    fn lose(&mut self) -> &mut Self {
        while !self.text().contains("Game over") {
            self.press("Home Space");
        }
        self
    }

    /// Builds the best walls of this level of the campaign, with no help.
    fn win(&mut self, id: &str) -> &mut Self {
        let table = Table::new(Source::BuiltIn(id.to_owned()).load().unwrap().realm).unwrap();
        self.build(&Vec::from_iter(
            table.best_line().iter().map(|year| year.wall().number()),
        ))
    }

    /// Answers the streak on `SEED`, from its realm `first` on: `+` is right, `-` is a miss.
    /// The last answer is left on the screen.
    fn answer(&mut self, first: usize, answers: &str) -> &mut Self {
        for (index, answer) in (first - 1..).zip(answers.chars()) {
            if self.text().contains("Enter go on") {
                self.press("Enter");
            }
            let table = position(SEED, index);
            let best = table.best_wall(table.realm().whole()).unwrap().number();
            let wall = if answer == '+' {
                best
            } else {
                1 + usize::from(best == 1)
            };
            self.press(&format!("Home {} Enter", "Right ".repeat(wall - 1)));
        }
        self
    }

    /// Builds these walls, by their numbers.
    fn build(&mut self, walls: &[usize]) -> &mut Self {
        for wall in walls {
            self.press(&format!("g {wall} Enter Enter"));
        }
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> bool {
        self.app.handle(&Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }))
    }

    fn click_at(&mut self, place: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), place);
        self
    }

    fn click(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.click_at(place)
    }

    fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let in_line =
            |(row, line): (u16, &str)| Some((line[..line.find(text)?].chars().count() as u16, row));
        (0..)
            .zip(screen.lines())
            .find_map(in_line)
            .unwrap_or_else(|| panic!("no `{text}` in\n{screen}"))
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = (width, height);
        self.app.handle(&Event::Resize(width, height));
        self
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.app.draw(&mut buffer);
        buffer
    }

    fn text(&mut self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(self.size.0.max(1).into());
        rows.map(|row| {
            row.iter()
                .map(|cell| cell.symbol())
                .chain(["\n"])
                .collect::<String>()
        })
        .collect()
    }

    /// The text without frames and line breaks, for finding a sentence that wraps in a panel of
    /// full width.
    fn prose(&mut self) -> String {
        self.text()
            .replace('│', " ")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[track_caller]
    fn sees(&mut self, texts: &[&str]) -> &mut Self {
        let screen = self.text();
        let prose = self.prose();
        for text in texts {
            assert!(
                screen.contains(text) || prose.contains(text),
                "no `{text}` in\n{screen}"
            );
        }
        self
    }

    #[track_caller]
    fn lacks(&mut self, texts: &[&str]) -> &mut Self {
        let screen = self.prose();
        for text in texts {
            assert!(!screen.contains(text), "`{text}` in\n{}", self.text());
        }
        self
    }
}

fn play(source: &str) -> impl FnOnce(&mut Session) -> Route {
    let source = Source::from_arguments(&[source.into()]).remove(0);
    let level = source.load().unwrap();
    let playlist = playlist_of(Kind::Walls, &source, &level);
    play_level(level, playlist)
}

fn play_level(level: Level, playlist: Playlist) -> impl FnOnce(&mut Session) -> Route {
    let start = Start {
        resume: false,
        hints: None,
    };
    move |session| Route::play(level, playlist, start, session).unwrap()
}

fn large_realm() -> Realm {
    random_realm(2_500, Shape::Uniform, 1).unwrap()
}

/// Read once, since the tests of every screen open each step many times.
static COURSE: LazyLock<Course> = LazyLock::new(|| Course::lessons().unwrap());

fn lessons(_: &mut Session) -> Route {
    Route::Tutorial(COURSE.clone())
}

fn trace(realm: Realm) -> impl FnOnce(&mut Session) -> Route {
    move |_| Route::Tutorial(Course::trace(Game::new(Table::new(realm).unwrap())))
}

fn streak(session: &mut Session) -> Route {
    Route::streak(Some(SEED), session)
}

fn swap(source: &str) -> impl FnOnce(&mut Session) -> Route + use<> {
    let source = Source::from_arguments(&[source.into()]).remove(0);
    let level = source.load_as(Kind::Swaps).unwrap();
    let playlist = playlist_of(Kind::Swaps, &source, &level);
    move |session| Route::swap((level, playlist), session).unwrap()
}

/// The widest that a swap puzzle gets.
fn wide_swap() -> impl FnOnce(&mut Session) -> Route {
    swap(&crate::text::joined(
        (1..=24).map(|city| 30_000 - 37 * city * city),
        ",",
    ))
}
