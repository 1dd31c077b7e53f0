local progress = require "scripts.progress"

local Coin = tenon.component {
    name = "Coin",
    menu = "Game/Coin",
    attributes = {
        { "points", 1, type = "integer" },
        { "sound", type = "sound" },
        { "pitch", 1, min = 0.5, max = 2 },
    },
}

function Coin:on_start()
    if not self.restoring and progress.has_taken(self.entity) then
        self.entity:destroy()
    end
end

function Coin:on_trigger_entered(event)
    if event.visitor:has("Player") then
        tenon.audio.play(self.sound, { pitch = self.pitch })
        progress.take(self.entity, self.points)
    end
end
