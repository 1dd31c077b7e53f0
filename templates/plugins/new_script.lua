---@class NewScript
local NewScript = tenon.component {
    name = "NewScript",
    menu = "Game/New Script",

    -- The attributes listed here are saved with the scene and shown in the Inspector.
    attributes = {
        { "speed", 90, tooltip = "Degrees a second" },
    },
}

function NewScript:on_update(seconds)
    self.entity:rotate(vec3(0, self.speed * seconds, 0))
end
