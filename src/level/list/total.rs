//! Whether the last row is a city or the total of those above it.

use super::notes::{Note, Notes};
use crate::level::fault::{Cause, Fault};
use crate::realm::MAX_TAX;

/// Below fewer taxes than this, a tax is too often their sum by chance. A header counts as one.
const FEWEST_ABOVE_A_BARE_TOTAL: usize = 4;

/// What stands beside the last number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Total,
    /// Such as `Total tax`, which could also be a city.
    LikeTotal,
    City,
    /// Nothing, although each row above has a name.
    Missing,
    /// Nothing, as in the rows above.
    Bare {
        is_headed: bool,
    },
}

pub(super) fn is_total<T: Copy + Into<u64>>(
    taxes: &[T],
    (line, last): (usize, u64),
    label: Label,
    notes: &mut Notes,
) -> Result<bool, Fault> {
    let total = sum(taxes);
    if last != total {
        match label {
            Label::Total => {
                return Err(Cause::WrongTotal {
                    stated: last,
                    sum: total,
                }
                .at(line));
            }
            Label::Missing | Label::LikeTotal if taxes.len() > 1 => {
                notes.add(line, Note::MayBeNoCity(last))
            }
            _ => {}
        }
        return Ok(false);
    }
    let is_total = match label {
        _ if last > u64::from(MAX_TAX) => true,
        Label::Total | Label::LikeTotal | Label::Missing => true,
        Label::City => false,
        // Taxes that double, as 1 1 2 4 8 do, end in their sum too.
        Label::Bare { is_headed } => {
            taxes.len() + usize::from(is_headed) >= FEWEST_ABOVE_A_BARE_TOTAL
                && matches!(taxes, [above @ .., last] if sum(above) != (*last).into())
        }
    };
    match (is_total, label) {
        (true, Label::Bare { .. }) => notes.add(line, Note::BareTotal(last)),
        (true, _) => notes.add(line, Note::Total(last)),
        (false, _) if taxes.len() > 1 => notes.add(line, Note::MayBeTotal(last)),
        (false, _) => {}
    }
    Ok(is_total)
}

pub(super) fn sum<T: Copy + Into<u64>>(values: &[T]) -> u64 {
    values
        .iter()
        .fold(0, |sum, &value| sum.saturating_add(value.into()))
}
