local MovingPlatform = tenon.component {
    name = "MovingPlatform",
    menu = "Game/Moving Platform",
    attributes = {
        { "travel", vec3(0, 0, -6), tooltip = "From where it stands to where it turns" },
        { "period", 6, min = 1, max = 20 },
    },
}

function MovingPlatform:on_start()
    local trip = tenon.tween(self.entity, "position", self.travel, self.period / 2, "in_out_sine")
    tenon.start(self, trip:relative():ping_pong():in_fixed_steps())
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

function FallingPlatform:on_contact_began(contact)
    if contact.other and contact.other:has("Player") and not tenon.timer_seconds_left(self, "come_back") then
        self.home = self.entity.world_position
        self.entity:get("AudioSource"):Play()
        tenon.start_timer(self, "fall", self.delay)
        tenon.start_timer(self, "come_back", self.delay + self.away_seconds)
    end
end

function FallingPlatform:fall()
    self.entity:get("RigidBody").motion = "dynamic"
end

function FallingPlatform:come_back()
    self.entity:get("RigidBody").motion = "kinematic"
    tenon.physics.teleport(self.entity, self.home, vec3(0))
end
