local Bot = require "tools.bot"

local function load_quick_save(t)
    t.tap("quick_load")
    t.wait_frames(2)
    return t.find("Hero")
end

tenon.test("a save from before a level change brings that level back", { scene = "scenes/cellars.scene" }, function(t)
    local bot = Bot.new(t)
    bot:visit("First Plate")
    tenon.physics.teleport(t.find("Hero"), vec3(2, 0, -12))
    t.wait_until(function() return t.find("Hero"):get("Hero"):health() < 1 end, 10, "a skeleton has hit the hero")
    t.tap("quick_save")
    local position, health = t.find("Hero").world_position, t.find("Hero"):get("Hero"):health()

    t.find("Hero"):get("Inventory"):add { path = "items/axe.data" }
    tenon.physics.teleport(t.find("Hero"), t.find("Way Out").world_position)
    t.wait_until(function() return tenon.levels.current().path == "scenes/forge.scene" end, 5, "the forge has loaded")
    t.expect_equal(t.find("Hero"):get("Hero").weapon.path, "items/axe.data", "the weapon in the forge")

    local hero = load_quick_save(t)
    t.expect_equal(tenon.levels.current().path, "scenes/cellars.scene", "the level")
    t.expect_equal(#tenon.world.entities_with("Hero"), 1, "the number of heroes")
    t.expect_near(hero.world_position, position, 0.3, "the hero's position")
    t.expect_near(hero:get("Hero"):health(), health, 0.1, "the hero's health")
    t.expect_equal(hero:get("Hero").weapon.path, "items/sword.data", "the weapon")
    t.expect(t.find("First Gate"):find("Bars"):get("TweenMover"):is_open(), "the first gate is still open")

    hero:get("Hero"):kill()
    t.wait(0.2)
    t.click("Try again")
    t.wait_frames(2)
    t.expect_equal(tenon.levels.current().path, "scenes/cellars.scene", "the level after a death")
end)

tenon.test("a fallen enemy lies on the floor, also after a load", { scene = "scenes/throne.scene" }, function(t)
    for _, kind in ipairs { "Skeleton", "Cultist", "Brute" } do
        t.find(kind):get("Enemy"):hurt(1000)
    end
    t.wait(3)
    t.tap("quick_save")
    load_quick_save(t)
    for _, kind in ipairs { "Skeleton", "Cultist", "Brute" } do
        local head = tenon.animation.bone_position(t.find(kind):find("Body"), "head")
        t.expect_near(head.y, 0.4, 0.4, "the height of the " .. kind .. "'s head")
    end
end)

tenon.test("a roll moves the hero by root motion", { scene = "scenes/cellars.scene" }, function(t)
    t.wait(0.5)
    local start = t.find("Hero").world_position
    t.tap("roll")
    t.wait(1)
    t.expect_near(t.find("Hero").world_position - start, vec3(0, 0, -4), 0.4, "the way")
end)

tenon.test("a roll into lava kills, and the hero tries again", { scene = "scenes/forge.scene" }, function(t)
    t.wait(0.5)
    tenon.physics.teleport(t.find("Hero"), vec3(1, 0, -18))
    t.set("move_x", -1)
    t.tap("roll")
    t.release("move_x")
    t.wait(1.5)
    t.find("Hero"):get("Journey"):Checkpoint() -- As if the body had fallen into a shrine.
    t.click("Try again")
    t.wait_frames(3)
    t.expect_equal(t.find("Hero"):get("Hero"):health(), 1, "the hero's health")
    t.expect_near(t.find("Hero").world_position, t.find("Entrance").world_position, 0.2, "the hero's position")
    t.expect(tenon.input.cursor_locked(), "the mouse turns the camera again")
end)

tenon.test("spikes and pendulums hurt", { scene = "scenes/forge.scene" }, function(t)
    local hero = t.find("Hero"):get("Hero")
    for _, trap in ipairs { "Spike Trap", "Pendulum Trap" } do
        hero:heal(100)
        tenon.physics.teleport(hero, t.find(trap).world_position)
        t.wait_until(function() return hero:health() < 1 end, 4, "the " .. trap .. " has hurt the hero")
        t.expect_near(hero:health(), 0.85, 0.001, "the hero's health")
    end
end)

tenon.test("the inventory speaks German, and uses a potion", { scene = "scenes/cellars.scene" }, function(t)
    tenon.service("tenon.ui"):set_language("de")
    t.find("Hero"):get("Hero"):hurt(50)
    t.tap("inventory")
    t.wait_frames(2)
    t.expect_equal(t.find("Items"):get("HudList").items[2].text, "Heiltrank", "the second row")
    t.tap("key.down")
    t.tap("key.enter")
    t.expect_near(t.find("Hero"):get("Hero"):health(), 0.9, 0.001, "the hero's health")
    t.expect_equal(#t.find("Items"):get("HudList").items, 1, "the number of rows")
end)

tenon.test("the main menu starts a new game after a win", { scene = "scenes/throne.scene" }, function(t)
    t.find("Hero"):get("Inventory").gold = 100
    t.find("Victory"):get("HudDialog"):show()
    t.wait_frames(2)
    t.click("Main menu")
    t.wait_frames(3)
    t.click("Play")
    t.wait(0.5)
    t.expect_equal(t.find("Hero"):get("Inventory").gold, 0, "the gold")
    t.expect(not tenon.world.paused(), "the game runs")
end)
