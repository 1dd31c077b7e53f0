local Keeper = tenon.component { name = "Keeper", attributes = { { "coins", 0, type = "integer" } } }
local visits = { count = 0 }

function Keeper:on_start()
    if self.restoring then return end
    self.coins, visits.count = 7, 3
    self.bag = { "key", door = tenon.world.find("Door"), spot = vec3(1, 2, 3) }
    tenon.world.find("Doomed"):destroy()
    tenon.start(self, tenon.tween(self.bag.door, "position", vec3(0, 4, 0), 1))
    tenon.start_timer(self, "report", 1.5)
end

function Keeper:on_update()
    if tenon.input.pressed("key.b") then
        tenon.physics.set_velocity(tenon.world.spawn("ball.prefab"), vec3(6, 0, 0))
    end
end

function Keeper:report()
    print(self.coins, visits.count, self.bag[1], self.bag.door.name, self.bag.spot.z)
end
