-- What Session keeps in the store, for the scripts that require this.
local progress = {}

function progress.read()
    return tenon.store.get("progress", { score = 0, level = "", taken = {} })
end

-- Whether that coin or enemy has scored already, in this run or an earlier one.
function progress.has_taken(entity)
    for _, id in ipairs(progress.read().taken) do
        if id == entity.id then
            return true
        end
    end
    return false
end

function progress.take(entity, points)
    tenon.world.emit("Scored", { points = points, source = entity.id })
    entity:destroy()
end

return progress
