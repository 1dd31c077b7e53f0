local MovingPlatform = tenon.component {
    name = "MovingPlatform",
    menu = "Game/Moving Platform",
    attributes = {
        { "travel", vec3(0, 0, -6), tooltip = "From where it stands to where it turns" },
        { "period", 6, min = 1, max = 20 },
    },
}

function MovingPlatform:on_start()
    self.home = self.home or self.entity.position
    self.time = self.time or 0
end

function MovingPlatform:on_fixed_update(seconds)
    self.time = self.time + seconds
    local share = (1 - math.cos(self.time * 2 * math.pi / self.period)) / 2
    self.entity.position = self.home + self.travel * share
end

-- Falls shortly after the player lands on it, and later returns to its place.
local FallingPlatform = tenon.component {
    name = "FallingPlatform",
    menu = "Game/Falling Platform",
    attributes = {
        { "delay", 0.8, min = 0, max = 3 },
        { "away_seconds", 3, min = 1, max = 10 },
    },
}

function FallingPlatform:on_start()
    self.home = self.home or self.entity.world_position
end

function FallingPlatform:on_contact_began(contact)
    if self.falling or not (contact.other and contact.other:has("Player")) then
        return
    end
    self.falling = true
    self.entity:get("AudioSource"):Play()
    local body = self.entity:get("RigidBody")
    self:after(self.delay, function()
        body.motion = "dynamic"
    end)
    self:after(self.delay + self.away_seconds, function()
        body.motion = "kinematic"
        tenon.physics.teleport(self.entity, self.home, vec3(0))
        self.falling = false
    end)
end
