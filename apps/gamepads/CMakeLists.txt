# Gamepad support for the player and the editor. It is outside the engine, so that `tenon` never loads SDL.

find_package(SDL3 CONFIG REQUIRED GLOBAL)

add_library(tenon_gamepads STATIC gamepads.cpp)
target_include_directories(tenon_gamepads PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(tenon_gamepads PUBLIC tenon SDL3::SDL3)
