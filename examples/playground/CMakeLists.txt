# Tenon runs this for you, in the editor and in `tenon build` and `tenon run`.
cmake_minimum_required(VERSION 3.29)
project(Playground LANGUAGES CXX)

find_package(Tenon REQUIRED)

# Compiles every .cpp file below plugins/ into the target `plugins`.
tenon_add_plugins()
