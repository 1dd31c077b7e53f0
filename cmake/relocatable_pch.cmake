# Lets checkouts in different folders share ccache's results.
#
# CMake refers to a precompiled header by its absolute path in a generated file. That would make the header, and
# everything compiled with it, differ between checkouts. This script makes the path relative to the generated file.

function(tenon_relocate_precompiled_headers directory)
    get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(headers ${target} PRECOMPILE_HEADERS)
        if(NOT headers)
            continue()
        endif()
        get_target_property(binary_dir ${target} BINARY_DIR)
        set_property(TARGET ${target} PROPERTY PRECOMPILE_HEADERS)
        foreach(header IN LISTS headers)
            if(IS_ABSOLUTE ${header})
                file(RELATIVE_PATH header ${binary_dir}/CMakeFiles/${target}.dir ${header})
                set(header "\"${header}\"")
            endif()
            set_property(TARGET ${target} APPEND PROPERTY PRECOMPILE_HEADERS ${header})
        endforeach()
    endforeach()

    get_directory_property(children DIRECTORY ${directory} SUBDIRECTORIES)
    foreach(child IN LISTS children)
        tenon_relocate_precompiled_headers(${child})
    endforeach()
endfunction()

# Runs once every target has been declared.
cmake_language(DEFER CALL tenon_relocate_precompiled_headers ${PROJECT_SOURCE_DIR})
