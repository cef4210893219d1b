//! A large realm in a few words, so that a hard one can be kept in the source.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use self::Layer::{Every, Noise, Scramble, Varied};

pub const MAX_TAX: u32 = 30_000;

/// Each starts as taxes of 1.
pub const PERIODIC: [(usize, &[Layer]); 5] = [
    (249_989, TWIN_GIANTS),
    (
        921_674,
        &[
            Every(225, 71, 30_000),
            Every(225, 61, 193),
            Every(225, 21, 19_329),
            Every(10, 1, 2),
        ],
    ),
    (999_557, TWIN_GIANTS),
    (999_557, &giants_in_noise(6)),
    (999_557, &giants_in_noise(10)),
];
/// Further starts for a hunt.
pub const FAMILIES: [(&str, &[Layer]); 6] = [
    (
        "several periods",
        &[
            Noise(3, 12),
            Every(244, 235, 29_557),
            Every(366, 228, 18_322),
            Every(61, 7, 900),
        ],
    ),
    (
        "giants of many sizes",
        &[
            Noise(6, 12),
            Varied(244, 235, 29_557, 300),
            Varied(244, 228, 18_322, 300),
            Varied(977, 3, 9_000, 9_000),
        ],
    ),
    (
        "loud noise",
        &[
            Noise(6, 150),
            Every(244, 235, 29_557),
            Every(244, 228, 18_322),
        ],
    ),
    (
        "poor, with a rare giant",
        &[
            Noise(6, 2),
            Every(244, 235, 3_695),
            Every(244, 228, 2_290),
            Every(250_000, 9, MAX_TAX),
        ],
    ),
    (
        "poor, with many giants",
        &[
            Noise(6, 2),
            Every(61, 50, 739),
            Every(61, 43, 458),
            Every(3_904, 9, MAX_TAX),
        ],
    ),
    (
        "a short period",
        &[Noise(6, 40), Every(30, 25, 29_557), Every(30, 18, 18_322)],
    ),
];
const TWIN_GIANTS: &[Layer] = &[
    Every(244, 225, 19_590),
    Every(244, 226, 38),
    Every(244, 228, 17_842),
];

const fn giants_in_noise(seed: u64) -> [Layer; 4] {
    [
        Noise(seed, 12),
        Every(244, 235, 29_557),
        Every(244, 226, 51),
        Every(244, 228, 18_322),
    ]
}

#[derive(Clone, Copy, Debug)]
pub enum Layer {
    /// A seed and a width: every tax is drawn afresh, from 1 to that width.
    Noise(u64, u32),
    /// A period, the first city counted from 0, and their tax.
    Every(usize, usize, u32),
    /// A period, the first city, a tax, and by how much each may fall short of that at random.
    Varied(usize, usize, u32, u32),
    /// The seed of a random change.
    Scramble(u64),
}

/// The first `cities` of `laid` cities, so that another number of them keeps the same layers.
pub fn taxes(cities: usize, laid: usize, layers: &[Layer]) -> Vec<u32> {
    let mut taxes = vec![1; laid];
    for &layer in layers {
        match layer {
            Every(period, first, tax) => (first..laid)
                .step_by(period)
                .for_each(|city| taxes[city] = tax),
            Noise(mut state, width) => taxes.fill_with(|| {
                state = state * 48_271 % 2_147_483_647;
                1 + state as u32 % width
            }),
            Varied(period, first, tax, spread) => {
                let mut dice = Dice::new(first as u64);
                for city in (first..laid).step_by(period) {
                    taxes[city] = tax
                        .saturating_sub(dice.below(spread as usize + 1) as u32)
                        .max(1);
                }
            }
            Scramble(seed) => scramble(&mut taxes, &mut Dice::new(seed)),
        }
    }
    taxes.truncate(cities);
    taxes
}

/// Changes come in all sizes, since a few cities hardly move a realm of a million.
fn scramble(taxes: &mut [u32], dice: &mut Dice) {
    let cities = taxes.len();
    let length = dice.of_any_scale(cities);
    let [from, to] = [(); 2].map(|()| dice.below(cities - length + 1));
    match dice.below(5) {
        0 => taxes.swap(from, to),
        1 => {
            taxes[from] = (taxes[from] + dice.tax_up_to(9))
                .saturating_sub(5)
                .clamp(1, MAX_TAX)
        }
        2 => taxes.copy_within(from..from + length, to),
        kind => {
            let stretch = if kind == 3 {
                taxes
            } else {
                &mut taxes[from..from + length]
            };
            let top = dice.of_any_scale(MAX_TAX as usize);
            for _ in 0..dice.of_any_scale(stretch.len()) {
                stretch[dice.below(stretch.len())] = dice.tax_up_to(top);
            }
        }
    }
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u64() as usize % bound
    }

    pub fn tax_up_to(&mut self, top: usize) -> u32 {
        1 + self.below(top) as u32
    }

    /// From 1 to `top`, and about as often near 10 as near 10,000.
    pub fn of_any_scale(&mut self, top: usize) -> usize {
        let halvings = self.below(top.ilog2() as usize + 1);
        let scale = top >> halvings;
        scale - self.below(scale.div_ceil(2))
    }
}
