-- Tells its entity's animation graph how the character controller above it moves.
local Gait = tenon.component { name = "Gait", icon = "shoe-prints" }

function Gait:on_update()
    local character = self.entity:get_in_parents("CharacterController")
    local graph = self.entity:get("AnimationController")
    graph:set_number("speed", tenon.physics.velocity(character):with { y = 0 }:length())
    graph:set_flag("grounded", tenon.physics.grounded(character))
end
