# Takes the compiler, the build tools and every library from the environment that ./dev creates.

file(REAL_PATH ${CMAKE_CURRENT_LIST_DIR}/.. tenon_checkout)
if(DEFINED ENV{TENON_ENV})
    set(tenon_env $ENV{TENON_ENV})
else()
    set(tenon_env ${tenon_checkout}/.env)
endif()
if(EXISTS ${tenon_env})
    file(REAL_PATH ${tenon_env} tenon_env)
endif()
set(TENON_ENV ${tenon_env} CACHE PATH "The environment made from environment.yml")
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TENON_ENV)

if(NOT EXISTS ${TENON_ENV}/bin/g++)
    set(tenon_env ${TENON_ENV})
    unset(TENON_ENV CACHE)
    message(FATAL_ERROR "There is no compiler in ${tenon_env}. Run ./dev build to create that environment, "
        "or set TENON_ENV to one made from environment.yml.")
endif()

set(CMAKE_CXX_COMPILER ${TENON_ENV}/bin/g++)
set(CMAKE_MAKE_PROGRAM ${TENON_ENV}/bin/ninja CACHE FILEPATH "")
set(CMAKE_PREFIX_PATH ${TENON_ENV})
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES ${TENON_ENV}/include)
foreach(kind EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT "-B${TENON_ENV}/bin -fuse-ld=mold")
endforeach()

# Setting base_dir and disabling hash_dir lets checkouts in different folders share results. Precompiled headers need
# the first two sloppiness options. Newly cloned or generated files need the other two.
set(CMAKE_CXX_COMPILER_LAUNCHER ${TENON_ENV}/bin/ccache base_dir=${tenon_checkout} hash_dir=false
    sloppiness=pch_defines,time_macros,include_file_mtime,include_file_ctime depend_mode=true)
