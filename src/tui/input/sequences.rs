//! Finds where each key, click or paste ends, however the bytes were split on their way.
//! What a sequence means is left to `terminput`, which is crossterm's parser without its reader.

use std::mem::take;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use super::LONGEST_PASTE;

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
/// The bytes that open a control string after `ESC`, as in a late answer to another program.
const STRING_OPENERS: &[u8] = b"]P_^X";
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The most bytes that any terminal sends for one key or click.
const LONGEST_SEQUENCE: usize = 64;

#[derive(Default)]
pub(super) struct Sequences {
    unfinished: Vec<u8>,
}

impl Sequences {
    /// Returns how long to wait for more bytes before calling `give_up`.
    pub(super) fn timeout(&self) -> Duration {
        match self.unfinished[..] {
            [] => Duration::MAX,
            // The Esc key waits this long, so it is short. An arrow whose rest comes later than
            // this, on a slow connection, is taken for Esc.
            [ESC] | [ESC, ESC] => Duration::from_millis(100),
            _ if self.is_pasting() => Duration::from_secs(5),
            _ => Duration::from_millis(500),
        }
    }

    /// Ends an unfinished sequence. Lone `ESC` bytes become Esc keys, and anything else is lost.
    pub(super) fn give_up(&mut self) -> Vec<Event> {
        let bytes = take(&mut self.unfinished);
        let is_esc = bytes.iter().all(|&byte| byte == ESC);
        vec![key(KeyCode::Esc); if is_esc { bytes.len() } else { 0 }]
    }

    pub(super) fn take(&mut self, chunk: &[u8]) -> Vec<Event> {
        // Alt sends its `ESC` together with its key, so a key that comes later is one of its own.
        let mut events = match (&self.unfinished[..], chunk) {
            ([ESC], [first, ..])
                if !b"\x1b[O\\".contains(first) && !STRING_OPENERS.contains(first) =>
            {
                self.give_up()
            }
            _ => Vec::new(),
        };
        for &byte in chunk {
            if self.is_pasting() {
                events.extend(self.paste(byte));
            } else if !self.skip_control_string(byte) {
                events.extend(self.break_off_before(byte));
                self.unfinished.push(byte);
                events.extend(self.finish());
            }
        }
        events
    }

    fn is_pasting(&self) -> bool {
        self.unfinished.starts_with(PASTE_START)
    }

    fn paste(&mut self, byte: u8) -> Option<Event> {
        self.unfinished.push(byte);
        // Enough of an overlong paste is kept to show that it is too long, and to find its end.
        let too_long = PASTE_START.len() + LONGEST_PASTE + 1;
        if self.unfinished.len() > too_long + PASTE_END.len() {
            self.unfinished.remove(too_long);
        }
        let text = self.unfinished[PASTE_START.len()..].strip_suffix(PASTE_END)?;
        let event = Event::Paste(String::from_utf8_lossy(text).into_owned());
        self.unfinished = Vec::new();
        Some(event)
    }

    /// Discards `byte` if it belongs to a control string, and returns whether it did.
    fn skip_control_string(&mut self, byte: u8) -> bool {
        if !matches!(self.unfinished[..], [ESC, opener] if STRING_OPENERS.contains(&opener)) {
            return false;
        }
        // The closing `ESC \` is a sequence of its own, and Ctrl-C must get through.
        let is_text = !byte.is_ascii_control() || matches!(byte, 0x08..=0x0d | 0x7f);
        if !is_text {
            self.unfinished.clear();
        }
        is_text || byte == BEL
    }

    /// Ends the unfinished sequence if `byte` cannot continue it, and returns any Esc keys in it.
    fn break_off_before(&mut self, byte: u8) -> Vec<Event> {
        match self.unfinished[..] {
            // The oldest form of a click gives its place in bytes of any value.
            [] | [ESC] | [ESC, b'[', b'M', ..] | [ESC, ESC, b'[', b'M', ..] => Vec::new(),
            [ESC, ESC] if b"[O".contains(&byte) => Vec::new(),
            // The second `ESC` may yet start a sequence.
            [ESC, ESC] if byte == ESC || STRING_OPENERS.contains(&byte) => {
                self.unfinished.pop();
                vec![key(KeyCode::Esc)]
            }
            [ESC, ESC] => self.give_up(),
            _ if byte.is_ascii_control() || self.unfinished.len() > LONGEST_SEQUENCE => {
                self.give_up()
            }
            _ => Vec::new(),
        }
    }

    fn finish(&mut self) -> Option<Event> {
        // Some terminals send Alt with an arrow as `ESC` and the arrow's own sequence.
        let with_alt = self.unfinished.starts_with(&[ESC, ESC]);
        let event = match &self.unfinished[usize::from(with_alt)..] {
            PASTE_START => {
                self.unfinished = PASTE_START.to_vec();
                return None;
            }
            bytes if !is_whole(bytes) => return None,
            b"\x1b\\" => None,
            // This is the keypad's Enter.
            b"\x1bOM" => Some(key(KeyCode::Enter)),
            bytes => terminput::Event::parse_from(bytes)
                .ok()
                .flatten()
                .and_then(|event| terminput_crossterm::to_crossterm(event).ok()),
        };
        self.unfinished.clear();
        event.filter(|event| !(with_alt && event.is_key()))
    }
}

fn is_whole(bytes: &[u8]) -> bool {
    match bytes {
        [ESC] | [ESC, b'[' | b'O'] => false,
        // These are a click in its oldest form, and a function key of the Linux console.
        [ESC, b'[', b'M', place @ ..] => place.len() == 3,
        [ESC, b'[', b'['] => false,
        [ESC, opener] if STRING_OPENERS.contains(opener) => false,
        // rxvt ends some keys with `$`.
        [ESC, b'[' | b'O', .., last] => matches!(last, b'@'..=b'~' | b'$'),
        [ESC, character @ ..] | character => {
            str::from_utf8(character).map_or_else(|error| error.error_len().is_some(), |_| true)
        }
    }
}

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
    use proptest::prelude::*;

    use super::*;
    use crate::oracle;

    fn read<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> Vec<Event> {
        let mut sequences = Sequences::default();
        let events = Vec::from_iter(chunks.into_iter().flat_map(|chunk| sequences.take(chunk)));
        [events, sequences.give_up()].concat()
    }

    fn held(code: KeyCode, modifiers: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new(code, modifiers))
    }

    fn sequences() -> Vec<(&'static str, Option<Event>)> {
        let click = Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column: 34,
            row: 5,
            modifiers: KeyModifiers::NONE,
        });
        let paste = |text: &str| Some(Event::Paste(text.to_owned()));
        vec![
            ("u", Some(key(KeyCode::Char('u')))),
            ("г", Some(key(KeyCode::Char('г')))),
            ("\r", Some(key(KeyCode::Enter))),
            ("\x1bOM", Some(key(KeyCode::Enter))),
            ("\x1b[C", Some(key(KeyCode::Right))),
            ("\x1bOC", Some(key(KeyCode::Right))),
            ("\x1b[6~", Some(key(KeyCode::PageDown))),
            ("\x1b[[B", Some(key(KeyCode::F(2)))),
            ("\x1b[Z", Some(held(KeyCode::BackTab, KeyModifiers::SHIFT))),
            ("\x1b[1;3A", Some(held(KeyCode::Up, KeyModifiers::ALT))),
            ("\x1b[<0;35;6M", Some(click.clone())),
            ("\x1b[32;35;6M", Some(click.clone())),
            ("\x1b[M C&", Some(click)),
            ("\x1b[200~8 6\r\x1b[Cq\x1b[201~", paste("8 6\r\x1b[Cq")),
            ("\x1b\x1b[200~ \x1b[201~", paste(" ")),
            ("\x1b\x1b[A", None),
            ("\x1b\x1bOA", None),
            ("\x1b[E", None),
            ("\x1bO2P", None),
            ("\x1b[7$", None),
            ("\x1b[>41;354;0c", None),
            ("\x1b[?997;1n", None),
            ("\x1b]11;rgb:0000/0000/0000\x07", None),
            ("\x1b]lrestart\x1b\\", None),
            ("\x1bP1$r0m\x1b\\", None),
            ("\x1b_Gi=1;ENOENT:quit\r\nr\x1b\\", None),
            ("\x1b^q\x1b\\", None),
            ("\x1bXq\x1b\\", None),
        ]
    }

    #[test]
    fn esc_is_the_key_only_when_no_sequence_follows() {
        let esc = key(KeyCode::Esc);
        let u = KeyCode::Char('u');
        for presses in 1..5 {
            assert_eq!(read([&vec![ESC; presses][..]]), vec![esc.clone(); presses]);
        }
        assert_eq!(read([&b"\x1b"[..], b"u"]), [esc, key(u)]);
        assert_eq!(read([&b"\x1bu"[..]]), [held(u, KeyModifiers::ALT)]);
        assert_eq!(read([&b"\x1b["[..]]), []);
    }

    #[test]
    fn a_broken_sequence_takes_no_control_key_with_it() {
        for broken in [
            &b"\x1b[1;"[..],
            b"\x1bO",
            b"\xd0",
            b"\x1b[<0;0;0M",
            b"\x1bP1",
        ] {
            let events = read([broken, b"\x03"]);
            let interrupt = held(KeyCode::Char('c'), KeyModifiers::CONTROL);
            assert_eq!(events.last(), Some(&interrupt));
        }
    }

    #[test]
    fn no_byte_of_an_old_click_or_of_a_long_string_is_a_key() {
        for byte in 0..=u8::MAX {
            for place in [[byte, b'q', b'q'], [b' ', byte, b'R'], [b' ', b'q', byte]] {
                let events = read([b"\x1b[M", &place[..]]);
                assert!(!events.iter().any(Event::is_key), "{place:?}");
            }
        }
        let string = [b"\x1bP", &[b'r'; 10_000][..], b"\x1b\\u"];
        assert_eq!(read(string), [key(KeyCode::Char('u'))]);
    }

    #[test]
    fn a_lone_esc_is_held_back_for_the_rest_of_a_sequence() {
        let mut sequences = Sequences::default();
        assert_eq!(sequences.timeout(), Duration::MAX);
        assert_eq!(sequences.take(b"\x1b"), []);
        assert_eq!(sequences.timeout(), Duration::from_millis(100));
        assert_eq!(sequences.take(b"[C"), [key(KeyCode::Right)]);
    }

    #[test]
    fn a_paste_is_whole_or_seen_to_be_too_long_and_never_turns_into_keys() {
        for (sent, kept) in [(0, 0), (1, 1), (3 * LONGEST_PASTE, 1)] {
            let text = vec![b' '; LONGEST_PASTE + sent];
            let kept = Event::Paste(" ".repeat(LONGEST_PASTE + kept));
            assert!(read([PASTE_START, &text, PASTE_END, b"\r"]) == [kept, key(KeyCode::Enter)]);
        }
        assert_eq!(read([PASTE_START, b"8 6"]), []);
    }

    proptest! {
        #![proptest_config(oracle::seeded(500))]

        #[test]
        fn keys_are_the_same_however_their_bytes_are_split(
            sent in prop::collection::vec(prop::sample::select(sequences()), 1..8),
            size in 1..12_usize,
        ) {
            let (texts, events): (String, Vec<_>) = sent.into_iter().unzip();
            let events = Vec::from_iter(events.into_iter().flatten());
            prop_assert_eq!(read(texts.as_bytes().chunks(size)), events);
        }

        #[test]
        fn enter_works_after_any_noise(
            noise in prop::collection::vec(prop::sample::select(&b"\x1b\x1b[[O<;;019M~u\xd0\xff"[..]), 0..100),
        ) {
            prop_assert_eq!(read([&noise[..], b"\r\r\r\r"]).pop(), Some(key(KeyCode::Enter)));
        }
    }
}
