-- Checkpoints and quick saves. The hero is persistent, so this lasts from the first level to the last.
local Journey = tenon.component { name = "Journey", icon = "floppy-disk", actions = { "Checkpoint", "Retry" } }

function Journey:on_start()
    local function remember(event)
        if not event.error and event.slot ~= "" then
            self.last_slot = event.slot
        end
    end
    self:listen("SaveLoaded", remember)
    self:listen("SaveWritten", function(event)
        remember(event)
        if not event.error and event.slot == "Quick save" then
            tenon.world.emit("Notice", { text = tenon.service("tenon.ui"):tr("Saved") })
        end
    end)
end

function Journey:save(slot)
    if self.entity:get("Hero"):health() > 0 then
        tenon.saves.save(slot)
    end
end

function Journey:on_update()
    if tenon.input.pressed("quick_save") then
        self:save("Quick save")
    elseif tenon.input.pressed("quick_load") and tenon.saves.has("Quick save") then
        tenon.saves.load("Quick save")
    end
end

function Journey:Checkpoint()
    self:save("Checkpoint")
end

-- Goes back to the game that was last saved or loaded.
function Journey:Retry()
    tenon.saves.load(self.last_slot or "Checkpoint")
end

-- Where the hero comes into a level.
local Entrance = tenon.component { name = "Entrance", icon = "dungeon" }

function Entrance:on_start()
    if not self.reloading then
        local hero = tenon.world.find("Hero")
        tenon.physics.teleport(hero, self.entity.world_position, self.entity.world_rotation)
        local camera = hero:get("Hero").camera:get("OrbitCamera")
        camera.yaw = self.entity.world_rotation.y
        camera:snap()
        hero:get("Journey"):Checkpoint()
    end
end
