# Compiles a target's sources so that the engine can load them, and load them again once they have changed.
function(tenon_compile_as_plugin target)
    target_link_libraries(${target} PRIVATE Tenon::Tenon)
    set_target_properties(${target} PROPERTIES CXX_SCAN_FOR_MODULES OFF POSITION_INDEPENDENT_CODE ON)

    # Without these, a new revision would share the inline statics of the one before.
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-gnu-unique>)

    # An endless loop should hang where it is written, and not be compiled away.
    target_compile_options(${target} PRIVATE -fno-finite-loops)
endfunction()

# Adds a library that the engine can load. Projects and the packages that ship with Tenon are both made with it.
function(tenon_add_module target)
    add_library(${target} MODULE ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/module.cpp")
    tenon_compile_as_plugin(${target})

    # The linker can say which file wants a missing symbol; the loader cannot.
    target_link_options(${target} PRIVATE LINKER:--no-undefined)
endfunction()
