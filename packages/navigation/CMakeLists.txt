# The package tenon.navigation: navigation meshes and agents, on Recast and Detour.
#
# Those libraries come from the system. They are copied into the package's folder, from where installations and
# exported games take them, so that neither needs the system's.
set(destination ${PROJECT_BINARY_DIR}/lib/tenon/packages/navigation)
set(missing_note ${PROJECT_BINARY_DIR}/lib/tenon/packages/tenon_navigation.missing)

set(prefix /usr)
if(DEFINED ENV{TENON_RECAST_PREFIX})
    set(prefix $ENV{TENON_RECAST_PREFIX})
endif()
set(TENON_RECAST_PREFIX ${prefix} CACHE PATH "Where Recast and Detour are installed")
set(headers ${TENON_RECAST_PREFIX}/include/recastnavigation)
file(GLOB recast CONFIGURE_DEPENDS ${TENON_RECAST_PREFIX}/lib*/libRecast.so ${TENON_RECAST_PREFIX}/lib/*-linux-gnu/libRecast.so)
if(NOT recast OR NOT EXISTS ${headers}/DetourCrowd.h)
    file(REMOVE_RECURSE ${destination})
    file(WRITE ${missing_note} "Recast was not installed; run `sudo apt-get install librecast-dev`, and build Tenon again")
    return()
endif()
file(REMOVE ${missing_note})
list(GET recast 0 recast)
cmake_path(GET recast PARENT_PATH folder)

add_library(tenon_recast INTERFACE)
target_include_directories(tenon_recast SYSTEM INTERFACE ${headers})
file(MAKE_DIRECTORY ${destination}/lib)
foreach(name Recast Detour DetourCrowd)
    execute_process(COMMAND ${TENON_ENV}/bin/patchelf --print-soname ${folder}/lib${name}.so
        OUTPUT_VARIABLE soname OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${folder}/lib${name}.so library)
    configure_file(${library} ${destination}/lib/${soname} COPYONLY)
    target_link_libraries(tenon_recast INTERFACE ${destination}/lib/${soname})
endforeach()
file(GLOB licences ${TENON_RECAST_PREFIX}/share/doc/librecast-dev/copyright ${TENON_RECAST_PREFIX}/share/licenses/recast*/*)
if(licences)
    list(GET licences 0 licence)
    configure_file(${licence} ${destination}/licenses/recastnavigation.txt COPYONLY)
endif()

tenon_add_package(navigation)
tenon_add_package_headers(navigation)
target_include_directories(tenon_navigation PRIVATE src)
target_link_libraries(tenon_navigation PRIVATE tenon_recast)
tenon_compile_in_units(tenon_navigation)
