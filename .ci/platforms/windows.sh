# Windows, under Wine: the golden replays verify, and the demo opens its window and takes keys.
source .ci/lib.sh

need wine wine64 gcc-mingw-w64-x86-64-win32 xvfb xauth xdotool openbox
use_target x86_64-pc-windows-gnu std,panic_abort
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='

env -u DISPLAY -u WAYLAND_DISPLAY wineboot --init
wineserver --wait
dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -f "$dll" ] || x86_64-w64-mingw32-gcc -shared -o "$dll" .ci/platforms/bcryptprimitives.c

programs build -p hosted --bin checksums
same_checksums wine "$built/checksums.exe"

cargo clippy --locked -p tetra-demo -- -D warnings
cargo build --locked -p tetra-demo
demo=target/$CARGO_BUILD_TARGET/debug/tetra-demo.exe
x86_64-w64-mingw32-objdump -p "$demo" | grep 'Subsystem.*Windows GUI' ||
    fail "the demo would open a console when it is double-clicked"
xvfb-run -a -s '-screen 0 1280x1024x24' bash .ci/platforms/windows-keys.sh "$demo"
