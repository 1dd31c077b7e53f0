-- Makes a flame's light flicker. The light stays in place, so its shadows need not be drawn again.
local Flicker = tenon.component {
    name = "Flicker",
    icon = "fire",
    attributes = { { "intensity", 10, min = 0 }, { "amount", 0.25, min = 0, max = 1 } },
}

function Flicker:on_update()
    local place = self.entity.world_position
    local wobble = tenon.noise(vec3(place.x, 6 * tenon.world.time(), place.z))
    self.entity:get("Light").intensity = self.intensity * (1 + self.amount * wobble)
end
