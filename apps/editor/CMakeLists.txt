# `tenon-editor`, the program that `tenon edit` executes. Everything except main() is a library, so that tests can drive
# it.

find_package(Qt6 CONFIG REQUIRED COMPONENTS Widgets OpenGLWidgets GLOBAL)
find_package(qt6advanceddocking CONFIG REQUIRED GLOBAL)

add_compile_options(${TENON_TOOL_OPTIMIZATION})

tenon_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(tenon_editor STATIC ${sources})
target_include_directories(tenon_editor PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(tenon_editor PUBLIC tenon_tools tenon_gamepads Qt6::Widgets Qt6::OpenGLWidgets ads::qt6advanceddocking)
target_compile_definitions(tenon_editor PUBLIC QT_NO_KEYWORDS) # Qt would define `slots` as a macro.
target_precompile_headers(tenon_editor PRIVATE pch.hpp)
tenon_compile_in_units(tenon_editor)

# Qt has no API for Wayland's pointer lock. Its bindings are generated now, so that the lint needs no build.
find_program(TENON_WAYLAND_SCANNER wayland-scanner REQUIRED)
find_library(TENON_WAYLAND_CLIENT wayland-client REQUIRED)
set(bindings ${CMAKE_CURRENT_BINARY_DIR}/wayland)
file(MAKE_DIRECTORY ${bindings})
foreach(protocol pointer-constraints relative-pointer)
    set(xml ${TENON_ENV}/share/wayland-protocols/unstable/${protocol}/${protocol}-unstable-v1.xml)
    execute_process(COMMAND ${TENON_WAYLAND_SCANNER} client-header ${xml} /dev/stdout OUTPUT_VARIABLE header
        COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ${TENON_WAYLAND_SCANNER} private-code ${xml} /dev/stdout OUTPUT_VARIABLE tables
        COMMAND_ERROR_IS_FATAL ANY)
    file(CONFIGURE OUTPUT ${bindings}/${protocol}.h CONTENT "@header@extern \"C\" {\n@tables@}\n" @ONLY)
endforeach()
target_include_directories(tenon_editor SYSTEM PRIVATE ${bindings})
target_link_libraries(tenon_editor PRIVATE Qt6::GuiPrivate ${TENON_WAYLAND_CLIENT})

add_executable(tenon-editor main.cpp)
target_link_libraries(tenon-editor PRIVATE tenon_editor)
tenon_keep_search_path_from_drivers(tenon-editor)
add_dependencies(tenon-editor tenon_packages)

file(GLOB fonts
    ${TENON_ENV}/fonts/Inter-Regular.ttf
    ${TENON_ENV}/fonts/Inter-Italic.ttf
    ${TENON_ENV}/fonts/Inter-SemiBold.ttf
    ${TENON_ENV}/lib/python3.??/site-packages/fonticon_fa6/fonts/*Solid-900.otf)
list(LENGTH fonts found)
if(found LESS 4)
    message(FATAL_ERROR "${TENON_ENV} lacks font-inter or fonticon-fontawesome6. Run ./dev build to update it.")
endif()
file(COPY ${fonts} DESTINATION ${PROJECT_BINARY_DIR}/share/tenon/fonts)

# The Help menu reads the manual from here. An installation has a copy instead of the link.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/tenon/docs SYMBOLIC)
