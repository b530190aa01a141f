# Each fuzz target for some seconds. The core has no unsafe code, so it needs no sanitizer, and
# stable Rust will do.
source .ci/lib.sh

need g++
command -v cargo-fuzz >/dev/null || cargo install cargo-fuzz --locked --debug
cargo fuzz build -s none
for target in $(cargo fuzz list); do
    cargo fuzz run -s none "$target" -- -seed=1 -max_total_time=5 -verbosity=0 -print_final_stats=1
done
