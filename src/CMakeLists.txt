# The engine, with one object library for each layer. The top layer is a separate shared library, which exported games
# do not include. The other layers make up libtenon.

find_package(glm CONFIG REQUIRED)
find_package(EnTT CONFIG REQUIRED)
find_package(Threads REQUIRED)

add_library(tenon_api INTERFACE)
target_include_directories(tenon_api INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(tenon_api INTERFACE glm::glm-header-only)

add_library(tenon SHARED)
target_include_directories(tenon PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/systems)
target_link_libraries(tenon PUBLIC tenon_api EnTT::EnTT Threads::Threads)
target_link_options(tenon PRIVATE -Wl,-Bsymbolic-functions -Wl,--no-undefined)

add_library(tenon_tools SHARED)
set_target_properties(tenon_tools PROPERTIES OUTPUT_NAME tenon-authoring)
target_link_libraries(tenon_tools PUBLIC tenon)
target_link_options(tenon_tools PRIVATE -Wl,-Bsymbolic-functions -Wl,--no-undefined)

foreach(layer IN LISTS TENON_LAYERS)
    tenon_sources(sources ${layer})
    if(NOT sources)
        continue()
    endif()
    add_library(tenon_${layer} OBJECT ${sources})
    target_include_directories(tenon_${layer} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(tenon_${layer} PRIVATE tenon_api EnTT::EnTT)
    if(layer STREQUAL "authoring")
        target_link_libraries(tenon_tools PRIVATE tenon_authoring)
        target_include_directories(tenon_authoring PRIVATE ${PROJECT_SOURCE_DIR}/systems)
        target_compile_options(tenon_authoring PRIVATE ${TENON_TOOL_OPTIMIZATION})
    else()
        target_link_libraries(tenon PRIVATE tenon_${layer})
    endif()
    tenon_compile_in_units(tenon_${layer})
    if(layer MATCHES "^(base|authoring)$") # A precompiled header works for only one optimisation level.
        target_precompile_headers(tenon_${layer} PRIVATE pch.hpp)
    else()
        target_precompile_headers(tenon_${layer} REUSE_FROM tenon_base)
    endif()
endforeach()

set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS TENON_VERSION="${PROJECT_VERSION}")

find_package(PNG REQUIRED)
find_library(TENON_EPOXY_LIBRARY epoxy REQUIRED)
target_link_libraries(tenon PRIVATE PNG::PNG ${TENON_EPOXY_LIBRARY})

find_package(cpptrace CONFIG REQUIRED)
target_link_libraries(tenon PRIVATE cpptrace::cpptrace)

foreach(library jpeg exif webpdecoder OpenEXRCore meshoptimizer simdutf freetype harfbuzz pango-1.0 glib-2.0)
    find_library(TENON_${library}_LIBRARY ${library} REQUIRED)
    target_link_libraries(tenon PRIVATE ${TENON_${library}_LIBRARY})
endforeach()
find_path(TENON_FREETYPE_HEADERS ft2build.h PATH_SUFFIXES freetype2 REQUIRED)
target_include_directories(tenon_render SYSTEM PRIVATE ${TENON_FREETYPE_HEADERS} ${TENON_ENV}/include/pango-1.0
    ${TENON_ENV}/include/harfbuzz ${TENON_ENV}/include/glib-2.0 ${TENON_ENV}/lib/glib-2.0/include)

find_path(TENON_EXR_HEADERS openexr.h PATH_SUFFIXES OpenEXR REQUIRED)
find_path(TENON_IMATH_HEADERS ImathConfig.h PATH_SUFFIXES Imath REQUIRED)
target_include_directories(tenon_assets SYSTEM PRIVATE ${TENON_IMATH_HEADERS} ${TENON_EXR_HEADERS})

# The built-in fonts.
file(COPY ${TENON_ENV}/fonts/Inter-SemiBold.ttf ${TENON_ENV}/fonts/DejaVuSans.ttf
    DESTINATION ${PROJECT_BINARY_DIR}/share/tenon/fonts)
