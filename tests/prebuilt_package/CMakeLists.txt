# A prebuilt package that has components. Tests find it by putting its parent folder in TENON_PACKAGE_PATH.

set(destination ${PROJECT_BINARY_DIR}/test-packages/sparks)
tenon_add_module(test_sparks sparks.cpp)
set_target_properties(test_sparks PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${destination})
configure_file(tenon-package.json ${destination}/tenon-package.json COPYONLY)
