# Compiler settings that all of Tenon's own code shares.

option(TENON_BUILD_EDITOR "Build the editor, which needs Qt" ON)
option(TENON_BUILD_TESTS "Build the tests and benchmarks" ON)
option(TENON_UNITY_BUILD "Compile the files of a target together, in a few large units" ON)
option(TENON_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
set(TENON_EDITED_FOLDERS "" CACHE STRING "Folders whose files are compiled one by one, such as src/world/input")

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build folder has the same layout as an installation, so programs find their files by relative paths.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

# -Wmissing-field-initializers is off, because settings structs are initialised by naming only some of their fields.
add_compile_options(-Wall -Wextra -Wshadow=local -Wconversion -Wno-missing-field-initializers -Werror)
add_compile_options(-fno-semantic-interposition)

# Make GCC start garbage collection at 1 GB instead of 128 MB. This cuts compile time by a tenth.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)

if(TENON_SANITIZE)
    set(TENON_SANITIZER_FLAGS -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_options(${TENON_SANITIZER_FLAGS})
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(${TENON_SANITIZER_FLAGS})

    # UBSan's checks of each pointer use take a quarter of the compile time. AddressSanitizer still reports any access
    # through such a pointer that is null or out of bounds.
    add_compile_options(-fno-sanitize=null,alignment,pointer-overflow,object-size)

    # Make each check a function call instead of inline code. This saves more compile time than it adds to the tests.
    add_compile_options(--param=asan-instrumentation-with-call-threshold=0)
endif()

# The optimisation level for code that runs only in tools, never in a game. It compiles a third faster than -O2.
set(TENON_TOOL_OPTIMIZATION $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${TENON_SANITIZE}>>>:-O1>)

# Sets `result` to the C++ files below the given folders.
function(tenon_sources result)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Compiles the target's sources in a few large units (a unity build). Most of a small file's compile time goes into the
# headers and templates that all of them share. In return, names in unnamed namespaces must be unique within the target.
#
# A unit is made of whole folders, so that a new file seldom changes the other units, and ccache still finds them.
function(tenon_compile_in_units target)
    set(most_per_unit 60)
    get_target_property(sources ${target} SOURCES)
    set(folders "")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        list(APPEND folders ${folder})
        list(APPEND sources_in_${folder} ${source})
    endforeach()
    list(REMOVE_DUPLICATES folders)

    set(count_in_unit ${most_per_unit})
    foreach(folder IN LISTS folders)
        list(LENGTH sources_in_${folder} count)
        math(EXPR count_in_unit "${count_in_unit} + ${count}")
        if(count_in_unit GREATER most_per_unit)
            string(MAKE_C_IDENTIFIER ${folder} unit)
            set(count_in_unit ${count})
        endif()
        if(NOT folder IN_LIST TENON_EDITED_FOLDERS)
            set_source_files_properties(${sources_in_${folder}} PROPERTIES UNITY_GROUP ${unit})
        endif()
    endforeach()
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${TENON_UNITY_BUILD} UNITY_BUILD_MODE GROUP UNITY_BUILD_RELOCATABLE ON)
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage) # GCC treats each included source as a header.
endfunction()

# Use this for a program that loads the host's GPU driver. With DT_RPATH, the driver would find the environment's libdrm
# and LLVM before its own. DT_RUNPATH applies only to the program's own libraries.
function(tenon_keep_search_path_from_drivers target)
    target_link_options(${target} PRIVATE LINKER:--enable-new-dtags)
endfunction()
