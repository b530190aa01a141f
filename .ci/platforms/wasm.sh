# WebAssembly with no imports, under node.
source .ci/lib.sh

command -v node >/dev/null || need nodejs
use_target wasm32-unknown-unknown std,panic_abort
programs build -p hosted --lib
same_checksums node .ci/programs/hosted/checksums.mjs "$built/hosted.wasm"
