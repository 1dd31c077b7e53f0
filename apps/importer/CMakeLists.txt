# The program that imports FBX, OBJ and Draco-compressed glTF. See src/assets/import/importer_program.hpp.

find_package(assimp CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_library(TENON_DRACO_LIBRARY draco REQUIRED)

tenon_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(tenon-importer ${sources})
set_target_properties(tenon-importer PROPERTIES
    OUTPUT_NAME importer RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/tenon)
target_include_directories(tenon-importer PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(tenon-importer PRIVATE tenon assimp::assimp ZLIB::ZLIB ${TENON_DRACO_LIBRARY})
target_compile_options(tenon-importer PRIVATE ${TENON_TOOL_OPTIMIZATION})
target_precompile_headers(tenon-importer PRIVATE ${PROJECT_SOURCE_DIR}/src/pch.hpp)
tenon_compile_in_units(tenon-importer)
add_dependencies(tenon_packages tenon-importer)
