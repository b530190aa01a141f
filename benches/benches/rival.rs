//! The five workloads, beside `falling-tetromino-engine`.

use tetra_benches::engine::{Ours, Rival};
use tetra_benches::options::Options;
use tetra_benches::timing::race;
use tetra_benches::workload::Workload;

fn main() {
    let options = Options::from_args();
    let (mut rows, mut benches) = (Vec::new(), Vec::new());
    for workload in Workload::ALL.into_iter().filter(|workload| options.wants(&workload.name())) {
        let trials = [workload.trial::<Ours>(options.seed), workload.trial::<Rival>(options.seed)];
        rows.push((workload.name(), trials.each_ref().map(|trial| trial.pieces_per_unit() * 1e3)));
        benches.extend(trials.map(|trial| trial.bench));
    }
    let times = race(&mut benches, options.budget() * 2);

    println!("\nBeside falling-tetromino-engine 12.0.0, with seed {}\n", options.seed);
    println!("| Workload | Ours, ns | Rival, ns | Ratio | Locks in 1000: ours, rival |");
    println!("|----------|---------:|----------:|------:|---------------------------:|");
    for ((name, [our_locks, its_locks]), &[ours, rival]) in rows.iter().zip(times.as_chunks().0) {
        let (ratio, locks) = (rival / ours, format!("{our_locks:.1}, {its_locks:.1}"));
        println!("| {name:8} | {ours:8.2} | {rival:9.2} | {ratio:5.1} | {locks:>26} |");
    }
}
