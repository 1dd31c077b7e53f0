# Builds a project's code. Its packages are linked into the same library, so a hot reload replaces them all together,
# and they do not need to export symbols to each other.

option(TENON_EDITOR "Build the plugins for the editor instead of for an exported game" ON)
option(TENON_TESTS "Also compile the gameplay tests, which are the files named *.test.cpp" OFF)

# Adds the target `plugins`: every .cpp file below the project's plugins/, and the packages that tenon.json lists.
#
# With STATIC, the target is a static library for your own program, in which tenon_module() lists the registrations. No
# code refers to the registrations, so the target makes the linker include the whole archive.
function(tenon_add_plugins)
    cmake_parse_arguments(PARSE_ARGV 0 arg STATIC "" "")
    set(root "${CMAKE_CURRENT_SOURCE_DIR}")
    if(DEFINED TENON_PROJECT_DIR)
        set(root "${TENON_PROJECT_DIR}")
    endif()

    _tenon_find_sources(sources "${root}" plugins)
    if(arg_STATIC)
        add_library(plugins STATIC ${sources} "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/module.cpp")
        tenon_compile_as_plugin(plugins)
        target_link_libraries(plugins INTERFACE Tenon::Tenon)
        target_link_options(plugins INTERFACE "LINKER:--whole-archive,$<TARGET_FILE:plugins>,--no-whole-archive")
    else()
        tenon_add_module(plugins ${sources})
        set_target_properties(plugins PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
    endif()
    _tenon_compile_as_users(plugins)
    target_include_directories(plugins PRIVATE "${root}/plugins")
    target_precompile_headers(plugins PRIVATE <tenon/tenon.hpp>)

    set(package_folders "${root}")
    set(package_targets "")
    include("${root}/.tenon/packages.cmake" OPTIONAL)

    # Using every source folder as a base directory lets ccache reuse its results after a project is moved or copied.
    if(EXISTS "${TENON_CCACHE}" AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        list(JOIN package_folders ":" bases)
        set_property(TARGET plugins ${package_targets} PROPERTY CXX_COMPILER_LAUNCHER
            "${TENON_CCACHE}" "base_dir=${bases}" depend_mode=true sloppiness=pch_defines,time_macros)
    endif()
endfunction()

# Adds a package as the target `module`, and runs the package's CMakeLists.txt if it has one. Tenon generates the calls
# to this function.
function(tenon_add_source_package module)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" FOLDER "RUNTIME;EDITOR;USES")
    set(empty_source "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/empty.cpp")
    if(NOT TARGET tenon_package_header)
        add_library(tenon_package_header OBJECT "${empty_source}")
        tenon_compile_as_plugin(tenon_package_header)
        _tenon_compile_as_users(tenon_package_header)
        target_precompile_headers(tenon_package_header PRIVATE <tenon/tenon.hpp>)
        list(APPEND package_targets tenon_package_header)
    endif()
    set(package_targets ${package_targets} ${module} PARENT_SCOPE)
    set(package_folders ${package_folders} "${arg_FOLDER}" PARENT_SCOPE)

    _tenon_find_sources(sources "${arg_FOLDER}" ${arg_RUNTIME})
    _tenon_find_sources(editor_sources "${arg_FOLDER}" ${arg_EDITOR})
    set(paths include ${arg_RUNTIME})
    if(TENON_EDITOR)
        list(APPEND sources ${editor_sources})
        list(APPEND paths ${arg_EDITOR})
    elseif(editor_sources)
        list(REMOVE_ITEM sources ${editor_sources}) # Editor sources may be inside a runtime source folder.
    endif()
    if(NOT sources)
        set(sources "${empty_source}")
    endif()

    add_library(${module} OBJECT ${sources})
    tenon_compile_as_plugin(${module})
    _tenon_compile_as_users(${module})
    target_precompile_headers(${module} REUSE_FROM tenon_package_header)
    foreach(path IN LISTS paths)
        if(IS_DIRECTORY "${arg_FOLDER}/${path}")
            target_include_directories(${module} PUBLIC "${arg_FOLDER}/${path}")
        endif()
    endforeach()
    target_link_libraries(${module} PUBLIC ${arg_USES})
    target_link_libraries(plugins PRIVATE ${module})

    # Use a glob pattern, so that CMake notices when the file is added or removed.
    file(GLOB own_list CONFIGURE_DEPENDS "${arg_FOLDER}/CMakeLists.tx[t]")
    if(own_list)
        add_subdirectory("${arg_FOLDER}" "${CMAKE_BINARY_DIR}/packages/${module}")
    endif()
endfunction()

# Sets `result` to the .cpp files at or below the given paths, which are relative to `base`.
function(_tenon_find_sources result base)
    set(all "")
    foreach(path IN LISTS ARGN)
        set(found "${path}")
        if(NOT path MATCHES "\\.cpp$")
            file(GLOB_RECURSE found FOLLOW_SYMLINKS CONFIGURE_DEPENDS RELATIVE "${base}" "${base}/${path}/*.cpp")
        endif()
        list(FILTER found EXCLUDE REGEX "(^|/)\\.[^/]") # Text editors keep their locks and backups in hidden files.
        if(NOT TENON_TESTS)
            list(FILTER found EXCLUDE REGEX "\\.test\\.cpp$")
        endif()
        list(APPEND all ${found})
    endforeach()
    list(TRANSFORM all PREPEND "${base}/")
    set(${result} ${all} PARENT_SCOPE)
endfunction()

function(_tenon_compile_as_users target)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_compile_options(${target} PRIVATE -Wall -Werror=return-type)
    if(TENON_EDITOR)
        target_compile_definitions(${target} PRIVATE TENON_EDITOR=1)
    endif()

    # These options let a crash report show the exact line and the full call stack. PLT stubs have no unwind tables, so
    # without -fno-plt, a loop that was interrupted inside one would have no line number.
    target_compile_options(${target} PRIVATE -fno-optimize-sibling-calls -fno-delete-null-pointer-checks -fno-plt)

    # Store source paths relative to the project, as they appear in messages. The second mapping is needed because
    # ccache gives the compiler paths relative to the build folder. Debug builds keep the original paths in their debug
    # information, for the debugger.
    file(RELATIVE_PATH way_up "${CMAKE_BINARY_DIR}" "${root}/plugins")
    set(map $<IF:$<CONFIG:Debug>,-fmacro-prefix-map,-ffile-prefix-map>)
    string(REGEX REPLACE "plugins$" "" way_up "${way_up}")
    target_compile_options(${target} PRIVATE
        "${map}=${root}/=" "${map}=${way_up}=" "$<$<NOT:$<CONFIG:Debug>>:-fdebug-prefix-map=${CMAKE_BINARY_DIR}=.>")
endfunction()
