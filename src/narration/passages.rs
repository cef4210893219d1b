//! Splits the explanation of a swap puzzle into passages, each with the board that it describes.

use crate::puzzle::Swap;
use crate::realm::{Realm, Wall};

/// The state of the board that is shown beside a passage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct View {
    /// The swap that is applied, or `None` for the realm as it was given.
    pub swap: Option<Swap>,
    /// The wall that is shown, or `None` for the best wall.
    pub wall: Option<Wall>,
    pub closed: Vec<Wall>,
}

impl View {
    /// Names the board. A swap other than the one that `won` is marked as a supposition.
    pub(crate) fn caption(&self, won: Option<Swap>) -> String {
        let wall = self
            .wall
            .map(|wall| format!(", at {wall}"))
            .unwrap_or_default();
        match self.swap {
            Some(swap) if self.swap != won => format!("Suppose {swap} were swapped{wall}"),
            Some(swap) => format!("With {swap} swapped{wall}"),
            None => format!("Before the swap{wall}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Passage {
    pub text: String,
    pub view: View,
}

/// Splits a lesson into passages, starting from the unswapped realm and following each swap or wall
/// (`at 2|3`) that it names. A lesson that names none is shown with the view `won`.
pub(crate) fn of_lesson(lesson: &str, realm: &Realm, won: &View) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    for sentence in lesson.split_inclusive(". ") {
        let lower = sentence.to_lowercase();
        let words = Vec::from_iter(lower.split(|c: char| !c.is_alphanumeric() && c != '|'));
        let before = passages
            .last()
            .map(|last| last.view.clone())
            .unwrap_or_default();
        let mut view = words
            .windows(5)
            .find_map(|words| swap_in(words, &before, realm))
            .unwrap_or(before);
        let named = words.windows(2).find_map(wall_in);
        view.wall = named
            .filter(|&wall| realm.whole().has_wall(wall))
            .or(view.wall);
        match passages.last_mut() {
            Some(last) if last.view == view => last.text.push_str(sentence),
            _ => passages.push(Passage {
                text: sentence.to_owned(),
                view,
            }),
        }
    }
    if let [only] = &mut passages[..]
        && only.view == View::default()
    {
        only.view = won.clone();
    }
    passages
}

/// Reads a swap. "Exchange cities 1 and 3" shows its best wall; "swapping …" keeps the current one.
fn swap_in(words: &[&str], before: &View, realm: &Realm) -> Option<View> {
    let [
        verb @ ("exchange" | "swapping"),
        "cities",
        one,
        "and",
        other,
    ] = *words
    else {
        return None;
    };
    let swap = Swap::of(one.parse().ok()?, other.parse().ok()?);
    Some(View {
        swap: Some(swap.checked(realm).ok()?),
        wall: before.wall.filter(|_| verb == "swapping"),
        ..View::default()
    })
}

fn wall_in(words: &[&str]) -> Option<Wall> {
    let ["at", wall] = *words else { return None };
    Some(Wall::after(wall.split_once('|')?.0.parse().ok()?))
}
