-- A cultist's bolt. It flies straight ahead, and bursts on the hero or on a wall.
local Spell = tenon.component {
    name = "Spell",
    icon = "wand-sparkles",
    attributes = { { "speed", 8, min = 0 }, { "damage", 10, min = 0 }, { "burst", type = "prefab" } },
}

function Spell:on_fixed_update(seconds)
    local position, forward, step = self.entity.position, self.entity.forward, self.speed * seconds
    local hit = tenon.physics.cast_sphere(position, 0.25, forward, { max_distance = step })
    if not hit or hit.entity:has("Enemy") then
        self.entity:translate(forward * step)
        return
    end
    if hit.entity:has("Hero") then
        hit.entity:get("Hero"):hurt(self.damage, forward * 3)
    end
    tenon.world.spawn(self.burst, { position = position })
    self.entity:destroy()
end
