//! A measurement beside its peer or limit, and whether their ratio meets the target.

use std::fmt;

pub struct Measurement {
    pub what: String,
    pub measured: f64,
    pub beside: f64,
    pub unit: &'static str,
    pub target: Target,
}

/// For `measured / beside`.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

impl Measurement {
    pub fn new(
        what: impl Into<String>,
        [measured, beside]: [f64; 2],
        unit: &'static str,
        target: Target,
    ) -> Self {
        Self { what: what.into(), measured, beside, unit, target }
    }

    /// Holds if `count` is every one of `all`.
    pub fn all(what: impl Into<String>, count: usize, all: usize) -> Self {
        Self::new(what, [count as f64, all as f64], "", Target::AtLeast(1.0))
    }

    /// Holds if `count` is none of `all`.
    pub fn none(what: impl Into<String>, count: usize, all: usize) -> Self {
        Self::new(what, [count as f64, all as f64], "", Target::AtMost(0.0))
    }

    pub fn holds(&self) -> bool {
        match self.target {
            Target::AtLeast(least) => self.measured / self.beside >= least,
            Target::AtMost(most) => self.measured / self.beside <= most,
        }
    }
}

impl fmt::Display for Measurement {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { what, measured, beside, unit, target } = self;
        let verdict = if self.holds() { "holds " } else { "MISSES" };
        let target = match target {
            Target::AtLeast(least) => format!("≥ {least}"),
            Target::AtMost(most) => format!("≤ {most}"),
        };
        let decimals = match measured.min(*beside) {
            _ if unit.is_empty() => 0,
            ..3.0 => 3,
            _ => 1,
        };
        let both = format!("{measured:.decimals$} / {beside:.decimals$} {unit}");
        write!(out, "{verdict} {:6.2} {target:<6} {both:<30} {what}", measured / beside)
    }
}
