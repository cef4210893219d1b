//! The messages that close a chapter and the campaign.

use crate::referee::{Standing, Tally};
use crate::text::counted;

pub(crate) fn chapter_closes(standing: &Standing) -> String {
    let Tally { crowns, levels, .. } = standing.tally();
    format!(
        "Chapter {} closes with {crowns} of {levels} crowns.",
        standing.number
    )
}

pub(crate) fn ending(tally: Tally) -> String {
    let Tally {
        crowns,
        levels,
        at_par,
    } = tally;
    let onward = match levels - at_par {
        0 => "No realm is left in danger; a streak will show what you have learnt.".to_owned(),
        left => format!("Par still waits in {}.", counted(left, "realm", "realms")),
    };
    format!(
        "The last wall is built. The enemy never made a mistake, and still you reached par in \
         the greatest realm of all. You wear {crowns} of {levels} crowns. {onward}"
    )
}
