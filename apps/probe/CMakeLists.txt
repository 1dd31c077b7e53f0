# The program in which a build tries its new library before anything else loads it.

add_executable(tenon-probe main.cpp)
set_target_properties(tenon-probe PROPERTIES
    OUTPUT_NAME probe RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/tenon)
target_link_libraries(tenon-probe PRIVATE tenon)
add_dependencies(tenon_packages tenon-probe)
