# The real demo in a real window, under Xvfb.
source .ci/lib.sh

[ -d tetra-demo ] || exit 0
need xvfb xdotool openbox libx11-6 libxcursor1
cargo test -p tetra-demo --test window -- --ignored
