//! The move generator, against the fastest ones known and on unusual boards.
//!
//! Those are in C++ and were timed on another machine. The rival's idle frame was timed there too,
//! so it is the yardstick that scales our times to that machine.

use std::convert::identity;

use tetra_benches::boards::{self, Boards, Reshape};
use tetra_benches::engine::Rival;
use tetra_benches::options::Options;
use tetra_benches::timing::race;
use tetra_benches::workload::Workload;
use tetra_core::Rules;
use tetra_core::settings::RotationSystem;

/// The rival's idle frame on the machine of the records, a 2.6 GHz Ice Lake Xeon.
const YARDSTICK_NS: f64 = 19.8;

/// The default for x86-64 has no AVX2, and `-C target-cpu=native` turns it on.
const IS_NATIVE: bool = cfg!(target_feature = "avx2");

/// The better of fast-reachability (a382955) and Cobra (40bea9e), in ns to count and to list.
const SETS: [(&str, Boards, [f64; 2]); 2] = [
    ("clean", Boards::CLEAN, if IS_NATIVE { [32.0, 71.0] } else { [55.0, 98.0] }),
    ("overhang", Boards::OVERHANG, if IS_NATIVE { [47.0, 101.0] } else { [80.0, 144.0] }),
];

/// Their perft 7, in millions of leaves a second.
const PERFT_RECORD: f64 = if IS_NATIVE { 427.0 } else { 304.0 };

/// The ordinary boards, then the others.
fn variants() -> [(&'static str, Rules, Reshape); 6] {
    let mut srs_plus = Rules::MODERN;
    srs_plus.rotation = RotationSystem::SRS_PLUS;
    [
        ("", Rules::MODERN, identity),
        (", 15-19 high", Rules::MODERN, boards::tall),
        (", 19 high", Rules::MODERN, boards::at_spawn),
        (", width 16", Rules::MODERN.with_size(16, 20), boards::widened),
        (", SRS+", srs_plus, identity),
        (", TETRA", Rules::TETRA, identity),
    ]
}

struct Row {
    name: String,
    boards: usize,
    /// Only the ordinary boards have any.
    records: Option<[f64; 2]>,
}

fn main() {
    let options = Options::from_args();
    let mut rows = Vec::new();
    let mut benches = vec![Workload::Idle.trial::<Rival>(options.seed).bench];
    for (set, boards, records) in SETS {
        boards.check();
        let is_wanted = |variant| options.wants(&format!("{set}{variant}"));
        let is_any_wanted = variants().iter().any(|variant| is_wanted(variant.0));
        for (variant, rules, reshape) in variants() {
            // The other rows are compared with the ordinary one, so it comes with any of them.
            let is_ordinary = variant.is_empty();
            if is_wanted(variant) || is_ordinary && is_any_wanted {
                let (name, fields) = (format!("{set}{variant}"), boards.fields(rules, reshape));
                rows.push(Row {
                    name,
                    boards: fields.len(),
                    records: is_ordinary.then_some(records),
                });
                benches.extend([boards::count(rules, fields.clone()), boards::list(rules, fields)]);
            }
        }
    }
    let times = race(&mut benches, options.budget());
    let scale = YARDSTICK_NS / times[0];

    let flags = if IS_NATIVE { "native" } else { "default" };
    println!("\nPlacements of one piece on one board, with {flags} flags");
    println!("The rival's idle frame took {:.2} ns, so times are scaled by {scale:.2}\n", times[0]);
    print_rows(&rows, times[1..].as_chunks().0, scale);

    let depth = if options.quick { 5 } else { 7 };
    if options.wants(&format!("perft {depth}")) {
        let rate = 1e3 / race(&mut [boards::perft(depth)], options.budget() * 25)[0];
        let scaled = rate / scale;
        print!("\nPerft {depth}: {rate:.0} million leaves a second, {scaled:.0} scaled");
        if !options.quick {
            print!(", {:.2}x the {PERFT_RECORD} of C++", scaled / PERFT_RECORD);
        }
        println!();
    }
}

fn print_rows(rows: &[Row], times: &[[f64; 2]], scale: f64) {
    println!(
        "| Boards               |    n | Task  |     ns | Scaled | Compared                   |"
    );
    println!(
        "|----------------------|-----:|-------|-------:|-------:|----------------------------|"
    );
    let mut ordinary = [f64::NAN; 2];
    for (Row { name, boards, records }, times) in rows.iter().zip(times) {
        for (index, task) in ["count", "list"].into_iter().enumerate() {
            let (ns, scaled) = (times[index], times[index] * scale);
            let compared = if let Some(records) = records {
                ordinary = *times;
                format!("{:.2}x as fast as C++ ({})", records[index] / scaled, records[index])
            } else {
                format!("{:.2}x the ordinary time", ns / ordinary[index])
            };
            println!(
                "| {name:20} | {boards:4} | {task:5} | {ns:6.1} | {scaled:6.1} | {compared:26} |"
            );
        }
    }
}
