-- Keeps the HUD up to date: the health bar, the purse, and the notices at the top.
local Status = tenon.component {
    name = "Status",
    icon = "heart",
    attributes = {
        { "hero", type = "entity" },
        { "health_bar", type = "entity" },
        { "purse", type = "entity" },
        { "notice", type = "entity" },
    },
}

function Status:on_start()
    self:listen("Notice", function(notice)
        self.notice:get("HudLabel"):set_argument("text", notice.text)
        self.notice_left = 2 + #notice.text / 16
    end)
end

function Status:on_update(seconds)
    local bar, inventory = self.health_bar:get("HudBar"), self.hero:get("Inventory")
    bar.value = tenon.move_towards(bar.value, self.hero:get("Hero"):health(), 1.5 * seconds)

    local purse = self.purse:get("HudLabel")
    purse:set_argument("gold", tostring(inventory.gold))
    purse:set_argument("potions", tostring(inventory.potions or 0))

    self.notice_left = math.max((self.notice_left or 0) - seconds, 0)
    self.notice:get("HudGroup").opacity = math.min(self.notice_left, 1)
end

-- Shows a notice when the hero walks into its trigger.
local Sign = tenon.component {
    name = "Sign",
    icon = "sign-hanging",
    attributes = { { "text", "", multiline = true, translated = true } },
}

function Sign:on_trigger_entered(event)
    if event.visitor:has("Hero") then
        tenon.world.emit("Notice", { text = tenon.service("tenon.ui"):tr(self.text) })
    end
end
