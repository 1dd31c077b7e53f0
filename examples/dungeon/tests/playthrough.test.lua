local Bot = require "tools.bot"

tenon.test("a bot wins the crown", { timeout = 400 }, function(t)
    local bot = Bot.new(t)
    t.click("Play")
    t.wait_until(function() return tenon.world.find("Hero") end, 10, "the cellars have loaded")

    bot:follow { "First Plate", "Chest", "Plate", "Key", "Second Chest", "Shrine", "Last Gate" }
    bot:leave()
    bot:follow { "West Shrine", "Chest", "Plate", "Key", "Second Chest", "Shrine", "Last Gate" }
    bot:leave()
    bot:follow { "Chest", "Shrine", "Crown" }

    t.expect(t.find("Victory"):get("HudDialog").open, "the game is won")
    print(string.format("Won after %.0f seconds and %d deaths.", tenon.world.real_time(), bot.deaths))
end)
