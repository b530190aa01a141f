# The benchmarks' own tests, then every benchmark briefly. The times are not judged.
source .ci/lib.sh

cargo test -p tetra-benches
cargo bench -p tetra-benches -- --quick
