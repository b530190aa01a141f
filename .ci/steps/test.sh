# The README's test command: unit tests, property tests and every example in the docs.
source .ci/lib.sh

cargo test
