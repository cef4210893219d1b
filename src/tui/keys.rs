//! Maps keys to actions. The same bindings make a screen's footer and help, so all three agree.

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
    /// Places a pin under the pencil and keeps hold of it, so that ← and → move it.
    PlacePin,
    ClearPins,
    Cross,
    PlayOut,
    DropPencil,
    Undo,
    Redo,
    Restart,
    Next,
    Previous,
    Review,
    Table,
    Chapters,
    Story,
    /// Opens the swap puzzle that is on offer.
    Swap,
    /// Copies a result's line to share to the clipboard.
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
    /// A click on the link beside a menu item, which opens a second screen for that item.
    ClickMore(usize),
}

impl Action {
    /// Whether a quick second click on the same target is meant, as it is to build at a wall.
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
    /// Converts a key event. Keys with Alt give `None`: they are for the terminal or the desktop.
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

    /// Whether this is a non-Latin letter, as from a Cyrillic layout, which no binding can match.
    pub(super) fn is_of_another_script(self) -> bool {
        const LAST_LATIN: char = '\u{24f}';
        matches!(self, Self::Code(KeyCode::Char(c)) if c > LAST_LATIN && c.is_alphanumeric())
    }
}

#[derive(Clone)]
pub(super) struct Binding {
    pub keys: Vec<(Key, Action)>,
    /// The keys' names, for the help. The footer shows those before the first comma.
    pub shown: &'static str,
    /// The label in the footer. If it is empty, the footer leaves the binding out.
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

    /// Binds a single letter, which also serves as the key's name.
    pub(super) fn letter(
        key: &'static str,
        action: Action,
        brief: &'static str,
        help: &'static str,
    ) -> Self {
        let keys = Vec::from_iter(key.chars().map(letter));
        Self::new(&keys, action, key, brief, help)
    }

    /// Adds the keys of the opposite direction, which share this binding's label and help.
    fn and(mut self, keys: &[Key], action: Action) -> Self {
        self.keys.extend(keys.iter().map(|&key| (key, action)));
        self
    }

    pub(super) fn confirm(brief: &'static str, help: &'static str) -> Self {
        Self::enter(Action::Confirm, brief, help)
    }

    pub(super) fn enter(action: Action, brief: &'static str, help: &'static str) -> Self {
        Self::new(&[ENTER, letter(' ')], action, "Enter, Space", brief, help)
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
        let left = [Key::Code(KeyCode::Left), letter('h')];
        let right = [Key::Code(KeyCode::Right), letter('l')];
        Self::new(&left, Action::Left, "←→, h l", brief, help).and(&right, Action::Right)
    }

    pub(super) fn vertical(brief: &'static str, help: &'static str) -> Self {
        let up = [Key::Code(KeyCode::Up), letter('k')];
        let down = [Key::Code(KeyCode::Down), letter('j')];
        Self::new(&up, Action::Up, "↑↓, k j", brief, help).and(&down, Action::Down)
    }

    /// Binds ↓ and `j`, and also `v`, because that is how the arrow is shown in ASCII.
    pub(super) fn down(brief: &'static str, help: &'static str) -> Self {
        let keys = [Key::Code(KeyCode::Down), letter('j'), letter('v')];
        Self::new(&keys, Action::Down, "↓, j", brief, help)
    }

    pub(super) fn up(brief: &'static str, help: &'static str) -> Self {
        let keys = [Key::Code(KeyCode::Up), letter('k'), letter('^')];
        Self::new(&keys, Action::Up, "↑, k", brief, help)
    }

    pub(super) fn ends(help: &'static str) -> Self {
        let [home, end] = [KeyCode::Home, KeyCode::End].map(Key::Code);
        Self::new(&[home], Action::Home, "Home End", "", help).and(&[end], Action::End)
    }

    pub(super) fn pages() -> Self {
        let [up, down] = [KeyCode::PageUp, KeyCode::PageDown].map(Key::Code);
        let help = "move by a screen";
        Self::new(&[up], Action::PageUp, "PgUp PgDn", "", help).and(&[down], Action::PageDown)
    }

    /// Binds Home, End and the page keys together, so that they take one line of help.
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

    /// Returns the bindings that move the selection in a list.
    pub(super) fn list() -> [Self; 3] {
        [
            Self::vertical("choose", "choose; the wheel does too"),
            Self::ends("the first or the last"),
            Self::pages(),
        ]
    }

    /// Returns the help and quit bindings, which every screen has unless it is taking text.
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

    /// Leaves the binding out of the footer unless `is_needed`. Its keys work either way.
    pub(super) fn in_footer_if(self, is_needed: bool) -> Self {
        Self {
            brief: if is_needed { self.brief } else { "" },
            ..self
        }
    }

    /// Returns the action that all its keys share, if any. A click in the footer does that.
    pub(super) fn only_action(&self) -> Option<Action> {
        let &(_, first) = self.keys.first()?;
        self.keys
            .iter()
            .all(|&(_, action)| action == first)
            .then_some(first)
    }
}

/// Returns what a key does. Ctrl-C always quits, and typing comes before the bindings.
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
