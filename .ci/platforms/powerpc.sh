# 32-bit big-endian PowerPC, under QEMU.
source .ci/lib.sh

need qemu-user gcc-powerpc-linux-gnu libc6-dev-powerpc-cross
use_target powerpc-unknown-linux-gnu std,panic_abort
export CARGO_TARGET_POWERPC_UNKNOWN_LINUX_GNU_LINKER=powerpc-linux-gnu-gcc
programs build -p hosted --bin checksums
same_checksums qemu-ppc -L /usr/powerpc-linux-gnu "$built/checksums"
