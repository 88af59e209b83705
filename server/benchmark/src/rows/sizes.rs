//! The same work at two sizes: memory must stay bounded, and the cost of a product level.

use crate::{
    figure::{Measurement, Target},
    process::Cost,
};

const MEGABYTES: f64 = 300.0;

pub struct Run {
    pub products: usize,
    pub cost: Cost,
}

pub fn compare(what: &str, large: &Run, small: &Run) -> Vec<Measurement> {
    let each = [large, small].map(|run| run.cost.cpu.as_secs_f64() * 1e6 / run.products as f64);
    let (many, few) = (large.products, small.products);
    vec![
        Measurement::new(
            format!("{what} of {many} products: peak memory / limit"),
            [large.cost.peak_megabytes, MEGABYTES],
            "MB",
            Target::AtMost(1.0),
        ),
        Measurement::new(
            format!(
                "{what}: CPU time for a product, of {many} ({:.0?} in all) / of {few}",
                large.cost.wall
            ),
            each,
            "µs",
            Target::AtMost(1.2),
        ),
    ]
}
