std = "lua54"
read_globals = { "tenon", "vec2", "vec3", "vec4", "color" }
self = false -- A callback need not use it.

-- These files only declare the API, so their functions are empty.
files["packages/lua/definitions"] = {
    globals = { "tenon", "vec2", "vec3", "vec4", "color", "require" },
    ignore = { "212", "241", "431", "432" }, -- Unused arguments and tables, and a table named `self`.
    max_comment_line_length = 140,
}
