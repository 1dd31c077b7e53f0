# The package tenon.gameplay: components with which a designer builds gameplay without code.

tenon_add_package(gameplay)
tenon_add_package_headers(gameplay)
tenon_compile_in_units(tenon_gameplay)
