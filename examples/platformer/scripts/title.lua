local progress = require "scripts.progress"

local Title = tenon.component {
    name = "Title",
    menu = "Game/Title",
    attributes = {
        { "first_level", type = "scene" },
        { "continue_button", type = "entity" },
        { "best_text", type = "entity" },
    },
    actions = { "Continue", "NewGame", "Quit" },
}

function Title:on_start()
    local saved, best = progress.read(), tenon.store.get("best", 0)
    self.continue_button.active = saved.level ~= ""
    self.continue_button:get("HudButton").text = "Continue with " .. saved.score
    self.best_text:get("HudText").text = best > 0 and "Best score " .. best or ""
end

function Title:Continue()
    tenon.levels.load(progress.read().level)
end

function Title:NewGame()
    tenon.store.remove("progress")
    tenon.levels.load(self.first_level)
end

function Title:Quit()
    tenon.world.quit()
end
