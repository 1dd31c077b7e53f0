# The program that starts an exported game. It needs only the C library, so it can report that any other
# library is damaged.

add_executable(tenon-launcher main.cpp)
target_include_directories(tenon-launcher PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(tenon-launcher PRIVATE -O2 -fno-sanitize=all)
target_link_options(tenon-launcher PRIVATE -static-libstdc++ -static-libgcc -s -fno-sanitize=all LINKER:--gc-sections)
set_target_properties(tenon-launcher PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/tenon)

file(REAL_PATH ${TENON_ENV}/lib/libstdc++.so.6 bundled_runtime)
cmake_path(GET bundled_runtime FILENAME bundled_runtime)
target_compile_definitions(tenon-launcher PRIVATE TENON_BUNDLED_RUNTIME="${bundled_runtime}")
