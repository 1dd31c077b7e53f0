# Compiles a target's sources so that the engine can load and hot reload them.
function(tenon_compile_as_plugin target)
    target_link_libraries(${target} PRIVATE Tenon::Tenon)
    set_target_properties(${target} PROPERTIES CXX_SCAN_FOR_MODULES OFF POSITION_INDEPENDENT_CODE ON)

    # Without these settings, reloaded code would share its inline static variables with the previous version.
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-gnu-unique>)

    # Do not let the optimiser remove an infinite loop. It should hang at the line where it is written.
    target_compile_options(${target} PRIVATE -fno-finite-loops)
endfunction()

# Adds a library that the engine can load. Both projects and the packages that ship with Tenon use this.
function(tenon_add_module target)
    add_library(${target} MODULE ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/module.cpp")
    tenon_compile_as_plugin(${target})

    # Report missing symbols at link time. The linker can say which file uses the symbol, and the loader cannot.
    target_link_options(${target} PRIVATE LINKER:--no-undefined)
endfunction()
