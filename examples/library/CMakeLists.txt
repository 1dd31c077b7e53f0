cmake_minimum_required(VERSION 3.29)
project(Drop LANGUAGES CXX)

find_package(Tenon REQUIRED)
add_executable(drop main.cpp)
target_link_libraries(drop PRIVATE Tenon::Tenon)
