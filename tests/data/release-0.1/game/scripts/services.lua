-- The services in `tenon`, on a box that falls onto the floor.
local checks = require("scripts.checks")
local check, near = checks.check, checks.near

local LuaServiceChecks = tenon.component {
    name = "LuaServiceChecks",
    attributes = { { "sound", type = "sound" } },
}

function LuaServiceChecks:check_world()
    local world, input, store = tenon.world, tenon.input, tenon.store
    world.set_time_scale(1)
    world.set_paused(false)
    check(self, world.playing() and not world.paused() and world.time_scale() == 1, "time")
    check(self, #world.roots() > 5 and #world.entities_with("Camera") == 1, "finding")
    check(self, world.display().width == 640 and math.random(4, 4) == 4, "the display and math.random")
    check(self, not (input.held("jump") or input.pressed("key.e") or input.released("jump")), "keys")
    check(self, input.axis("move_x") == input.direction("move_x", "move_y").x, "axes")
    check(self, input.mouse_position().x < input.screen_size().x and not input.gamepad_connected(), "devices")
    check(self, input.bindings("jump")[1] == "key.space" and not input.cursor_locked(), "bindings")

    store.set("lua", { place = vec3(1, 2, 3), keys = { "iron" } })
    local saved = store.get("lua", { place = vec3(0, 0, 0) })
    check(self, store.has("lua") and saved.place.z == 3 and saved.keys[1] == "iron", "the store")
    store.remove("lua")

    local ray = tenon.camera.ray_through(vec2(100, 200))
    check(self, tenon.camera.to_screen(ray.origin + ray.direction * 5):distance(vec2(100, 200)) < 0.1, "the camera")
    tenon.audio.set_volume("voices", 0.25)
    tenon.audio.play(self.sound, { volume = 0.1, group = "voices", position = self.entity.world_position })
    check(self, tenon.audio.volume("voices") == 0.25, "sound")
    tenon.animation.play(self.entity, "lift", { fade = 0.1, loop = false })
    tenon.debug.line(vec3(0, 0, 0), vec3(1, 1, 1), color(1, 0, 0), 0.1)
    tenon.debug.box(vec3(0, 0, 0), vec3(1, 1, 1))
    tenon.debug.sphere(vec3(0, 0, 0), 1)
    check(self, not tenon.levels.loading() and tenon.levels.progress() == 1, "levels")
end

function LuaServiceChecks:check_physics()
    local physics, me = tenon.physics, self.entity
    physics.add_impulse(me, vec3(0, -1, 0))
    check(self, near(physics.velocity(me), vec3(0, -1, 0)), "an impulse")
    physics.set_velocity(me, vec3(0, 0, 0))
    physics.teleport(me, vec3(5, 2, -5))
    check(self, near(physics.gravity(), vec3(0, -10, 0)) and physics.layer("Ghosts") == 1, "settings")
    local above, down = vec3(5, 9, -5), vec3(0, -1, 0)
    check(self, physics.raycast(above, down, { max_distance = 50 }).entity == me, "raycast")
    check(self, physics.raycast(above, down, { exclude = { me } }).entity.name == "Floor", "exclude")
    check(self, #physics.raycast_all(above, down, { layers = { "Default" } }) == 2, "raycast_all")
    check(self, physics.cast_sphere(above, 0.2, down).entity == me, "cast_sphere")
    check(self, #physics.overlap_sphere(vec3(5, 2, -5), 1) == 1, "overlap_sphere")
    check(self, #physics.overlap_box(vec3(5, 2, -5), vec3(1, 1, 1)) == 1, "overlap_box")
end

function LuaServiceChecks:on_start()
    self:check_world()
    self:check_physics()
    self.ticks, self.steps, self.heard = 0, 0, {}
    self:cancel(self:after(0.1, function() self:log_error("a cancelled timer ran") end))
    self:every(0.5, function() self.ticks = self.ticks + 1 end, "real")
    self:listen("Damage", function(damage) table.insert(self.heard, damage.amount) end)
    self:listen("Greeting", function(greeting) table.insert(self.heard, greeting.text) end)
    self:after(0.5, function()
        tenon.world.find("Dummy"):send("Damage", { amount = 2 })
        tenon.world.emit("Greeting", { text = "hello" })
    end)
    self:after(1.7, function() self:check_outcome() end)
end

function LuaServiceChecks:on_fixed_update(seconds)
    self.steps = self.steps + seconds
end

function LuaServiceChecks:on_contact_began(contact)
    self.landed = contact.other.name == "Floor" and contact.normal.y > 0.9 and contact.speed > 1
end

function LuaServiceChecks:check_outcome()
    check(self, self.ticks == 3 and math.abs(self.steps - tenon.world.time()) < 0.05, "timers")
    check(self, table.concat(self.heard, " ") == "hello 1", "events from Lua and C++")
    check(self, self.landed and #tenon.physics.touching(self.entity) > 0, "a contact")
    check(self, tenon.physics.grounded(tenon.world.find("Walker")), "a character")
    check(self, tenon.animation.finished(self.entity), "a clip's end")
    checks.report(self)
end
