# shellcheck shell=bash
# Installs Xvfb and Mesa as system packages. In the conda environment, Mesa would hide the machine's own GPU driver.

# Prints the command that installs Xvfb and Mesa on this system, if its package manager is a known one.
graphics_install_command() {
    if command -v apt-get >/dev/null; then
        echo "apt-get install -y xvfb xauth libgl1-mesa-dri libglx-mesa0 libegl-mesa0"
    elif command -v dnf >/dev/null; then
        echo "dnf install -y xorg-x11-server-Xvfb xorg-x11-xauth mesa-dri-drivers mesa-libGL mesa-libEGL"
    elif command -v pacman >/dev/null; then
        echo "pacman -S --needed --noconfirm xorg-server-xvfb xorg-xauth mesa"
    fi
}

# install_graphics CAUSE installs Xvfb and Mesa when run as root. Otherwise it tells the user how to install them.
install_graphics() {
    local install
    read -ra install <<<"$(graphics_install_command)"
    ((${#install[@]})) || fail "$1" "Install Xvfb, xauth and Mesa's GL and EGL drivers from your distribution."
    [[ $(id -u) == 0 ]] || fail "$1" "Run: sudo ${install[*]}"
    step "Installing Xvfb and Mesa"
    if [[ ${install[0]} == apt-get ]]; then
        apt-get update >&2 || true # one outdated package source should not stop the installation
    fi
    DEBIAN_FRONTEND=noninteractive "${install[@]}" >&2 || fail "$1" "Fix the error above, then run: ${install[*]}"
}

# has_library PATTERN
has_library() {
    [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p) == *$1* ]]
}

# Drawing without a window works with any vendor's EGL.
require_gl_driver() {
    has_library libEGL_ || install_graphics "There is no OpenGL driver to draw with."
}

# Xvfb draws through Mesa, whatever the GPU.
require_virtual_display() {
    if ! { hash xvfb-run xauth 2>/dev/null && has_library libGLX_mesa && has_library libEGL_mesa; }; then
        install_graphics "The tests need Xvfb and Mesa, which are not both installed."
    fi
}
