# The golden replays end on the same checksums on each target as they do here. To run only some:
# `bash .ci/steps/platforms.sh wasm powerpc`.
source .ci/lib.sh

programs run -p hosted >"$work/checksums"
[ -s "$work/checksums" ] || fail "no golden replay was played"

[ $# -gt 0 ] || set -- wasm powerpc windows cortex-m0
for platform; do
    echo "--> $platform"
    bash ".ci/platforms/$platform.sh"
done
