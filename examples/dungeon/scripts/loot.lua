-- What an enemy or a chest drops. The tables are in loot/.
tenon.data {
    name = "LootTable",
    icon = "dice",
    attributes = {
        {
            "drops",
            map = true, -- A variant can then change one drop, and inherit the others.
            struct = { name = "Drop", { "item", data = "Item" }, { "chance", 1, min = 0, max = 1 } },
        },
    },
}

local Loot = tenon.component {
    name = "Loot",
    icon = "dice",
    attributes = {
        { "table", data = "LootTable" },
        { "pickup", type = "prefab" },
        { "offset", vec3(0, 0, 0), tooltip = "Where the items appear." },
    },
    actions = { "Drop" },
}

function Loot:Drop()
    local center, turn = self.entity:to_world_point(self.offset), 0
    for _, drop in pairs(tenon.read_data(self.table).drops) do
        if math.random() < drop.chance then
            turn = turn + 137
            local position = center + vec3(0.6, 0, 0):rotated(vec3(0, turn, 0))
            tenon.world.spawn(self.pickup, { position = position }):get("Pickup").item = drop.item
        end
    end
end
