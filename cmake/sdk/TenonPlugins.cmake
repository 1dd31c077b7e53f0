# Adds the target `plugins`: every .cpp file below the project's plugins/, as the library that Tenon loads.
function(tenon_add_plugins)
    set(root "${CMAKE_CURRENT_SOURCE_DIR}")
    if(DEFINED TENON_PROJECT_DIR)
        set(root "${TENON_PROJECT_DIR}")
    endif()

    # Text editors keep their locks and backups in hidden files.
    file(GLOB_RECURSE sources FOLLOW_SYMLINKS CONFIGURE_DEPENDS RELATIVE "${root}" "${root}/plugins/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/\\.")
    list(TRANSFORM sources PREPEND "${root}/")

    tenon_add_module(plugins ${sources})
    set_target_properties(plugins PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}" CXX_EXTENSIONS OFF)
    target_include_directories(plugins PRIVATE "${root}/plugins")
    target_precompile_headers(plugins PRIVATE <tenon/tenon.hpp>)
    target_compile_options(plugins PRIVATE -Wall -Werror=return-type)

    # Objects name their sources relative to the project, so a moved or copied project finds them in the cache.
    # ccache hands the compiler paths relative to the build folder, hence the second form.
    file(RELATIVE_PATH way_up "${CMAKE_BINARY_DIR}" "${root}/plugins")
    target_compile_options(plugins PRIVATE
        "-ffile-prefix-map=${root}/=" "-ffile-prefix-map=${way_up}=plugins" "-fdebug-prefix-map=${CMAKE_BINARY_DIR}=.")
    if(EXISTS "${TENON_CCACHE}" AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        set_property(TARGET plugins PROPERTY CXX_COMPILER_LAUNCHER
            "${TENON_CCACHE}" "base_dir=${root}" depend_mode=true sloppiness=pch_defines,time_macros)
    endif()
endfunction()
