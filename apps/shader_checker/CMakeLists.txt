# The program that compiles GLSL with no GPU. See src/render/shading/shader_checker.hpp.

find_library(TENON_GLSLANG_LIBRARY glslang REQUIRED)
find_library(TENON_GLSLANG_LIMITS_LIBRARY glslang-default-resource-limits REQUIRED)

add_executable(tenon-shader-checker main.cpp)
set_target_properties(tenon-shader-checker PROPERTIES
    OUTPUT_NAME shader-checker RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/tenon)
target_link_libraries(tenon-shader-checker PRIVATE tenon ${TENON_GLSLANG_LIBRARY} ${TENON_GLSLANG_LIMITS_LIBRARY})
target_compile_options(tenon-shader-checker PRIVATE ${TENON_TOOL_OPTIMIZATION})
add_dependencies(tenon_packages tenon-shader-checker)

if(TENON_SANITIZE)
    target_compile_options(tenon-shader-checker PRIVATE -fno-sanitize=vptr) # glslang has no type information.
endif()
