# Builds a project that has no CMakeLists.txt of its own. TENON_PROJECT_DIR is the project's folder.
cmake_minimum_required(VERSION 3.29)
project(Game LANGUAGES CXX)

find_package(Tenon REQUIRED)
tenon_add_plugins()
