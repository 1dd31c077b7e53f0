# The package tenon.level_tools: greyboxing, tile painting, scattering, arranging and splines.

tenon_add_package(level_tools)
target_include_directories(tenon_level_tools PRIVATE include src editor)
tenon_compile_by_folder(tenon_level_tools)

# The editor and a game load the same library. A game never creates the tools and the panel.
target_compile_definitions(tenon_level_tools PRIVATE TENON_EDITOR)
target_compile_options(tenon_level_tools PRIVATE ${TENON_TOOL_OPTIMIZATION})

# Projects include the package's headers from here.
tenon_mirror(tenon_level_tools_headers packages/level_tools/include lib/tenon/packages/level_tools/include)
add_dependencies(tenon_level_tools tenon_level_tools_headers)
