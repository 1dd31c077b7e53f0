# The package tenon.effects: particles, sprites, decals, trails, lines, text in the world and reflection probes.

tenon_add_package(effects)
target_include_directories(tenon_effects PRIVATE include src)
tenon_compile_by_folder(tenon_effects)

# Projects include the package's headers from here.
tenon_mirror(tenon_effects_headers packages/effects/include lib/tenon/packages/effects/include)
add_dependencies(tenon_effects tenon_effects_headers)
