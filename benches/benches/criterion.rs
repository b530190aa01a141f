//! The five workloads under criterion, which compares each run with the last.

use criterion::Criterion;
use tetra_benches::engine::Ours;
use tetra_benches::options::Options;
use tetra_benches::workload::Workload;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for workload in Workload::ALL {
        let mut bench = workload.trial::<Ours>(Options::SEED).bench;
        criterion.bench_function(&workload.name(), |bencher| {
            // Criterion asks for so many units, and they come in whole rounds.
            bencher.iter_custom(|units| {
                let rounds = units.div_ceil(bench.units);
                let time: std::time::Duration = (0..rounds).map(|_| bench.round()).sum();
                time.mul_f64(units as f64 / (rounds * bench.units) as f64)
            });
        });
    }
    criterion.final_summary();
}
