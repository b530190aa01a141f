# Every benchmark, briefly. The times are not judged.
source .ci/lib.sh

[ -d benches ] || exit 0
cargo bench -p tetra-benches -- --quick
