# The package tenon.effects: particles, sprites, decals, trails, lines, text in the world and reflection probes.

tenon_add_package(effects)
tenon_add_package_headers(effects)
target_include_directories(tenon_effects PRIVATE src)
tenon_compile_in_units(tenon_effects)
