-- A coin spins until a character touches it.
local Coin = tenon.component { name = "Coin", icon = "coins" }

function Coin:on_update(seconds)
    self.entity:rotate(vec3(0, 120 * seconds, 0))
end

function Coin:on_trigger_entered(event)
    if event.visitor:has("Walker") then
        self.entity:destroy()
        tenon.world.emit("CoinCollected")
    end
end
