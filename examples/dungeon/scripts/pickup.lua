-- An item that floats above the floor until the hero walks into it.
local Pickup = tenon.component {
    name = "Pickup",
    icon = "gem",
    runs_in_edit_mode = true,
    attributes = {
        { "item", data = "Item" },
        { "sound", type = "sound" },
        { "on_collected", type = "calls" },
    },
}

function Pickup:on_update(seconds)
    local model = self.entity:find("Model")
    if self.item and self.item.path ~= self.shown then
        self.shown = self.item.path
        model:get("MeshRenderer").mesh = tenon.read_data(self.item).model
    end
    if tenon.world.playing() then
        model:rotate(vec3(0, 110 * seconds, 0))
        model.position = vec3(0, 0.8 + 0.1 * math.sin(3 * tenon.world.time()), 0)
    end
end

function Pickup:on_trigger_entered(event)
    local inventory = event.visitor:get("Inventory")
    if inventory then
        inventory:add(self.item)
        tenon.audio.play(self.sound, { volume = 0.6 })
        self.on_collected:invoke(event.visitor)
        self.entity:destroy()
    end
end
