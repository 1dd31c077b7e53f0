# The package tenon.jolt: Jolt Physics as a backend.

find_package(Jolt CONFIG REQUIRED)

# Settings for all code that includes Jolt's headers: the package, and the benchmark that compares it with Jolt.
add_library(tenon_jolt_library INTERFACE)

# The library is Jolt's Distribution build, but its imported target chooses defines from our build configuration, and
# they change the layout of its classes. So the defines are listed here, and plugin.cpp asks Jolt to verify them.
target_link_libraries(tenon_jolt_library INTERFACE $<LINK_ONLY:Jolt::Jolt>)
target_include_directories(tenon_jolt_library SYSTEM INTERFACE $<TARGET_PROPERTY:Jolt::Jolt,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(tenon_jolt_library INTERFACE
    NDEBUG JPH_SHARED_LIBRARY JPH_CROSS_PLATFORM_DETERMINISTIC JPH_OBJECT_STREAM
    JPH_USE_AVX2 JPH_USE_AVX JPH_USE_SSE4_1 JPH_USE_SSE4_2 JPH_USE_LZCNT JPH_USE_TZCNT JPH_USE_F16C)

# Only the package uses these CPU instructions. Its manifest keeps it from loading on a processor without them.
target_compile_options(tenon_jolt_library INTERFACE -mavx2 -mbmi -mpopcnt -mlzcnt -mf16c -mfpmath=sse)

# Jolt itself is built this way, because fused multiply-add would give different results on different machines.
target_compile_options(tenon_jolt_library INTERFACE -ffp-contract=off)

# Jolt is compiled without RTTI, which the vptr sanitizer needs. The backend keeps its RTTI, because the engine calls
# it.
if(TENON_SANITIZE)
    target_compile_options(tenon_jolt_library INTERFACE -fno-sanitize=vptr)
endif()

tenon_add_package(jolt)
target_link_libraries(tenon_jolt PRIVATE tenon_jolt_library)
target_compile_definitions(tenon_jolt PRIVATE TENON_VERSION="${PROJECT_VERSION}")
target_precompile_headers(tenon_jolt PRIVATE src/pch.hpp)
tenon_compile_in_units(tenon_jolt)
