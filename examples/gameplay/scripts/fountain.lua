-- Code for scenes/lua.scene. It spawns balls that change colour when they land. Space throws an extra ball.
local Fountain = tenon.component {
    name = "Fountain",
    attributes = {
        { "ball", type = "prefab" },
        { "interval", 0.5, min = 0.1, max = 2 },
    },
    actions = { "Throw" },
}

function Fountain:on_start()
    self:every(self.interval, function()
        self:Throw()
    end)
end

function Fountain:on_update()
    if tenon.input.pressed("jump") then
        self:Throw()
    end
end

function Fountain:Throw()
    local ball = tenon.world.spawn(self.ball, { position = self.entity.world_position })
    ball:get("RigidBody").velocity = vec3(math.random() - 0.5, 3, math.random() - 0.5) * 2
    ball:destroy_after(3)
end

local Splash = tenon.component { name = "Splash" }

function Splash:on_contact_began()
    self.entity:get("MeshRenderer").color = color(math.random(), math.random(), 1)
end
