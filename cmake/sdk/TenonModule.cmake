# Adds a library that the engine can load, and load again once it has changed. Projects and packages are both
# made with it.
function(tenon_add_module target)
    add_library(${target} MODULE ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/module.cpp")
    target_link_libraries(${target} PRIVATE Tenon::Tenon)
    set_target_properties(${target} PROPERTIES CXX_SCAN_FOR_MODULES OFF)

    # Without these, a new revision would share the inline statics of the one before.
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-gnu-unique>)

    # An endless loop should hang where it is written, and not be compiled away.
    target_compile_options(${target} PRIVATE -fno-finite-loops)

    # The linker can say which file wants a missing symbol; the loader cannot.
    target_link_options(${target} PRIVATE LINKER:--no-undefined)
endfunction()
