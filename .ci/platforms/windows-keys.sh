# Plays the Windows demo with real key presses. Needs an X display, with no window manager yet.
source .ci/lib.sh
demo=$1

openbox >/dev/null 2>&1 &
manager=$!
trap 'kill $manager; wineserver --kill || true' EXIT

timeout 120 wine "$demo" --rules modern --seed 7 >"$work/wine.out" &
game=$!
window=$(timeout 90 xdotool search --sync --onlyvisible --name '^TETRA$' | head -n 1)
sleep 2
# Wine gives a window the keyboard only after a click.
xdotool mousemove --window "$window" 20 20 click 1
sleep 1
for _ in 1 2 3; do
    xdotool key space
    sleep 1
done
xdotool key Escape
wait $game

cat "$work/wine.out"
grep -q ' pieces=3 ' "$work/wine.out" || fail "three hard drops did not lock three pieces"
