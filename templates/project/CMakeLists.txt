# You do not need to run CMake yourself. The editor, `tenon build` and `tenon run` do it for you.
cmake_minimum_required(VERSION 3.29)
project(Game LANGUAGES CXX)

find_package(Tenon REQUIRED)

# Compiles every .cpp file below plugins/ into the target `plugins`.
tenon_add_plugins()

# You can extend that target like any other CMake target. For example:
#
#   find_package(ZLIB REQUIRED)
#   target_link_libraries(plugins PRIVATE ZLIB::ZLIB)
