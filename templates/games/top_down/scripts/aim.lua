-- Turns its entity towards the mouse pointer, or the way that the axes aim_x and aim_y point.
local Aim = tenon.component {
    name = "Aim",
    icon = "location-crosshairs",
    attributes = { { "height", 1.3, tooltip = "The pointer aims at a level plane this far above the entity." } },
}

function Aim:on_update(seconds)
    local stick = tenon.input.direction("aim_x", "aim_y")
    -- It follows whichever of the two the player used last.
    self.uses_mouse = stick:length() == 0 and (self.uses_mouse or tenon.input.mouse_delta():length() > 0)

    local camera = self.entity:get("Walker").camera:get("OrbitCamera")
    local direction = self.uses_mouse and self:direction_to_pointer() or camera:ground_direction(stick)
    if seconds > 0 and direction:length() > 0.1 then
        self.entity:look_at(self.entity.world_position + direction)
    end
end

function Aim:direction_to_pointer()
    local ray = tenon.camera.ray_through(tenon.input.mouse_position())
    if ray.direction.y >= 0 then
        return ray.direction:with { y = 0 }
    end
    local from = self.entity.world_position + vec3(0, self.height, 0)
    return ray.origin + ray.direction * ((from.y - ray.origin.y) / ray.direction.y) - from
end
