-- Attributes, vectors, entities and components.
local checks = require "scripts.checks"
local check, near = checks.check, checks.near

-- A project may give its own types any name that the release did not use.
local HudSlider = tenon.component {
    name = "HudSlider",
    formerly = { "Slider" },
    attributes = { { "value", 0.5, min = 0, max = 1, step = 0.1, formerly = { "amount" } } },
    actions = { "Fill" },
}

function HudSlider:Fill()
    self.value = 1
end

local LuaEntityChecks = tenon.component {
    name = "LuaEntityChecks",
    menu = "Checks/Lua Entities",
    icon = "scroll",
    attributes = {
        { "flag", false, label = "A Flag", tooltip = "On or off", heading = "Values" },
        { "count", type = "integer" },
        { "notes", "", multiline = true },
        { "size", vec2(1, 1) },
        { "plane", type = "vec4" },
        { "tint", color(1, 1, 1) },
        { "route", type = "vec3", list = true },
        { "target", type = "entity" },
        { "nobody", type = "entity" },
        { "crate", type = "prefab" },
        { "shape", type = "mesh" },
    },
}

function LuaEntityChecks:on_attach()
    -- Every field that is not an attribute belongs to the script.
    self.start, self.wait, self.tween, self.tasks, self.timer = 1, 2, 3, 4, 5
end

function LuaEntityChecks:check_values()
    check(self, self.start + self.wait + self.tween + self.tasks + self.timer == 15, "own fields")
    check(self, self.enabled and self.exists and not self.reloading, "flags")
    check(self, self.flag and self.count == 3 and self.notes == "é", "plain attributes")
    check(self, self.size.y == 2 and self.plane.w == 4 and self.tint.g == 0.5, "vector attributes")
    check(self, #self.route == 2 and self.route[2].z == 6, "a list")
    check(self, self.target.name == "Dummy" and self.nobody == nil, "entity references")
    check(self, self.crate.path == "prefabs/crate.prefab", "an asset reference")

    local v = vec3(3, 0, 4)
    check(self, v:length() == 5 and near(v:normalized() * 5, v) and near((v + v - v) / 1, v), "arithmetic")
    check(self, v:dot(v) == 25 and near(vec3(1, 0, 0):cross(vec3(0, 1, 0)), vec3(0, 0, 1)), "products")
    check(self, near(v:lerp(v:with { y = 2 }, 0.5), vec3(3, 1, 4)), "lerp and with")
    check(self, near(vec3(0, 0, -1):rotated(vec3(0, 90, 0)), vec3(-1, 0, 0)), "rotated")

    local keys = {}
    for key in pairs { b = 1, a = 1, [2] = 1 } do
        keys[#keys + 1] = key
    end
    check(self, table.concat(keys) == "2ab" and tostring(1.5) == "1.5", "the order of pairs")
end

function LuaEntityChecks:check_entities()
    local arm = tenon.world.create("Lua Arm", { position = vec3(1, 0, 0), rotation = vec3(0, 90, 0) })
    local hand = tenon.world.create("Lua Hand", { parent = arm })
    hand:translate(vec3(0, 0, -1))
    check(self, near(hand.world_position, vec3(0, 0, 0)) and near(arm.forward, vec3(-1, 0, 0)), "poses")
    check(self, near(arm:to_local_point(arm:to_world_point(arm.up)), vec3(0, 1, 0)), "points")
    check(self, near(arm:to_local_direction(arm:to_world_direction(arm.right)), arm.right), "directions")
    arm:look_at(vec3(1, 0, 5))
    arm:rotate(vec3(0, 180, 0))
    arm.scale = vec3(2, 2, 2)
    check(self, near(hand.world_position, vec3(1, 0, -2)), "turning and scaling")
    check(self, hand.parent == arm and arm:children()[1] == hand and arm:find("Lua Hand") == hand, "children")

    arm:add("Health", { points = 3 })
    hand:add("HudSlider")
    hand:get_in_parents("Health"):Heal()
    hand:call("HudSlider.Fill")
    check(self, arm:get("Health").points == 4 and arm:get_in_children("HudSlider").value == 1, "actions")
    check(self, #arm:entities_with("HudSlider") == 1, "entities_with")
    hand:remove("HudSlider")
    arm.active = false
    check(self, not hand:has("HudSlider") and not hand.active_in_hierarchy, "removing and deactivating")
    arm:destroy()
    check(self, not hand.exists, "destroying")

    local crate = tenon.world.spawn(self.crate, { name = "Lua Crate", position = vec3(0, 1, -20) })
    local body = crate:get("RigidBody")
    body.motion = "kinematic"
    body.lock_rotation.x = true
    check(self, body.mass == 5 and body.motion == "kinematic" and body.lock_rotation.x, "a built-in component")
    crate:destroy_after(0.1)
    local ramp = tenon.world.instantiate("RampEntity", { position = vec3(0, 0, -30) })
    check(self, ramp.kind == "RampEntity" and ramp:get("RampEntity").width == 2, "a kind")
    ramp:destroy()
end

function LuaEntityChecks:on_start()
    self:check_values()
    self:check_entities()
    checks.report(self)
end
