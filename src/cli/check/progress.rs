//! Words the status line that shows which run is in progress.

use crate::check::Stage;
use crate::realm::Realm;
use crate::text::cities;

pub(in crate::cli) fn line(stage: Stage, realm: &Realm) -> String {
    let doing = match stage {
        Stage::Case { number, of } => format!("Case {number} of {of}"),
        Stage::Further { number, of } => format!("Further case {number} of {of}"),
        Stage::Shrinking => "Shrinking the failure".to_owned(),
        Stage::Naming => "Looking for the mistake".to_owned(),
        Stage::Feeding => "Trying other ways to run it".to_owned(),
        Stage::Counting => "Counting its steps".to_owned(),
    };
    format!("{doing}: {}", cities(realm.cities()))
}
