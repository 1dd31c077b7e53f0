# shellcheck shell=bash
# How the scripts speak. Both write to stderr, which leaves stdout to results.

step() {
    printf '==> %s\n' "$1" >&2
}

# fail CAUSE CURE
fail() {
    printf 'error: %s\n       %s\n' "$1" "$2" >&2
    exit 1
}
