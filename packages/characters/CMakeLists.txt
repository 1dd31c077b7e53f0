# The package tenon.characters: animation graphs, root motion, IK, ragdolls and attribute clips, with their editors.
tenon_add_package(characters)
tenon_add_package_headers(characters)
target_include_directories(tenon_characters PRIVATE src editor)
tenon_compile_in_units(tenon_characters)

# The editor and a game load the same library. A game never creates the panels.
target_compile_definitions(tenon_characters PRIVATE TENON_EDITOR)
