cmake_minimum_required(VERSION 3.29)
project(Tenon VERSION 0.1.0 LANGUAGES CXX)

include(cmake/options.cmake)
include(cmake/layers.cmake)

add_subdirectory(src)

if(TENON_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
