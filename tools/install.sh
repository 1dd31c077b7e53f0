# shellcheck shell=bash
# Creates a copy of Tenon that works without the checkout, either in a folder or as an archive.

installed_programs=(tenon tenon-editor tenon-player)

# stage CHECKOUT BUILD FOLDER copies Tenon to FOLDER, and removes all references to the checkout's environment.
# share/tenon/setup/setup later creates an environment for the copy.
stage() {
    local checkout=$1 build=$2 to=$3 file way_up kind own
    local setup=$to/share/tenon/setup sdk=$to/lib/cmake/Tenon
    rm -rf "$to"/include/tenon "$sdk" "$to"/lib/tenon/packages "$to"/share/tenon/{docs,fonts,schemas,templates}
    mkdir -p "$to"/{bin,include,lib/cmake,lib/tenon} "$setup"
    cp --remove-destination "${installed_programs[@]/#/$build/bin/}" "$to/bin"
    cp -R --remove-destination "$build"/lib/{libtenon.so,libtenon-authoring.so,cmake,tenon} "$to/lib"
    cp -R "$build/include/tenon" "$to/include"
    cp -R "$build"/share/tenon/{fonts,templates,LICENSE} "$checkout"/{docs,schemas,CHANGELOG.md,THIRD_PARTY.md} "$to/share/tenon"
    ln -sfnT ../../include "$to/share/tenon/include" # The manual links to the headers.
    ln -sfnT ../../lib/tenon/packages "$to/share/tenon/packages"
    tar -C "$checkout" --exclude=.tenon --exclude=export --exclude=build -c examples | tar -C "$to/share/tenon" -x

    for file in "${installed_programs[@]/#/$to/bin/}" "$to"/lib/libtenon*.so "$to"/lib/tenon/{tenon-launcher,probe,importer,shader-checker,test-worker,packages/*/*.so}; do
        way_up=$(realpath --relative-to="$(dirname "$file")" "$to")
        kind=(--force-rpath)
        [[ $file != "$to"/bin/tenon-* && $file != */test-worker ]] || kind=() # A GPU driver does not inherit a DT_RUNPATH.
        own=
        [[ $file != */packages/* ]] || own=:\$ORIGIN/lib # A package may bring libraries of its own.
        patchelf "${kind[@]}" --set-rpath "\$ORIGIN/$way_up/lib:\$ORIGIN/$way_up/lib/tenon/env/lib$own" "$file"
    done

    cp "$checkout"/tools/{setup,environment.sh,messages.sh} "$setup"
    sed '/# Tests and benchmarks/,$d' "$checkout/environment.yml" >"$setup/environment.yml"
    for file in TenonConfig.cmake toolchain.cmake toolchain.json; do
        replace_text "$TENON_ENV" @ENVIRONMENT@ <"$sdk/$file" >"$setup/$file.in"
        rm "$sdk/$file"
    done
}

# install_tenon CHECKOUT BUILD PREFIX
install_tenon() {
    step "Installing in $3"
    stage "$@"
    "$3/share/tenon/setup/setup" "$3/lib/tenon/env"
    echo "Installed. Put $3/bin on your PATH, and then: tenon new my-game"
}

# package_tenon CHECKOUT BUILD
package_tenon() {
    local name
    name=$("$2/bin/tenon" --version | tr 'A-Z ' 'a-z-')-linux-x86_64
    step "Packing $name"
    rm -rf "${2:?}/$name"
    stage "$1" "$2" "$2/$name"
    cp "$1/tools/tenon" "$2/$name"
    tar -C "$2" --owner=0 --group=0 -czf "$2/$name.tar.gz" "$name"
    rm -rf "${2:?}/$name"
    echo "$2/$name.tar.gz"
}
