---@meta

-- ## Entities
--
-- A `TypeName` is the name of a component, of a kind, or of a C++ base class of one. A component has its attributes as
-- fields, and its actions and [functions](functions.md) as methods: `entity:get("Door"):open_to(45)`.
-- [Built-in components](built-in-components.md) lists the attributes of Tenon's own types.

---An object in a scene.
---@class tenon.Entity
---@field name string Its name.
---@field active boolean Whether it is active itself. An inactive ancestor does not change this.
---@field parent tenon.Entity? Its parent, or `nil` for a root.
---@field position vec3 Its position, relative to its parent.
---@field rotation vec3 Its rotation in degrees, relative to its parent.
---@field scale vec3 Its scale, relative to its parent.
---@field world_position vec3 Its position in world space.
---@field world_rotation vec3 Its rotation in degrees, in world space.
---@field forward vec3 The direction of its -Z axis in world space. Read-only.
---@field right vec3 The direction of its X axis in world space. Read-only.
---@field up vec3 The direction of its Y axis in world space. Read-only.
---@field id string Its id. Read-only.
---@field kind string The name of its kind, or an empty string. Read-only.
---@field prefab tenon.Asset? The prefab that it came from, whether it was placed or spawned. Read-only.
---@field exists boolean False once it has been destroyed. Read-only.
---@field active_in_hierarchy boolean Whether it and all its ancestors are active. Read-only.
local entity = {}

---Returns its component of that type, or `nil`.
---@generic T: tenon.Component
---@param type tenon.TypeName|`T`
---@return T?
function entity:get(type) end

---Returns all its components that are of that type or derive from it.
---@generic T: tenon.Component
---@param type tenon.TypeName|`T`
---@return T[]
function entity:get_all(type) end

---Returns the component of that type on the entity or on its nearest ancestor that has one.
---@generic T: tenon.Component
---@param type tenon.TypeName|`T`
---@return T?
function entity:get_in_parents(type) end

---Returns the component of that type on the entity or on its first descendant that has one.
---@generic T: tenon.Component
---@param type tenon.TypeName|`T`
---@return T?
function entity:get_in_children(type) end

---Returns whether it has a component of that type.
---@param type tenon.TypeName
---@return boolean
function entity:has(type) end

---Returns the entities that have that type, among the entity and its descendants.
---@param type tenon.TypeName
---@return tenon.Entity[]
function entity:entities_with(type) end

---Adds the component if the entity does not have it, and sets the attributes in `values`, such as `{ mass = 2 }`.
---@generic T: tenon.Component
---@param type tenon.TypeName|`T`
---@param values? table
---@return T?
function entity:add(type, values) end

---Removes its component of that type.
---@param type tenon.TypeName
function entity:remove(type) end

---Returns its first descendant with that name.
---@param name string
---@return tenon.Entity?
function entity:find(name) end

---Returns its children.
---@return tenon.Entity[]
function entity:children() end

---Destroys it now, with its descendants.
function entity:destroy() end

---Destroys it after a delay.
---@param seconds number
function entity:destroy_after(seconds) end

---Sends an [event](gameplay.md#events) to the entity: `entity:send("Damage", { amount = 2 })`.
---@param event string
---@param values? table
function entity:send(event, values) end

---Runs an action, such as `"Door.Open"`. If that fails, it logs an error and returns false.
---@param action string
---@return boolean
function entity:call(action) end

---Moves it along its parent's axes.
---@param offset vec3
function entity:translate(offset) end

---Turns it about its own axes.
---@param degrees vec3
function entity:rotate(degrees) end

---Turns it to face a point in world space. `up` is the Y axis by default.
---@param point vec3
---@param up? vec3
function entity:look_at(point, up) end

---Converts a point from the entity's space to world space.
---@param point vec3
---@return vec3
function entity:to_world_point(point) end

---Converts a point from world space to the entity's space.
---@param point vec3
---@return vec3
function entity:to_local_point(point) end

---Converts a direction from the entity's space to world space.
---@param direction vec3
---@return vec3
function entity:to_world_direction(direction) end

---Converts a direction from world space to the entity's space.
---@param direction vec3
---@return vec3
function entity:to_local_direction(direction) end

---Where a function takes an entity, a component stands for its entity.
---@alias tenon.EntityLike tenon.Entity|tenon.Component
