//! The command line that the tables share.

use std::time::Duration;

use clap::{Command, arg, value_parser};

/// What to measure, and for how long.
#[derive(Clone, Debug)]
pub struct Options {
    /// Whether to run just long enough to show that everything works.
    pub quick: bool,
    /// Decides the pieces and the input.
    pub seed: u64,
    filters: Vec<String>,
}

impl Options {
    /// The seed when none is given.
    pub const SEED: u64 = 1;

    /// Reads the command line, or exits with its usage.
    pub fn from_args() -> Self {
        let seed = arg!(--seed <N> "Decides the pieces and the input");
        let matches = Command::new("tetra-benches")
            .arg(arg!([ROW] ... "Measures only the rows whose names contain one of these"))
            .arg(arg!(--quick "Runs briefly, so the times are rough"))
            .arg(seed.value_parser(value_parser!(u64)))
            // `cargo bench` passes this, and `cargo test` does not.
            .arg(arg!(--bench).hide(true))
            .get_matches();
        let filters = matches.get_many::<String>("ROW").unwrap_or_default();
        Self {
            quick: matches.get_flag("quick") || !matches.get_flag("bench"),
            seed: matches.get_one("seed").copied().unwrap_or(Self::SEED),
            filters: filters.map(|filter| filter.trim().to_lowercase()).collect(),
        }
    }

    /// Whether the row of this name was asked for.
    pub fn wants(&self, row: &str) -> bool {
        let row = row.to_lowercase();
        self.filters.is_empty() || self.filters.iter().any(|filter| row.contains(filter))
    }

    /// How long to spend on each figure.
    pub fn budget(&self) -> Duration {
        Duration::from_millis(if self.quick { 20 } else { 400 })
    }
}
