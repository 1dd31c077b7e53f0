# The systems that every project has. They are part of libtenon, but src/ is not on their include path.

find_package(EnTT CONFIG REQUIRED)

foreach(system IN LISTS TENON_SYSTEMS)
    tenon_sources(sources ${system})
    add_library(tenon_${system} OBJECT ${sources})
    target_include_directories(tenon_${system} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(tenon_${system} PRIVATE tenon_api EnTT::EnTT)
    target_precompile_headers(tenon_${system} REUSE_FROM tenon_base)
    tenon_compile_in_units(tenon_${system})
    target_link_libraries(tenon PRIVATE tenon_${system})
endforeach()

foreach(library openal sndfile)
    find_library(TENON_${library}_LIBRARY ${library} REQUIRED)
    target_link_libraries(tenon PRIVATE ${TENON_${library}_LIBRARY})
endforeach()
