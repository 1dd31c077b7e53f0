# The package tenon.gameplay: components with which a designer builds gameplay without code.

tenon_add_package(gameplay)
target_include_directories(tenon_gameplay PRIVATE include)
tenon_compile_by_folder(tenon_gameplay)

# Projects include the package's headers from here.
tenon_mirror(tenon_gameplay_headers packages/gameplay/include lib/tenon/packages/gameplay/include)
add_dependencies(tenon_gameplay tenon_gameplay_headers)
