cmake_minimum_required(VERSION 3.29)
project(Game LANGUAGES CXX)

find_package(Tenon REQUIRED)
tenon_add_plugins()

target_compile_definitions(plugins PRIVATE GAME_OWN_CMAKE_LIST)
