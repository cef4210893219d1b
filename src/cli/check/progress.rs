//! One line on a terminal that tells what `check` is waiting for.

use std::io::{self, IsTerminal, Write};

use crate::check::Stage;
use crate::realm::Realm;
use crate::text::cities;

pub(super) struct Progress<'a> {
    terminal: Option<&'a mut dyn Write>,
    width: usize,
}

impl<'a> Progress<'a> {
    pub(super) fn new(standard_error: &'a mut dyn Write) -> Self {
        Self {
            terminal: io::stderr().is_terminal().then_some(standard_error),
            width: 0,
        }
    }

    pub(super) fn show(&mut self, stage: Stage, realm: &Realm) {
        let doing = match stage {
            Stage::Case { number, of } => format!("Case {number} of {of}"),
            Stage::Shrinking => "Shrinking the failure".to_owned(),
            Stage::Naming => "Looking for the mistake".to_owned(),
            Stage::Feeding => "Trying other forms of input".to_owned(),
            Stage::Timing => "Timing".to_owned(),
        };
        let line = format!("{doing}: {} ", cities(realm.cities()));
        self.width = self.width.max(line.len());
        self.write(&format!("\r{line:0$}", self.width));
    }

    fn write(&mut self, text: &str) {
        if let Some(terminal) = &mut self.terminal {
            let _ = terminal.write_all(text.as_bytes());
        }
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        // The terminal may have added `^C`.
        self.write(&format!("\r{}\r", " ".repeat(self.width + 2)));
    }
}
