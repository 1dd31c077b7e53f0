-- Moves a character controller with the axes move_x and move_y, as seen from a camera, and jumps.
local Walker = tenon.component {
    name = "Walker",
    icon = "person-walking",
    attributes = {
        { "camera", type = "entity", tooltip = "An entity with an Orbit Camera." },
        { "speed", 5, min = 0, tooltip = "Metres per second." },
        { "acceleration", 35, min = 0, tooltip = "Metres per second squared." },
        { "jump_speed", 7, min = 0 },
        { "turn_speed", 720, min = 0, tooltip = "Degrees per second at which it turns the way it walks." },
    },
}

function Walker:on_fixed_update(seconds)
    local controller = self.entity:get("CharacterController")
    local direction = self.camera:get("OrbitCamera"):ground_direction(tenon.input.direction("move_x", "move_y"))
    controller.walk_velocity =
        tenon.move_towards(controller.walk_velocity, direction * self.speed, self.acceleration * seconds)

    if tenon.input.pressed("jump") and tenon.physics.grounded(self) then
        tenon.physics.jump(self, self.jump_speed)
    end
    if direction:length() > 0.1 then
        self:turn_towards(direction, self.turn_speed * seconds)
    end
end

function Walker:turn_towards(direction, most_degrees)
    local ahead = self.entity:to_local_direction(direction)
    local degrees = math.deg(math.atan(-ahead.x, -ahead.z))
    self.entity:rotate(vec3(0, tenon.move_towards(0, degrees, most_degrees), 0))
end
