//! From keys to actions.
//! A screen's bindings also make its footer and its help, so those cannot drift.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::realm::{Territory, Wall};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Confirm,
    Commit,
    Hint,
    Best,
    GoTo,
    Pin,
    /// Pins where the pencil is, and keeps hold of that pin, so that ← and → move it.
    PlacePin,
    ClearPins,
    Cross,
    PlayOut,
    DropPencil,
    Undo,
    Redo,
    Restart,
    Next,
    Done,
    Previous,
    Review,
    Table,
    Chapters,
    Story,
    /// To a swap puzzle.
    Swap,
    /// Copies the line to share.
    Copy,
    Help,
    Back,
    Quit,
    Type(char),
    Erase,
    EraseAll,
    WheelUp,
    WheelDown,
    ClickWall(Wall),
    ClickCity(usize),
    ClickPin(Wall),
    ClickMap(Wall),
    ClickCell(Territory),
    ClickDay(i8),
    ClickItem(usize),
    /// What is behind an item of the menu.
    ClickMore(usize),
}

impl Action {
    /// A second click builds at a wall, opens a day, puts a city down or turns another page.
    pub(super) fn invites_a_second_click(self) -> bool {
        matches!(
            self,
            Self::ClickWall(_)
                | Self::ClickDay(_)
                | Self::ClickCity(_)
                | Self::ClickPin(_)
                | Self::PageUp
                | Self::PageDown
        )
    }
}

/// Which keys a screen takes as text, ahead of its bindings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Typing {
    Nothing,
    Digits,
    Everything,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Code(KeyCode),
    Ctrl(char),
}

pub(super) const fn letter(c: char) -> Key {
    Key::Code(KeyCode::Char(c))
}

pub(super) const ENTER: Key = Key::Code(KeyCode::Enter);
pub(super) const TAB: Key = Key::Code(KeyCode::Tab);
pub(super) const ESC: Key = Key::Code(KeyCode::Esc);

impl Key {
    /// `None` with Alt: such keys are meant for the terminal or the desktop.
    pub(super) fn of(event: KeyEvent) -> Option<Self> {
        // Windows reports AltGr, which types `\` and `[` on many keyboards, as Ctrl with Alt.
        let held = event.modifiers - KeyModifiers::SHIFT;
        let is_alt_gr = cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT;
        Some(match (event.code, held) {
            (KeyCode::Char(c), KeyModifiers::CONTROL) => match c.to_ascii_lowercase() {
                // An Enter typed before the screen opened arrives as a line feed, and some
                // terminals send Backspace as Ctrl-H.
                'j' => ENTER,
                'h' => Self::Code(KeyCode::Backspace),
                c => Self::Ctrl(c),
            },
            (KeyCode::Char(c), _) if is_alt_gr => letter(c),
            (code, KeyModifiers::NONE | KeyModifiers::CONTROL) => Self::Code(code),
            _ => return None,
        })
    }

    pub(super) fn in_lower_case(self) -> Self {
        match self {
            Self::Code(KeyCode::Char(c)) => letter(c.to_ascii_lowercase()),
            key => key,
        }
    }

    /// From a layout such as Cyrillic or Greek, on which no letter of the game can be typed.
    pub(super) fn is_of_another_script(self) -> bool {
        const LAST_LATIN: char = '\u{24f}';
        matches!(self, Self::Code(KeyCode::Char(c)) if c > LAST_LATIN && c.is_alphanumeric())
    }
}

#[derive(Clone)]
pub(super) struct Binding {
    pub keys: Vec<(Key, Action)>,
    /// All its keys; the footer shows those before the first comma.
    pub shown: &'static str,
    /// Its word in the footer, or empty to leave it out there.
    pub brief: &'static str,
    pub help: &'static str,
}

impl Binding {
    pub(super) fn new(
        keys: &[Key],
        action: Action,
        shown: &'static str,
        brief: &'static str,
        help: &'static str,
    ) -> Self {
        Self {
            keys: keys.iter().map(|&key| (key, action)).collect(),
            shown,
            brief,
            help,
        }
    }

    /// One letter, which is also how it is shown.
    pub(super) fn letter(
        key: &'static str,
        action: Action,
        brief: &'static str,
        help: &'static str,
    ) -> Self {
        Self::new(
            &Vec::from_iter(key.chars().map(letter)),
            action,
            key,
            brief,
            help,
        )
    }

    pub(super) fn confirm(brief: &'static str, help: &'static str) -> Self {
        Self::new(
            &[ENTER, letter(' ')],
            Action::Confirm,
            "Enter, Space",
            brief,
            help,
        )
    }

    pub(super) fn hint(costs_crown: bool, help: &'static str) -> Self {
        let brief = if costs_crown {
            "hint (costs crown)"
        } else {
            "hint"
        };
        Self::new(&[TAB], Action::Hint, "Tab", brief, help)
    }

    pub(super) fn sideways(brief: &'static str, help: &'static str) -> Self {
        let keys = pair(
            [KeyCode::Left, KeyCode::Right],
            [Action::Left, Action::Right],
            Some(['h', 'l']),
        );
        Self {
            keys,
            shown: "←→, h l",
            brief,
            help,
        }
    }

    pub(super) fn vertical(brief: &'static str, help: &'static str) -> Self {
        let keys = pair(
            [KeyCode::Up, KeyCode::Down],
            [Action::Up, Action::Down],
            Some(['k', 'j']),
        );
        Self {
            keys,
            shown: "↑↓, k j",
            brief,
            help,
        }
    }

    /// In ASCII the arrows are shown as `v` and `^`, so those work too.
    pub(super) fn down(brief: &'static str, help: &'static str) -> Self {
        let keys = [Key::Code(KeyCode::Down), letter('j'), letter('v')];
        Self::new(&keys, Action::Down, "↓, j", brief, help)
    }

    pub(super) fn up(brief: &'static str, help: &'static str) -> Self {
        let keys = [Key::Code(KeyCode::Up), letter('k'), letter('^')];
        Self::new(&keys, Action::Up, "↑, k", brief, help)
    }

    pub(super) fn ends(help: &'static str) -> Self {
        let keys = pair(
            [KeyCode::Home, KeyCode::End],
            [Action::Home, Action::End],
            None,
        );
        Self {
            keys,
            shown: "Home End",
            brief: "",
            help,
        }
    }

    pub(super) fn pages() -> Self {
        let keys = pair(
            [KeyCode::PageUp, KeyCode::PageDown],
            [Action::PageUp, Action::PageDown],
            None,
        );
        Self {
            keys,
            shown: "PgUp PgDn",
            brief: "",
            help: "move by a screen",
        }
    }

    /// The ends and the pages, in one line of help.
    pub(super) fn leaps() -> Self {
        let ends = Self::ends("move to the first or the last wall; or by a screen");
        Self {
            keys: [ends.keys, Self::pages().keys].concat(),
            shown: "Home End, PgUp PgDn",
            ..ends
        }
    }

    pub(super) fn back(brief: &'static str) -> Self {
        Self::new(&[ESC], Action::Back, "Esc", brief, "go back")
    }

    /// What a list answers to, besides Enter.
    pub(super) fn list() -> [Self; 3] {
        [
            Self::vertical("choose", "choose; the wheel does too"),
            Self::ends("the first or the last"),
            Self::pages(),
        ]
    }

    /// On every screen but a text field.
    pub(super) fn everywhere() -> [Self; 2] {
        let help = Self::letter("?", Action::Help, "help", "this help");
        [help, Self::quit()]
    }

    pub(super) fn quit() -> Self {
        let help = "quit; your progress is saved";
        Self::new(&[letter('q')], Action::Quit, "q, Ctrl-C", "quit", help)
    }

    pub(super) fn copy() -> Self {
        Self::letter("c", Action::Copy, "copy", "copy the line to share")
    }

    /// The same binding, left out of the footer unless `is_needed`. Its keys work either way.
    pub(super) fn in_footer_if(self, is_needed: bool) -> Self {
        Self {
            brief: if is_needed { self.brief } else { "" },
            ..self
        }
    }

    /// What a click on it in the footer does: nothing, if its keys do different things.
    pub(super) fn only_action(&self) -> Option<Action> {
        let &(_, first) = self.keys.first()?;
        self.keys
            .iter()
            .all(|&(_, action)| action == first)
            .then_some(first)
    }
}

fn pair(
    codes: [KeyCode; 2],
    actions: [Action; 2],
    letters: Option<[char; 2]>,
) -> Vec<(Key, Action)> {
    let keys = codes
        .map(Key::Code)
        .into_iter()
        .chain(letters.into_iter().flatten().map(letter));
    keys.zip(actions.into_iter().cycle()).collect()
}

pub(super) fn action(key: Key, typing: Typing, bindings: &[Binding]) -> Option<Action> {
    match (key, typing) {
        (Key::Ctrl('c'), _) => Some(Action::Quit),
        (Key::Code(KeyCode::Char(c)), Typing::Everything) => {
            (!c.is_control()).then_some(Action::Type(c))
        }
        // A terminal that does not mark a paste sends a sheet's row with Tab keys in it.
        (TAB, Typing::Everything) => Some(Action::Type('\t')),
        (Key::Code(KeyCode::Char(c)), Typing::Digits) if c.is_ascii_digit() => {
            Some(Action::Type(c))
        }
        (Key::Code(KeyCode::Backspace), Typing::Digits | Typing::Everything) => Some(Action::Erase),
        (Key::Ctrl('u'), Typing::Digits | Typing::Everything) => Some(Action::EraseAll),
        _ => bindings
            .iter()
            .flat_map(|binding| &binding.keys)
            .find(|(bound, _)| *bound == key)
            .map(|&(_, action)| action),
    }
}
