-- A bot plays the whole game with a gamepad. It steers by the positions of the entities.
local function flat(vector) return vector:with { y = 0 } end

local function enemy_near(here)
    for _, enemy in ipairs(tenon.world.entities_with("Enemy")) do
        local way = enemy.world_position - here
        if way:length() < 5.5 and math.abs(way.y) < 0.2 then return enemy end
    end
end

-- Sets the controls for one frame. Returns true when the hero is standing at the goal.
local function steer(t, hero, goal)
    local here, grounded, frame = hero.world_position, tenon.physics.grounded(hero), tenon.world.frame()
    local enemy = grounded and enemy_near(here)
    local way = flat((enemy or goal).world_position - here)
    local ahead = way / math.max(way:length(), 0.5)
    local function ground_at(distance)
        local above = here + ahead * distance + vec3(0, 1.2, 0)
        return tenon.physics.raycast(above, vec3(0, -1, 0), { max_distance = 2.4, exclude = { hero } })
    end
    local at_edge = grounded and not ground_at(0.6)
    local jumps = at_edge and ground_at(3.2) and ground_at(3.9)
    local speed = at_edge and not jumps and 0 or enemy and 0.125 or 0.999
    t.set("gamepad.south", jumps and frame % 2 == 0 and 1 or 0)
    t.set("gamepad.west", enemy and frame % 12 == 0 and 1 or 0)
    t.set("gamepad.left_x", ahead.x * speed)
    t.set("gamepad.left_y", -ahead.z * speed)
    return grounded and not enemy and way:length() < 0.5 and goal.name ~= "Flag"
end

-- Runs and jumps to each named entity in turn, and shoots the enemies on the way. A flag ends the level.
local function follow(t, route)
    t.wait_until(function() return tenon.world.find(route[1]) and not tenon.world.paused() end, 5, "the level starts")
    local hero = t.find("Hero")
    for _, name in ipairs(route) do
        local goal = t.find(name)
        t.wait_until(function() return not hero.exists or tenon.world.paused() or steer(t, hero, goal) end,
            20, "the hero reaches " .. name)
    end
    t.release("gamepad.left_x")
    t.release("gamepad.left_y")
end

tenon.test("the game can be won, after a pause and a restart", function(t)
    t.click("New Game")
    follow(t, { "First Step" })
    local first_hero = t.find("Hero")
    t.tap("pause")
    t.click("Restart Level")
    t.wait_until(function() return not first_hero.exists end, 5, "the level restarts")
    follow(t, { "First Step", "Second Step", "Gate", "Ferry", "Goal", "Flag" })
    follow(t, { "Plank 1", "Plank 2", "Plank 3", "Camp", "Lift", "Perch", "Goal", "Flag" })
    t.expect(t.find("Win Screen").active, "the win screen is shown")
    t.expect(tenon.store.get("best", 0) >= 50, "the best score is saved")
end)
