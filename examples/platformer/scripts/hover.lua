-- Rotates its entity and moves it up and down. Used for coins, flags and the title screen's camera.
local Hover = tenon.component {
    name = "Hover",
    menu = "Game/Hover",
    attributes = {
        { "spin", 120, tooltip = "Degrees a second" },
        { "sway", 0, tooltip = "Degrees to each side" },
        { "bob", 0.1, tooltip = "Metres up and down" },
        { "period", 2, min = 0.1 },
    },
}

function Hover:on_start()
    self.home = self.home or self.entity.position
    self.angles = self.angles or self.entity.rotation
    self.head_start = self.head_start or self.entity.world_position.z * 0.2
end

function Hover:on_update()
    local time = tenon.world.time() + self.head_start
    local wave = math.sin(time * 2 * math.pi / self.period)
    self.entity.position = self.home + vec3(0, self.bob * wave, 0)
    self.entity.rotation = self.angles + vec3(0, self.spin * time % 360 + self.sway * wave, 0)
end
