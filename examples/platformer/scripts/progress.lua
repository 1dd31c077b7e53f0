-- A module that gives other scripts access to the progress that Session keeps in the save data.
local progress = {}

function progress.read()
    return tenon.store.get("progress", { score = 0, level = "", taken = {} })
end

-- Returns whether this coin or enemy has already given its points, in this run of the game or an earlier one.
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
