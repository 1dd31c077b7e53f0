# You do not need to run CMake yourself. The editor, `tenon build` and `tenon run` do it for you.
cmake_minimum_required(VERSION 3.29)
project(Playground LANGUAGES CXX)

find_package(Tenon REQUIRED)

# Compiles every .cpp file below plugins/ into the target `plugins`.
tenon_add_plugins()
