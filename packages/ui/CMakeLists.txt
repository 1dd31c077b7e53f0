# The package tenon.ui: widgets, layout, themes, translation and ready-made menus.
tenon_add_package(ui)
tenon_add_package_headers(ui)
target_include_directories(tenon_ui PRIVATE src)
tenon_compile_in_units(tenon_ui)

# The editor and a game load the same library. A game never creates the menu plugin.
target_compile_definitions(tenon_ui PRIVATE TENON_EDITOR)

tenon_mirror(tenon_ui_menus packages/ui/menus lib/tenon/packages/ui/menus)
add_dependencies(tenon_ui tenon_ui_menus)

# The editor's command that adds the menus has their text built in. They are in the order in which they nest.
set(menus "")
foreach(name options save_slots pause_menu main_menu)
    set(file ${CMAKE_CURRENT_SOURCE_DIR}/menus/${name}.prefab)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    string(APPEND menus "MenuFile{\"menus/${name}.prefab\", R\"prefab(${text})prefab\"},\n")
endforeach()
file(CONFIGURE OUTPUT menu_files.inc CONTENT "@menus@" @ONLY)
target_include_directories(tenon_ui PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
