-- Generates a level with a spiral staircase. Usage: tenon script tools/spiral.lua [STEPS]
local steps = math.tointeger(arg[1] or 40)
assert(steps, "give a whole number of steps")

tenon.project.create_scene("scenes/spiral.scene")
tenon.world.create("Camera", { position = vec3(0, 6, 16) }):add("Camera")
local stairs = tenon.world.create("Stairs")
for index = 1, steps do
    local turn = vec3(0, index * 20, 0)
    local step = tenon.world.create("Step " .. index, {
        parent = stairs,
        position = vec3(3, index / 4, 0):rotated(turn),
        rotation = turn,
        scale = vec3(2, 0.2, 1),
    })
    step:add("MeshRenderer", { color = color(index / steps, 0.5, 0.8) })
    step:add("Collider")
end
