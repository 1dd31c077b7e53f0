# shellcheck shell=bash
# Creates the conda environments that hold the compiler, the libraries and the lint tools.

shopt -s inherit_errexit

cache=${XDG_CACHE_HOME:-$HOME/.cache}/tenon
micromamba_url=${TENON_MICROMAMBA_URL:-https://github.com/mamba-org/micromamba-releases/releases/latest/download}

# download URL FILE
download() {
    if command -v curl >/dev/null; then
        curl --fail --location --silent --show-error --connect-timeout 30 --output "$2" "$1"
    elif command -v wget >/dev/null; then
        wget --no-verbose --tries=1 --timeout=30 --output-document="$2" "$1"
    else
        fail "There is neither curl nor wget to download micromamba with." \
            "Install one of them, or put micromamba, mamba or conda on PATH."
    fi || fail "Could not download $1." "Check the network, or put micromamba, mamba or conda on PATH."
}

# Downloads micromamba to $1. Nothing is written there unless the download matches its published checksum.
fetch_micromamba() (
    step "Downloading micromamba, as there is no micromamba, mamba or conda on PATH"
    mkdir -p "$(dirname "$1")"
    scratch=$(mktemp -d "$1.XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
    download "$micromamba_url/micromamba-linux-64.sha256" "$scratch/checksum"
    download "$micromamba_url/micromamba-linux-64" "$scratch/micromamba"
    published=$(head -c 64 "$scratch/checksum")
    actual=$(sha256sum <"$scratch/micromamba" | head -c 64)
    [[ $actual == "$published" ]] ||
        fail "The download of micromamba does not match its published checksum, and was discarded." \
            "Try again, or put micromamba, mamba or conda on PATH."
    chmod +x "$scratch/micromamba"
    mv "$scratch/micromamba" "$1"
)

# Prints the path of a program that installs conda packages.
find_installer() {
    command -v micromamba || command -v mamba || command -v conda || {
        [[ -x $cache/bin/micromamba ]] || fetch_micromamba "$cache/bin/micromamba"
        echo "$cache/bin/micromamba"
    }
}

# Prints the NAME=VERSION entries of an environment file.
pinned_packages() {
    sed -n '/^dependencies:/,$ s/^ *- *\([^ #]*\).*/\1/p' "$1"
}

# has_packages FOLDER NAME=VERSION... reads the folder's package records, which is much faster than asking conda.
has_packages() {
    local records=$1/conda-meta package
    for package in "${@:2}"; do
        set -- "$records/${package/=/-}"[-.]*.json
        [[ -e $1 ]] || return 1
    done
}

# Prints the real location of the environment $1. The compiler splits its own path at spaces, so an environment whose
# path contains one is put in the cache, and $1 becomes a link to it.
locate_environment() {
    local folder
    folder=$(realpath -m "$1")
    if [[ $folder == *[[:space:]]* ]]; then
        folder=$(realpath -m "$cache/env-$(sha256sum <<<"$folder" | head -c 12)")
        [[ $folder != *[[:space:]]* ]] ||
            fail "The compiler cannot work from a path with spaces, and both '$1' and '$cache' have some." \
                "Set XDG_CACHE_HOME to a folder that has none."
        if ! { mkdir -p "$(dirname "$1")" && ln -sfnT "$folder" "$1"; }; then
            fail "The compiler cannot work from '$1', a path with spaces." "Delete that folder, then run this again."
        fi
    fi
    echo "$folder"
}

# replace_text OLD NEW filters standard input to standard output. Both arguments are literal text, not patterns.
replace_text() {
    local text
    text=$(cat)
    printf '%s\n' "${text//"$1"/"$2"}"
}

# An exported game needs the licence texts, which the installer keeps only in a cache that may be cleaned.
keep_licenses() {
    local record name unpacked
    for record in "$1"/conda-meta/*.json; do
        name=${record##*/}
        name=${name%-*-*}
        unpacked=$(sed -n 's/^ *"extracted_package_dir": "\(.*\)",$/\1/p' "$record")
        mkdir -p "$1/share/tenon-licenses/$name"
        if [[ -d $unpacked/info/licenses ]]; then
            cp -rLT "$unpacked/info/licenses" "$1/share/tenon-licenses/$name"
        fi
    done
    touch "$1/share/tenon-licenses"
}

# prepare_environment FILE FOLDER creates or updates FOLDER with the packages that FILE lists, and prints its real path.
prepare_environment() {
    local folder installer packages action=create
    [[ $(uname -sm) == "Linux x86_64" ]] ||
        fail "Tenon builds on Linux x86-64 only, and this is $(uname -sm)." "Use such a machine, or a virtual one."
    folder=$(locate_environment "$2")
    mapfile -t packages < <(pinned_packages "$1")
    if ! has_packages "$folder" "${packages[@]}"; then
        installer=$(find_installer)
        [[ -d $folder/conda-meta ]] && action=install
        step "Installing the packages of $(basename "$1") in $folder"
        "$installer" "$action" --yes --prefix "$folder" --override-channels --channel conda-forge \
            "${packages[@]}" >&2 ||
            fail "$(basename "$installer") could not install the packages of $(basename "$1")." \
                "Check the network and that 4 GB of disk are free. If both are fine, delete $folder and try again."
    fi
    if [[ ! -d $folder/share/tenon-licenses || $folder/conda-meta -nt $folder/share/tenon-licenses ]]; then
        keep_licenses "$folder"
    fi
    echo "$folder"
}
