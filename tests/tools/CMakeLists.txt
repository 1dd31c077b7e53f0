# Tests of ./dev and of the build's own checks. They use temporary folders, and fakes of the tools that would be
# installed.

find_program(TENON_PYTHON python3 REQUIRED)

foreach(name IN ITEMS check_layers dev schema)
    add_test(NAME tools.${name} COMMAND ${TENON_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
    set_tests_properties(tools.${name} PROPERTIES ENVIRONMENT "CMAKE=${CMAKE_COMMAND};TENON=$<TARGET_FILE:tenon-cli>")
endforeach()

set(references lua_reference)
if(TARGET tenon_navigation) # The page lists that package's components.
    list(APPEND references component_reference)
endif()
foreach(name IN LISTS references)
    add_test(NAME tools.${name}
        COMMAND ${TENON_PYTHON} -B ${PROJECT_SOURCE_DIR}/tools/${name}.py $<TARGET_FILE:tenon-cli> --check)
endforeach()

add_dependencies(tenon-tests tenon-model-dump)
add_test(NAME tools.public_models COMMAND sh -c [[
    [ -n "$TENON_TEST_DATA" ] || exit 77
    exec "$@" --all-right "$TENON_TEST_DATA/formats" "$TENON_TEST_DATA/adventurers"]]
    sh ${TENON_PYTHON} -B ${PROJECT_SOURCE_DIR}/tools/model_check $<TARGET_FILE:tenon-model-dump>)
set_tests_properties(tools.public_models PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT OPENBLAS_NUM_THREADS=1)
