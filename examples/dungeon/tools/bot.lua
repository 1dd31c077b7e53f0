-- Plays the game through its input alone, as a player would. So a recording of it also replays in the exported game.
---@class Bot
---@field t tenon.Test
---@field deaths integer
local Bot = {}
Bot.__index = Bot

---@param t tenon.Test
function Bot.new(t)
    return setmetatable({ t = t, deaths = 0 }, Bot)
end

function Bot:hero()
    return self.t.find("Hero") -- Loading a saved game replaces every entity.
end

function Bot:distance_to(entity)
    return self:hero().world_position:distance(entity.world_position)
end

-- The camera looks along -Z, because the bot never turns it.
function Bot:push_stick(direction)
    self.t.set("move_x", direction.x)
    self.t.set("move_y", -direction.z)
end

function Bot:path_to(point)
    return tenon.service("tenon.navigation"):find_path(self:hero().world_position, point)
end

function Bot:steer_towards(point)
    local here = self:hero().world_position
    for _, corner in ipairs(self:path_to(point).corners) do
        local way = (corner - here):with { y = 0 }
        if way:length() > 0.35 then
            return self:push_stick(way:normalized())
        end
    end
    self:push_stick((point - here):with { y = 0 }:normalized())
end

-- Returns the nearest active entity of that type that passes the test, and is a short walk away.
function Bot:nearest(type, passes)
    local nearest, least = nil, 12
    for _, entity in ipairs(tenon.world.entities_with(type)) do
        if entity.active_in_hierarchy and self:distance_to(entity) < least and passes(entity:get(type)) then
            local path = self:path_to(entity.world_position)
            if path.status == "complete" and path.length < least then
                nearest, least = entity, path.length
            end
        end
    end
    return nearest
end

-- Returns a direction in which a roll gets away from that enemy's blow, and does not end in a wall or in lava.
function Bot:way_out(enemy)
    local here = self:hero().world_position
    for _, direction in ipairs { enemy.right, enemy.right * -1, enemy.forward } do
        if not tenon.service("tenon.navigation"):raycast(here, here + direction * 5) then
            return direction
        end
    end
    return enemy.forward * -1
end

function Bot:fight(enemy)
    local warning = enemy:find("Warning")
    local cycles = enemy:get_in_children("AnimationController"):cycles()
    if warning and warning.active and cycles > 0.3 and self:distance_to(warning) < 4 then
        self:push_stick(self:way_out(enemy))
        self.t.tap("roll")
    elseif self:distance_to(enemy) > 1.3 + 0.5 * enemy.scale.y then
        self:steer_towards(enemy.world_position)
    else
        self:push_stick(vec3(0))
        self.t.tap("attack")
    end
end

-- Plays for a few frames. Returns true if it has turned aside for an enemy or for loot.
function Bot:act(goal)
    local health = self:hero():get("Hero"):health()
    if health < 0.45 then
        self.t.tap("drink")
    end
    local enemy = self:nearest("Enemy", function(each) return each:health() > 0 end)
    local loot = self:nearest("Pickup", function() return true end)
    if enemy then
        self:fight(enemy)
    else
        self:steer_towards(loot and loot.world_position or goal)
    end
    self.t.wait_frames(3)
    return enemy ~= nil or loot ~= nil
end

-- Walks to the entity with that name, unless it is gone, and deals with the enemies and the loot on the way.
-- Returns false if the hero has died.
function Bot:visit(name)
    local place, deadline = tenon.world.find(name), tenon.world.real_time() + 150
    local is_busy = true
    while place and place.exists and (is_busy or self:distance_to(place) > 1.3) do
        self.t.expect(tenon.world.real_time() < deadline, "the hero reaches " .. name .. " in time")
        if self:hero():get("Hero"):health() == 0 then
            return false
        end
        is_busy = self:act(place.world_position)
    end
    self:push_stick(vec3(0))
    self.t.wait(1) -- A chest takes a moment to open.
    return true
end

-- Visits those places in turn. After a death, it goes through them again from the last checkpoint.
function Bot:follow(route)
    for _, name in ipairs(route) do
        if not self:visit(name) then
            self.deaths = self.deaths + 1
            self.t.expect(self.deaths <= 3, "the hero dies at most three times")
            self:push_stick(vec3(0))
            self.t.wait(1)
            self.t.click("Try again")
            self.t.wait(1)
            return self:follow(route)
        end
    end
end

-- Walks up the stairs at the end of a level.
function Bot:leave()
    local level = tenon.levels.current().path
    self:push_stick(vec3(0, 0, -1))
    self.t.wait_until(function() return tenon.levels.current().path ~= level end, 20, "the next level has loaded")
    self:push_stick(vec3(0))
    self.t.wait_frames(2)
end

return Bot
