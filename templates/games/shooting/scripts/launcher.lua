-- Fires a prefab along its entity's forward direction, while the action "fire" is held.
local Launcher = tenon.component {
    name = "Launcher",
    icon = "crosshairs",
    attributes = {
        { "shot", type = "prefab" },
        { "speed", 25, min = 0, tooltip = "Metres per second." },
        { "interval", 0.25, min = 0, tooltip = "Seconds between two shots." },
        { "owner", type = "entity", tooltip = "The shots pass through this body." },
    },
}

function Launcher:on_fixed_update(seconds)
    self.cooldown = math.max((self.cooldown or 0) - seconds, 0)
    if self.cooldown == 0 and (tenon.input.pressed("fire") or tenon.input.held("fire")) then
        self.cooldown = self.interval
        local shot = tenon.world.spawn(self.shot, { position = self.entity.world_position })
        tenon.physics.ignore_collisions(shot, self.owner)
        tenon.physics.set_velocity(shot, self.entity.forward * self.speed)
        shot:destroy_after(4)
    end
end
