//! Realms on which many walls nearly tie.

use std::path::PathBuf;

use crate::families::uniform;
use crate::process::{Programs, median_seconds, peak_megabytes};
use crate::recipe::Layer::{self, Every, Noise, Scramble, Varied};
use crate::recipe::{FAMILIES, PERIODIC, taxes};
use crate::{MILLION, opened_a_city};

/// The hardest that `hunt` has found.
const HUNTED: [(usize, &[Layer]); 4] = [
    (
        999_570,
        &[
            Every(244, 225, 19_590),
            Varied(244, 226, 38, 2),
            Every(244, 180, 29_923),
            Every(244, 101, 71),
        ],
    ),
    (
        999_553,
        &[
            Noise(6, 6),
            Every(244, 235, 29_557),
            Scramble(734_468),
            Every(244, 226, 51),
            Every(244, 228, 18_322),
        ],
    ),
    (
        999_536,
        &[
            Varied(244, 226, 38, 1),
            Every(136, 60, 10),
            Scramble(273_865),
            Every(244, 228, 17_842),
            Every(244, 230, 30_000),
        ],
    ),
    (
        999_557,
        &[
            Every(244, 235, 29_557),
            Varied(244, 226, 51, 1),
            Scramble(319_423),
            Every(244, 228, 18_322),
            Scramble(752_183),
        ],
    ),
];

pub fn measure(
    programs: &Programs,
    save: impl Fn(&str, &[u32]) -> anyhow::Result<PathBuf>,
) -> anyhow::Result<()> {
    let made = |(cities, layers): (usize, &[Layer])| taxes(cities, MILLION, layers);
    let mut changed = made(PERIODIC[1]);
    for drawn in uniform(1_000) {
        let tax = &mut changed[30 * drawn as usize];
        *tax += u32::from(*tax < 30_000);
    }
    let others = [("the second, with up to 1,000 taxes raised by 1", changed)];
    let plain = programs.lastwall(&["solve"], &save("uniform", &uniform(MILLION))?);
    println!(
        "\n| Realm | Cities | Work | ms | Uniform, ms | Ratio | `--json`, ms | MB |\n|---|--:|--:|--:|--:|--:|--:|--:|"
    );
    for (name, taxes) in PERIODIC
        .map(|recipe| ("periodic", made(recipe)))
        .into_iter()
        .chain(others)
        .chain(FAMILIES.map(|(name, layers)| (name, made((MILLION, layers)))))
        .chain(HUNTED.map(|recipe| ("hunted", made(recipe))))
    {
        let file = save("hard", &taxes)?;
        let solve = programs.lastwall(&["solve"], &file);
        let json = programs.lastwall(&["solve", "--json"], &file);
        let [own, with_years, plain] = median_seconds([&solve, &json, &plain], 3)?;
        println!(
            "| {name} | {} | {:.1} | {:.0} | {:.0} | {:.1}× | {:.0} | {:.0} |",
            taxes.len(),
            opened_a_city(&taxes)?,
            own * 1e3,
            plain * 1e3,
            (own * 1e3).round() / (plain * 1e3).round(),
            with_years * 1e3,
            peak_megabytes(&json)?
        );
    }
    Ok(())
}
