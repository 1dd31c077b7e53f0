---@meta

-- ## Batch scripts

---Only [batch scripts](batch-edits.md) have these editing commands. A batch script's arguments are in the list `arg`.
---@class tenon.project
tenon.project = {}

---Returns the paths of the files whose names have that ending.
---@param ending string
---@return string[]
function tenon.project.files(ending) end

---Closes the previous file, and opens a scene or a prefab.
---@param path string
function tenon.project.open(path) end

---Closes the previous file, and starts an empty scene that replaces any scene at that path.
---@param path string
function tenon.project.create_scene(path) end

---Duplicates an entity, and returns the copy.
---@param entity tenon.Entity
---@return tenon.Entity
function tenon.project.duplicate(entity) end

---Creates a prefab, and returns the instance. Given one instance, it creates a variant.
---@param entities tenon.Entity|tenon.Entity[]
---@param path string
---@return tenon.Entity
function tenon.project.create_prefab(entities, path) end

---Applies all the overrides of an instance to its prefab.
---@param instance tenon.Entity
function tenon.project.apply(instance) end

---Reverts all the overrides of an instance.
---@param instance tenon.Entity
function tenon.project.revert(instance) end

---Makes an instance use another prefab.
---@param instance tenon.Entity
---@param prefab tenon.AssetRef
function tenon.project.switch_prefab(instance, prefab) end

---Turns an instance into ordinary entities. `completely` unpacks nested instances too.
---@param instance tenon.Entity
---@param completely? boolean
function tenon.project.unpack(instance, completely) end

---Returns the prefab, if the entity is the root of an instance.
---@param entity tenon.Entity
---@return tenon.Asset?
function tenon.project.prefab_of(entity) end
