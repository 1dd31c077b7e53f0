# Fails if a file includes something that its folder may not use, or if includes form a cycle. The build and ./dev lint
# both run it:
#
#     cmake [-DROOT=tree] [-DSTAMP=file] -P cmake/check_layers.cmake
#
# On success it writes STAMP, and the dependency file STAMP.d, which tells the build when to run it again.
cmake_minimum_required(VERSION 3.29)
include(${CMAKE_CURRENT_LIST_DIR}/layers.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/include_cycles.cmake)

if(NOT DEFINED ROOT)
    cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH ROOT)
endif()

# layers.cmake lists only the direct dependencies of each layer. These lists add the layer itself and its indirect
# dependencies.
foreach(layer IN LISTS TENON_LAYERS)
    set(usable_by_${layer} ${layer})
    foreach(lower IN LISTS TENON_LAYER_${layer})
        list(APPEND usable_by_${layer} ${usable_by_${lower}})
    endforeach()
endforeach()

# System headers: POSIX, Linux, the C++ ABI, the desktop, and the standard C headers that POSIX extends.
string(JOIN "|" system_folders X11 alsa arpa asm bits linux net netinet pulse sys xcb xkbcommon)
string(JOIN "|" system_headers aio alloca cpuid cxxabi dirent dlfcn elf endian errno execinfo fcntl fnmatch ftw getopt
    glob grp iconv ifaddrs langinfo libgen link malloc mntent mqueue netdb poll pthread pty pwd regex sched semaphore
    setjmp signal spawn stdio stdlib string strings syscall syslog termios time ucontext unistd unwind utime
    "wayland-[a-z-]+" wordexp)

# Sets `target` to the path of the included file, relative to ROOT, or to "" if it is a library's header.
function(resolve file name)
    cmake_path(GET file PARENT_PATH folder)
    foreach(base IN ITEMS ${folder} include src systems apps tests packages .)
        cmake_path(SET target NORMALIZE "${base}/${name}")
        if(EXISTS "${ROOT}/${target}" AND NOT IS_DIRECTORY "${ROOT}/${target}")
            return(PROPAGATE target)
        endif()
    endforeach()
    set(target "" PARENT_SCOPE)
endfunction()

# Checks an include of a library's header. If it breaks a rule, sets `rule` to that rule.
function(check_library file name)
    if(file MATCHES "^include/" AND (NOT name MATCHES "^(glm/.*|[a-z_]+)$" OR name MATCHES "^(format|print)$"))
        set(rule "the public API includes only itself, glm and the standard library less <format> and <print>")
    elseif(name MATCHES "^(Qt?[A-Z]|q[a-z_]+\\.h$|qt6advanceddocking/)"
           AND NOT file MATCHES "^(apps|tests|benchmarks)/editor/")
        set(rule "Qt belongs in apps/editor/")
    elseif(name MATCHES "^(assimp|draco)/" AND NOT file MATCHES "^(apps/importer|benchmarks)/")
        set(rule "Assimp and Draco belong in apps/importer/")
    elseif(name MATCHES "^Jolt/" AND NOT file MATCHES "^(packages|(tests|benchmarks)(/packages)?)/jolt/")
        set(rule "Jolt belongs in packages/jolt/")
    elseif(name MATCHES "^(Recast|Detour)" AND NOT file MATCHES "^(packages|benchmarks)/navigation/")
        set(rule "Recast and Detour belong in packages/navigation/")
    elseif(name MATCHES "^(${system_folders})/|^(${system_headers})\\.h$"
           AND file MATCHES "^(src|apps|systems|packages)/" AND NOT file MATCHES "^src/base/os/")
        set(rule "the operating system's headers belong in src/base/os/")
    endif()
    return(PROPAGATE rule)
endfunction()

# Checks an include of one of the project's files. If it breaks a rule, sets `rule` to that rule.
function(check_project file target)
    if(target MATCHES "^include/")
        return()
    elseif(file MATCHES "^include/")
        set(rule "the public API includes only itself, glm and the standard library")
    elseif(file MATCHES "^(systems|packages|examples|templates)/[^/]+/")
        string(FIND "${target}" "${CMAKE_MATCH_0}" position)
        if(NOT position EQUAL 0)
            set(rule "${CMAKE_MATCH_0} may use only its own files and include/tenon/")
        endif()
    elseif(file MATCHES "^src/" AND target MATCHES "^systems/")
        if(NOT file MATCHES "^src/authoring/")
            set(rule "the core names no feature, so of the layers only src/authoring/ may use systems/")
        endif()
    elseif(file MATCHES "^src/([^/]+)/")
        set(layer ${CMAKE_MATCH_1})
        string(REGEX REPLACE "^src/([^/]+)/.*" "\\1" used "${target}")
        if(NOT used IN_LIST usable_by_${layer})
            set(rule "cmake/layers.cmake does not let src/${layer}/ use ${target}")
        endif()
    elseif(file MATCHES "^src/" AND NOT target MATCHES "^src/")
        set(rule "the engine may use only src/ and include/tenon/")
    elseif(file MATCHES "^apps/" AND NOT target MATCHES "^(src|systems|apps)/")
        set(rule "programs may use only apps/, src/, systems/ and include/tenon/")
    endif()
    return(PROPAGATE rule)
endfunction()

set(patterns include src systems apps packages examples templates tests benchmarks)
list(TRANSFORM patterns REPLACE ".+" "${ROOT}/\\0/*.[ch]pp")
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${ROOT} ${patterns})
list(FILTER entries EXCLUDE REGEX "/\\.tenon(/|$)")
set(files ${entries})
list(FILTER files INCLUDE REGEX "\\.[ch]pp$")

set(broken FALSE)
foreach(file IN LISTS files)
    file(STRINGS "${ROOT}/${file}" lines REGEX "^[ \t]*#[ \t]*include[ \t]*[<\"]" ENCODING UTF-8)
    foreach(line IN LISTS lines)
        string(REGEX REPLACE "^[^<\"]*[<\"]([^>\"]+).*" "\\1" name "${line}")
        set(rule "")
        resolve("${file}" "${name}")
        if(target)
            check_project("${file}" "${target}")
            record_include("${file}" "${target}")
        else()
            check_library("${file}" "${name}")
        endif()
        if(rule)
            message(NOTICE "${file}: error: may not include ${name}: ${rule}")
            set(broken TRUE)
        endif()
    endforeach()

    # LiveWorld's header has to expose these types, so search for their names to reject uses outside src/world/.
    if(file MATCHES "^(src|apps)/" AND NOT file MATCHES "^src/world/")
        file(STRINGS "${ROOT}/${file}" uses REGEX "EntityRecord|SceneRecord|PluginState|all_records" ENCODING UTF-8)
        if(uses)
            message(NOTICE "${file}: error: a world's records stay in src/world/: use handles or a HierarchyNode")
            set(broken TRUE)
        endif()
    endif()
endforeach()

if(broken)
    message(FATAL_ERROR "Move the code to a folder that may use what it needs, or pass that in from above.")
endif()

report_cycles()
if(found_cycle)
    message(FATAL_ERROR "Move what both sides need to a file or folder of its own, or pass it in from above.")
endif()

if(DEFINED STAMP)
    # Folders are listed too, because adding a file changes its folder's modification time.
    set(rule "${STAMP}:" ${entries})
    list(TRANSFORM rule PREPEND "${ROOT}/" REGEX "[^:]$")
    list(TRANSFORM rule REPLACE "[ #]" "\\\\\\0")
    list(JOIN rule " " rule)
    file(WRITE "${STAMP}.d" "${rule}\n")
    file(TOUCH "${STAMP}")
endif()
