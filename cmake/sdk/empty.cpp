// CMake requires a source file for every target, even for a header-only package.
