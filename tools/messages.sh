# shellcheck shell=bash
# Progress and error messages for the scripts. Both functions write to stderr, so stdout contains only results.

step() {
    printf '==> %s\n' "$1" >&2
}

# fail CAUSE SOLUTION
fail() {
    printf 'error: %s\n       %s\n' "$1" "$2" >&2
    exit 1
}
