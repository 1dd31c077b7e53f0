-- Runs after the agent's target, swings when it is near, and is knocked down when a blow lands.
local Chaser = tenon.component { name = "Chaser" }

function Chaser:on_update()
    local body = self.entity.parent
    local agent = body:get("NavAgent")
    local graph = self.entity:get("AnimationController")
    graph:set_number("speed", agent:velocity():length())
    if graph:state("Arms") == "Ready" and (agent.target.world_position - body.world_position):length() < 3.5 then
        graph:trigger("attack")
    end
end

function Chaser:on_clip_event(event)
    if event.name == "strike" then
        local chest = tenon.animation.bone_position(self.entity, "chest")
        self.entity:get("Ragdoll"):add_impulse(vec3(0, 40, 250), chest)
    end
end
