# Takes the compiler, the build tools and every library from the environment that ./dev creates.
if(DEFINED ENV{TENON_ENV})
    set(TENON_ENV $ENV{TENON_ENV} CACHE PATH "The environment made from environment.yml")
else()
    get_filename_component(default_env ${CMAKE_CURRENT_LIST_DIR}/../.env ABSOLUTE)
    set(TENON_ENV ${default_env} CACHE PATH "The environment made from environment.yml")
endif()

set(CMAKE_CXX_COMPILER ${TENON_ENV}/bin/g++)
set(CMAKE_MAKE_PROGRAM ${TENON_ENV}/bin/ninja CACHE FILEPATH "")
set(CMAKE_PREFIX_PATH ${TENON_ENV})
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES ${TENON_ENV}/include)
foreach(kind EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT "-B${TENON_ENV}/bin -fuse-ld=mold")
endforeach()
set(CMAKE_CXX_COMPILER_LAUNCHER ${TENON_ENV}/bin/ccache base_dir=${CMAKE_CURRENT_LIST_DIR}/.. hash_dir=false
    sloppiness=pch_defines,time_macros,include_file_mtime,include_file_ctime depend_mode=true)
