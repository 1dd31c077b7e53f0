# Programs for Tenon's maintainers. Each is built only when asked for by name.

# `./dev build example-art` regenerates the models, textures and sounds of the examples and the templates.
tenon_sources(sources example_art)
add_executable(tenon-example-art EXCLUDE_FROM_ALL ${sources})
target_include_directories(tenon-example-art PRIVATE example_art)
target_compile_options(tenon-example-art PRIVATE -O0)
tenon_compile_in_units(tenon-example-art)
target_link_libraries(tenon-example-art PRIVATE tenon ${TENON_sndfile_LIBRARY})
add_custom_target(example-art tenon-example-art ${PROJECT_SOURCE_DIR} VERBATIM)

# `./dev check-models` runs this program on each model.
add_executable(tenon-model-dump EXCLUDE_FROM_ALL model_check/dump.cpp)
target_link_libraries(tenon-model-dump PRIVATE tenon)
target_compile_options(tenon-model-dump PRIVATE -O0)
add_dependencies(tenon-model-dump tenon-importer)

add_custom_target(lua-reference
    ${TENON_ENV}/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/lua_reference.py $<TARGET_FILE:tenon-cli> VERBATIM)

add_custom_target(component-reference
    ${TENON_ENV}/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/component_reference.py $<TARGET_FILE:tenon-cli> VERBATIM)
