std = "lua54"
read_globals = { "tenon", "vec2", "vec3", "vec4", "color" }
self = false -- A callback need not use it.
