// CMake wants a source for each target, even for a package that has only headers.
