# shellcheck shell=bash
# Installs Recast as a system package, because conda-forge has none. Without it, Tenon builds without tenon.navigation.

has_recast() {
    [[ -f ${TENON_RECAST_PREFIX:-/usr}/include/recastnavigation/DetourCrowd.h ]]
}

# Installs Recast when run as root. Otherwise, or if that fails, it tells the user how, and the build goes on.
offer_recast() {
    local install=(apt-get install -y librecast-dev)
    if ! has_recast && [[ $(id -u) == 0 ]] && command -v apt-get >/dev/null; then
        step "Installing Recast"
        apt-get update >&2 || true # one outdated package source should not stop the installation
        DEBIAN_FRONTEND=noninteractive "${install[@]}" >&2 || true
    fi
    has_recast || echo "Recast is not installed, so tenon.navigation is left out. To get it, run: sudo ${install[*]}" >&2
}
