# Programs for Tenon's maintainers. Each is built only when asked for by name.

# `cmake --build build --target playground-art` makes the example's model and textures again.
tenon_sources(sources playground_art)
add_executable(tenon-playground-art EXCLUDE_FROM_ALL ${sources})
target_link_libraries(tenon-playground-art PRIVATE tenon)
add_custom_target(playground-art tenon-playground-art ${PROJECT_SOURCE_DIR}/examples/playground VERBATIM)
