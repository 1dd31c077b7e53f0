# The package tenon.level_tools: greyboxing, tile painting, scattering, arranging and splines.

tenon_add_package(level_tools)
tenon_add_package_headers(level_tools)
target_include_directories(tenon_level_tools PRIVATE src editor)
tenon_compile_in_units(tenon_level_tools)

# The editor and a game load the same library. A game never creates the tools and the panel.
target_compile_definitions(tenon_level_tools PRIVATE TENON_EDITOR)
target_compile_options(tenon_level_tools PRIVATE ${TENON_TOOL_OPTIMIZATION})
