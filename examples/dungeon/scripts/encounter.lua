-- Makes its calls once all the enemies below its entity are dead.
local Encounter = tenon.component {
    name = "Encounter",
    icon = "skull-crossbones",
    attributes = { { "on_cleared", type = "calls" } },
}

function Encounter:on_fixed_update()
    for _, enemy in ipairs(self.entity:entities_with("Enemy")) do
        if enemy:get("Enemy"):health() > 0 then
            return
        end
    end
    self.enabled = false
    self.on_cleared:invoke()
end
