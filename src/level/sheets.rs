//! Sums up in one note all the sheets (levels saved from a spreadsheet) in a folder.

use super::{Level, Source, file_name};
use crate::text::{counted, excerpt};

/// How cleanly a level's taxes were picked out from among names, headers or other numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    Whole,
    /// Something was left out, or kept in doubt.
    Remarked,
}

#[derive(Default)]
pub(crate) struct Sheets {
    count: usize,
    remarked: Vec<String>,
}

impl Sheets {
    /// Counts the level if it is a sheet, and says whether it is.
    pub(crate) fn add(&mut self, source: &Source, level: &Level) -> bool {
        if let (Some(Sheet::Remarked), Source::File(path)) = (level.sheet, source) {
            self.remarked.push(file_name(path));
        }
        self.count += usize::from(level.sheet.is_some());
        level.sheet.is_some()
    }

    pub(crate) fn note(self) -> Option<String> {
        let sheets = counted(self.count, "sheet", "sheets");
        let remark = match self.remarked.len() {
            0 => String::new(),
            count => {
                let names = excerpt(&self.remarked.join(", "), 100);
                format!(", with something left out or in doubt in {count} ({names})")
            }
        };
        (self.count > 0).then(|| {
            format!("the folder has {sheets}{remark}; `lastwall solve FILE` says what was read")
        })
    }
}
