local progress = require "scripts.progress"

-- Patrols back and forth, and damages the player when close. It dies when its Health component sends Died.
local Enemy = tenon.component {
    name = "Enemy",
    menu = "Game/Enemy",
    attributes = {
        { "patrol", vec3(2, 0, 0), tooltip = "How far it goes to each side" },
        { "speed", 1, min = 0, max = 5 },
        { "reach", 1.2 },
        { "points", 10, type = "integer" },
        { "body", type = "entity" },
    },
}

function Enemy:on_start()
    if not self.restoring and progress.has_taken(self.entity) then
        self.entity:destroy()
        return
    end
    self.home = self.home or self.entity.position
    self.time = self.time or 0
    self.player = tenon.world.entities_with("Player")[1]
    self.squash = self.squash or 0
    self:listen("Damage", function()
        tenon.start(self, tenon.tween(self, "squash", 0, 0.25):from(0.5))
    end)
    self:listen("Died", function()
        progress.take(self.entity, self.points)
    end)
end

function Enemy:on_fixed_update(seconds)
    self.time = self.time + seconds * self.speed
    self.entity.position = self.home + self.patrol * math.sin(self.time)
    if not self.player then
        return
    end
    local here, there = self.entity.world_position, self.player.world_position
    self.entity:look_at(there:with { y = here.y })
    if here:distance(there) < self.reach then
        self.player:send("Damage", { amount = 1 })
    end
end

function Enemy:on_update()
    local wobble = 0.06 * math.sin(self.time * 8) + self.squash
    self.body.scale = vec3(1 + wobble, 1 - wobble, 1 + wobble)
end
