-- What the hero carries. It fills the list in the inventory dialog, and uses the item that the player picks there.
---@class Inventory
local Inventory = tenon.component {
    name = "Inventory",
    icon = "sack-xmark",
    attributes = {
        { "items", data = "Item", list = true },
        { "gold", 0, type = "integer" },
        { "list", type = "entity" },
        { "drink_sound", type = "sound" },
    },
    actions = { "UseSelected", "SpendKey" },
}

function Inventory:on_start()
    self:listen("LanguageChanged", function() self:show() end)
    self:show()
end

function Inventory:on_update()
    if tenon.input.pressed("drink") and not tenon.world.paused() then
        self:use(self:find("potion"))
    end
end

--- Returns the position of the first item that has that use, and how many such items there are.
---@param use string
---@return integer?, integer
function Inventory:find(use)
    local first, count = nil, 0
    for position, item in ipairs(self.items) do
        if tenon.read_data(item).use == use then
            first, count = first or position, count + 1
        end
    end
    return first, count
end

---@param item tenon.Asset
function Inventory:add(item)
    local values = tenon.read_data(item)
    if values.use == "treasure" then
        self.gold = self.gold + values.gold
    else
        table.insert(self.items, item)
        local ui = tenon.service("tenon.ui")
        tenon.world.emit("Notice", { text = ui:tr("Found: {item}", { item = ui:tr(values.name) }) })
    end
    if values.use == "weapon" and values.damage > tenon.read_data(self.entity:get("Hero").weapon).damage then
        self:use(#self.items)
    end
    self:show()
end

function Inventory:SpendKey()
    table.remove(self.items, (self:find("key")))
    self:show()
end

function Inventory:UseSelected()
    self:use(self.list:get("HudList").selected + 1)
end

---@param position integer?
function Inventory:use(position)
    local hero = self.entity:get("Hero")
    local item = position and self.items[position]
    local values = item and tenon.read_data(item)
    if not values or hero:health() == 0 then
        return
    elseif values.use == "weapon" then
        hero.weapon = item
    elseif values.use == "potion" and hero:health() < 1 then
        hero:heal(values.heals)
        table.remove(self.items, position)
        tenon.audio.play(self.drink_sound, { pitch = 1.6 })
    end
    self:show()
end

function Inventory:show()
    local ui, in_hand, rows = tenon.service("tenon.ui"), self.entity:get("Hero").weapon, {}
    for position, item in ipairs(self.items) do
        local values, detail = tenon.read_data(item), ""
        if item.path == in_hand.path then
            detail = ui:tr("In hand")
        elseif values.use == "weapon" then
            detail = ui:tr("Damage {amount}", { amount = string.format("%.0f", values.damage) })
        elseif values.use == "potion" then
            detail = ui:tr("Heals {amount}", { amount = string.format("%.0f", values.heals) })
        end
        rows[position] = { text = ui:tr(values.name), detail = detail, icon = values.icon }
    end
    self.list:get("HudList").items = rows
    self.potions = select(2, self:find("potion"))
end
