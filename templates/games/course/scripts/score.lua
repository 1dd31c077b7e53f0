-- Counts the coins, and shows the count in its entity's label.
---@class Score
local Score = tenon.component { name = "Score", icon = "trophy" }

function Score:on_start()
    self.found = self.found or 0 -- on_start runs again after a hot reload, and when a saved game is loaded.
    self:show()
    self:listen("CoinCollected", function()
        self.found = self.found + 1
        self:show()
    end)
end

function Score:show()
    local label = self.entity:get("HudLabel")
    label:set_argument("found", tostring(self.found))
    label:set_argument("total", tostring(self.found + #tenon.world.entities_with("Coin")))
end
