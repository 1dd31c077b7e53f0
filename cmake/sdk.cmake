# Puts everything that the engine needs to create and build projects next to it:
#
#   include/tenon/           the plugin API
#   lib/cmake/Tenon/         find_package(Tenon), and the toolchain that built the engine
#   lib/tenon/packages/      the packages that ship with it
#   share/tenon/templates/   what `tenon new` starts from
#
# The engine finds these relative to itself, so no path of a checkout is compiled in.

include(${CMAKE_CURRENT_LIST_DIR}/sdk/TenonModule.cmake)

# A package sees only the engine's public API, just as a project does.
add_library(tenon_public INTERFACE)
target_link_libraries(tenon_public INTERFACE tenon_api $<LINK_ONLY:tenon>)
add_library(Tenon::Tenon ALIAS tenon_public)

# Builds the calling folder, packages/NAME, as the target tenon_NAME.
function(tenon_add_package name)
    set(destination ${PROJECT_BINARY_DIR}/lib/tenon/packages/${name})
    tenon_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
    tenon_add_module(tenon_${name} ${sources})
    set_target_properties(tenon_${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${destination})
    configure_file(tenon-package.json ${destination}/tenon-package.json COPYONLY)
    add_dependencies(tenon_packages tenon_${name})
endfunction()

add_custom_target(tenon_packages)

# Makes `target` keep an up-to-date copy of a source folder in the build folder. Unchanged files keep their timestamps.
function(tenon_mirror target from to)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/${from} ${PROJECT_SOURCE_DIR}/${from}/*)
    file(GLOB_RECURSE leftovers RELATIVE ${PROJECT_BINARY_DIR}/${to} ${PROJECT_BINARY_DIR}/${to}/*)
    list(REMOVE_ITEM leftovers ${files})
    foreach(file IN LISTS leftovers)
        file(REMOVE ${PROJECT_BINARY_DIR}/${to}/${file})
    endforeach()

    list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/${from}/)
    set(stamp ${PROJECT_BINARY_DIR}/CMakeFiles/${target}.stamp)
    add_custom_command(OUTPUT ${stamp} DEPENDS ${files} COMMENT "Copying ${from}" VERBATIM
        COMMAND ${CMAKE_COMMAND} -E copy_directory_if_different ${PROJECT_SOURCE_DIR}/${from} ${PROJECT_BINARY_DIR}/${to}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp})
    add_custom_target(${target} DEPENDS ${stamp})
endfunction()

# Gives the package its include/ folder, and copies that to where projects include it from.
function(tenon_add_package_headers name)
    target_include_directories(tenon_${name} PRIVATE include)
    tenon_mirror(tenon_${name}_headers packages/${name}/include lib/tenon/packages/${name}/include)
    add_dependencies(tenon_${name} tenon_${name}_headers)
endfunction()

tenon_mirror(tenon_headers include/tenon include/tenon)
tenon_mirror(tenon_templates templates share/tenon/templates)
add_dependencies(tenon tenon_headers tenon_templates)

configure_file(LICENSE share/tenon/LICENSE COPYONLY)

# This target exists so that the starter code is linted too.
tenon_sources(starter_sources ${PROJECT_SOURCE_DIR}/templates)
add_library(tenon_starter_code OBJECT EXCLUDE_FROM_ALL ${starter_sources} ${CMAKE_CURRENT_LIST_DIR}/sdk/module.cpp)
target_link_libraries(tenon_starter_code PRIVATE tenon_api)
target_compile_definitions(tenon_starter_code PRIVATE TENON_EDITOR)

block()
    find_package(glm CONFIG REQUIRED)
    find_program(TENON_NINJA ninja REQUIRED)
    find_program(TENON_CCACHE ccache)

    set(from ${CMAKE_CURRENT_LIST_DIR}/sdk)
    set(to ${PROJECT_BINARY_DIR}/lib/cmake/Tenon)
    foreach(file TenonConfig.cmake toolchain.cmake toolchain.json)
        configure_file(${from}/${file}.in ${to}/${file} @ONLY)
    endforeach()
    foreach(file TenonModule.cmake TenonPlugins.cmake empty.cpp module.cpp default_project/CMakeLists.txt)
        configure_file(${from}/${file} ${to}/${file} COPYONLY)
    endforeach()
endblock()
