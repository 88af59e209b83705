//! Made-up products. A number always gives the same one.

use fastrand::Rng;

/// Each list begins with its commonest words.
const THINGS: &str = "lamp shoes jacket chair headphones backpack table kettle watch shirt drill \
    monitor blanket bottle speaker jeans mirror helmet keyboard pan sofa scarf router tent wallet \
    toaster boots camera pillow blender desk gloves charger rug shelf razor suitcase printer vase \
    hammock trimmer projector cafetière skateboard telescope humidifier easel kayak ukulele";
const QUALITIES: &str = "classic wireless organic compact premium waterproof folding vintage slim \
    portable padded smart recycled ergonomic insulated magnetic quilted cordless rustic thermal";
const LOOKS: &str = "black white blue grey steel oak leather green cotton red linen bamboo copper \
    beige wool walnut ceramic olive velvet marble crème teal";
const SYLLABLES: [&str; 20] = [
    "ka", "lo", "ven", "tri", "mar", "so", "bel", "nu", "dor", "fi", "gan", "ze", "pol", "ri",
    "tus", "me", "vor", "an", "qui", "hel",
];
pub const BRANDS: usize = SYLLABLES.len().pow(3);

pub struct GeneratedProduct {
    pub brand: String,
    pub title: String,
    /// In cents.
    pub price: u32,
    pub previous_price: u32,
}

impl GeneratedProduct {
    pub fn numbered(number: u64) -> Self {
        let mut random = Rng::with_seed(number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let brand = brand(skewed(&mut random, BRANDS));
        let [quality, look, thing] = [QUALITIES, LOOKS, THINGS].map(|list| {
            let words: Vec<_> = list.split(' ').collect();
            words[skewed(&mut random, words.len())]
        });
        let model = format!("{}{}", random.uppercase(), random.u32(100..1_000));
        // From 5 to 1,000, as many between 10 and 20 as between 100 and 200.
        let units = (5.0 * 200_f64.powf(random.f64())) as u32;
        let price = units * 100 + [0, 50, 90, 95, 99][random.usize(..5)];
        let percent = 10 + (70.0 * random.f64().powi(2) * random.f64().sqrt()) as u32;
        let previous_price = (price / (100 - percent) + 1) * 100;
        let title = format!("{brand} {quality} {look} {thing} {model}");
        Self { brand, title, price, previous_price }
    }
}

/// The lower the rank, the more products have it.
pub fn brand(rank: usize) -> String {
    let base = SYLLABLES.len();
    let name =
        [rank, rank / base, rank / base / base].map(|digit| SYLLABLES[digit % base]).concat();
    name[..1].to_uppercase() + &name[1..]
}

/// A rank below `count`, by Zipf's law.
fn skewed(random: &mut Rng, count: usize) -> usize {
    (((count + 1) as f64).powf(random.f64()) as usize - 1).min(count - 1)
}
