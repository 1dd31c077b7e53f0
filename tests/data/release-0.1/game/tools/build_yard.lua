-- A batch edit: `tenon script tools/build_yard.lua 3` writes a scene with that many lamps.
local project = tenon.project

project.create_scene("scenes/yard.scene")
local post = tenon.world.create("Post")
tenon.world.create("Bulb", { parent = post, position = vec3(0, 2, 0) }):add("Light", { type = "point" })
local lamp = project.create_prefab(post, "prefabs/lamp.prefab")
lamp:find("Bulb"):get("Light").range = 4
project.apply(lamp)

for number = 2, tonumber(arg[1]) do -- luacheck: read globals arg
    lamp = project.duplicate(lamp)
    lamp.position = vec3(number, 0, 0)
end
lamp:find("Bulb"):get("Light").range = 9
project.revert(lamp)
print(project.prefab_of(lamp).path, lamp:find("Bulb"):get("Light").range)
project.unpack(lamp, true)

project.open("scenes/main.scene")
project.switch_prefab(tenon.world.find("Crate"), "prefabs/heavy_crate.prefab")
print(#project.files(".scene") .. " scenes")
