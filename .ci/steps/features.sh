# The core builds with no feature and with each one alone, and on its minimum Rust version.
source .ci/lib.sh

manifest=tetra-core/Cargo.toml
features=$(sed -n '/^\[features\]/,/^\[/s/^\([a-z_-]*\) = .*/\1/p' "$manifest")
for feature in '' $features; do
    cargo clippy --locked -p tetra-core --no-default-features --features "$feature" -- -D warnings
done

use_rust "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$manifest")"
rustc --version
cargo build --locked -p tetra-core --target-dir "$work/minimum"
