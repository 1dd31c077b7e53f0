# The package tenon.lua: components and batch edits in Lua 5.4.

find_library(TENON_LUA_LIBRARY lua REQUIRED)

tenon_add_package(lua)
target_include_directories(tenon_lua PRIVATE src)
target_link_libraries(tenon_lua PRIVATE ${TENON_LUA_LIBRARY} ${TENON_simdutf_LIBRARY})
target_compile_options(tenon_lua PRIVATE -fno-plt) # Reading one attribute takes several calls into Lua.
tenon_compile_in_units(tenon_lua)

# The API's definitions for lua-language-server. An exported game has only the library and the manifest.
tenon_mirror(tenon_lua_definitions packages/lua/definitions lib/tenon/packages/lua/definitions)
add_dependencies(tenon_lua tenon_lua_definitions)
