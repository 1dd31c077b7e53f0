---@meta

---@class tenon
tenon = {}

-- ## Defining a component

---Defines a component type. Call it at the top of a file, and add callbacks and other functions to the result.
---@generic T
---@param options tenon.ComponentOptions|{ ["name"]: `T` }
---@return tenon.ScriptComponent|T|table
function tenon.component(options) end

---The options of `tenon.component`. They have the same meaning [as in C++](components.md).
---@class tenon.ComponentOptions
---@field name string The type's name, which must be one word.
---@field menu? string Its path in the Add Component menu. The default is `Scripts/` and the name.
---@field icon? string The name of a solid Font Awesome 6 icon, such as `"flag"`.
---@field runs_in_edit_mode? boolean Whether it is started and updated in edit mode too.
---@field not_saved? boolean Whether its entity is [left out of saved games](saved-games.md#leaving-things-out).
---@field formerly? string[] The type's former names.
---@field attributes? tenon.Attribute[] The values that are saved with the scene and shown in the Inspector.
---@field actions? string[] Functions that become buttons in the Inspector. `entity:call` and a `HudButton` can run them too.
---@field functions? (string|tenon.Function)[] The [functions](functions.md#functions-in-lua) that C++, call lists and timers can call.

-- ### Attributes

---One attribute, such as `{ "speed", 5, min = 0 }`.
---@class tenon.Attribute
---@field [1] string Its name.
---@field [2]? any Its default value, from which it gets its type.
---@field type? tenon.AttributeType Its type, if the default value does not give it.
---@field enum? tenon.Enum Makes it an [enum](attribute-types.md#enums-and-structs-in-lua) with those values.
---@field struct? tenon.Struct Makes it a [struct](attribute-types.md#enums-and-structs-in-lua) with those members.
---@field data? string Makes it a reference to a [data asset](data-assets.md) of that type, such as `"Weapon"`.
---@field asset? string Makes it a reference to a file of that [asset type](asset-types.md), such as `"Dialogue"`.
---@field list? boolean Makes it a list of its type.
---@field map? boolean Makes it a [map](attribute-types.md#in-lua) from strings to its type.
---@field optional? boolean Makes it an [optional](attribute-types.md#in-lua), which can be `nil`.
---@field label? string Its label in the Inspector.
---@field tooltip? string Its description, in the Inspector and in a code editor.
---@field heading? string A heading that the Inspector shows above it.
---@field min? number The minimum of its control. A number with both `min` and `max` is shown as a slider.
---@field max? number The maximum of its control.
---@field step? number The step size of its control.
---@field multiline? boolean Shows a string in a text box with several lines.
---@field translated? boolean Marks a text that players see, so that `tenon strings` [collects it](translation.md).
---@field formerly? string[] Its former names.

---The type of an attribute. `"calls"` is a [call list](wiring.md#in-lua).
---@alias tenon.AttributeType
---| "boolean"
---| "number"
---| "integer"
---| "string"
---| "vec2"
---| "vec3"
---| "vec4"
---| "color"
---| "ivec2"
---| "ivec3"
---| "entity"
---| "asset"
---| "scene"
---| "prefab"
---| "mesh"
---| "texture"
---| "material"
---| "sound"
---| "font"
---| "curve"
---| "gradient"
---| "calls"

---The values of an enum, such as `{ "idle", "walk" }`.
---@class tenon.Enum
---@field [integer] string|tenon.EnumValue Each value.
---@field name? string The enum's name. The default is made from the attribute's name.

---A value of an enum that has options.
---@class tenon.EnumValue
---@field [1] string Its name.
---@field label? string Its label in the Inspector.
---@field formerly? string[] Its former names.

---The members of a struct, such as `{ { "count", 3 }, { "delay", 0.5 } }`.
---@class tenon.Struct
---@field [integer] tenon.Attribute Each member.
---@field name? string The struct's name. The default is made from the attribute's name.

---A function with its signature, such as `{ "open_to", parameters = { { "degrees", 90 } } }`.
---@class tenon.Function
---@field [1] string Its name.
---@field parameters? tenon.Attribute[] Its parameters. Each is required, unless it is `optional`.
---@field result? tenon.AttributeType|table The type of its result, or the options of an attribute that give the type.
---@field tooltip? string Its description, in the Inspector and in a code editor.
---@field formerly? string[] Its former names.

-- ### Data types

---Defines a type of [data asset](data-assets.md). Call it at the top of a file.
---@param options tenon.DataOptions
function tenon.data(options) end

---Returns the values of a data asset, or `nil` if the reference is empty or broken.
---@param asset tenon.AssetRef?
---@return table?
function tenon.read_data(asset) end

---The options of `tenon.data`.
---@class tenon.DataOptions
---@field name string The type's name, which must be one word.
---@field attributes? tenon.Attribute[] The values that each file of this type holds.
---@field formerly? string[] The type's former names.
---@field icon? string The name of a solid Font Awesome 6 icon.

-- ## Members of self
--
-- `self` has each attribute as a field. You can add any other field. Such fields go into saved games, but not into scenes.

---What every component and system has, whether it is written in Lua or in C++.
---@class tenon.Component
---@field entity tenon.Entity The entity that it is on. A system has none. Read-only.
---@field enabled boolean Whether it is [enabled](gameplay.md#enabling-and-disabling-components).
---@field exists boolean False once it has been removed or destroyed. Read-only.
---@field reloading boolean True in the callbacks that a [hot reload](lua.md#hot-reload) runs, and whenever `restoring` is. Read-only.
---@field restoring true? True in `on_attach` and `on_start` when a [saved game](saved-games.md#starting-again-after-a-load) restores it.

---The `self` of a Lua component or system. It also has these functions.
---@class tenon.Script: tenon.Component
local self = {}

---Calls `f` once, after a delay. Returns the timer's id.
---@param seconds number
---@param f fun()
---@param timing? tenon.Timing
---@return integer
function self:after(seconds, f, timing) end

---Calls `f` repeatedly. Returns the timer's id.
---@param seconds number
---@param f fun()
---@param timing? tenon.Timing
---@return integer
function self:every(seconds, f, timing) end

---Listens for an event, and returns the listener's id. `f` gets the values sent from Lua, or the attributes of the C++
---event type with that name. If C++ listens for an event, the values that Lua sends must fit the C++ type.
---@param event string
---@param f fun(values: table)
---@return integer
function self:listen(event, f) end

---Cancels a timer, a listener, a task or a tween.
---@param id (tenon.Task|integer)?
function self:cancel(id) end

---Writes a message to the Console. So does `print`.
---@param text string
function self:log_info(text) end

---Writes a warning to the Console.
---@param text string
function self:log_warning(text) end

---Writes an error to the Console.
---@param text string
function self:log_error(text) end

---The clock of a timer or a wait. `"game"` is the default. `"real"` ignores the time scale, and keeps running while the game is paused.
---@alias tenon.Timing "game"|"real"

-- ## Callbacks
--
-- Define the ones that you need. They are the same [callbacks as in C++](components.md#callbacks). Components and
-- systems both have these:

---Called when it is attached, in edit mode or play mode.
function self:on_attach() end

---Called when play begins, when it is added during play, and after a hot reload.
function self:on_start() end

---Called after `on_start`, and whenever it is enabled.
function self:on_enable() end

---Called before `on_stop`, and whenever it is disabled.
function self:on_disable() end

---Called in each fixed step, before physics.
---@param seconds number
function self:on_fixed_update(seconds) end

---Called in each frame, after the fixed steps, with the delta time.
---@param seconds number
function self:on_update(seconds) end

---Called in each frame, after animation.
---@param seconds number
function self:on_late_update(seconds) end

---Called when play ends, or before it is detached during play.
function self:on_stop() end

---Called when it is removed, destroyed with its entity, or replaced by a hot reload.
function self:on_detach() end

---Called when the editor has changed that attribute, in edit mode.
---@param attribute string
function self:on_editor_changed(attribute) end

---A Lua component. It also has the [physics callbacks](physics.md#collision-and-trigger-events), and one for animation.
---@class tenon.ScriptComponent: tenon.Script
local Component = {}

---Called when its body collides with another one.
---@param contact tenon.Contact
function Component:on_contact_began(contact) end

---Called in each step of a contact, if the physics setting `persisted_contacts` is on.
---@param contact tenon.Contact
function Component:on_contact_persisted(contact) end

---Called when a contact that began has ended.
---@param contact tenon.Contact
function Component:on_contact_ended(contact) end

---Called when a body or a character enters a trigger.
---@param event tenon.TriggerEvent
function Component:on_trigger_entered(event) end

---Called when a body or a character leaves a trigger.
---@param event tenon.TriggerEvent
function Component:on_trigger_exited(event) end

---Called when its body comes to rest.
function Component:on_sleep() end

---Called when its sleeping body is disturbed.
function Component:on_wake() end

---Called when the entity's [Animator](animation.md) passes an animation event.
---@param event tenon.ClipEvent
function Component:on_clip_event(event) end

---A collision between two bodies.
---@class tenon.Contact
---@field other tenon.Entity? The other body.
---@field other_collider tenon.Entity? The entity that has the other collider.
---@field point vec3 Where they touch, in world space.
---@field normal vec3 The normal, pointing into this entity.
---@field speed number The closing speed along the normal.
---@field impulse number The impulse, in newton seconds.

---A body that enters or leaves a trigger.
---@class tenon.TriggerEvent
---@field trigger tenon.Entity The entity that has the trigger.
---@field visitor tenon.Entity The entity that entered or left.
---@field other tenon.Entity Whichever of the two is not this entity.

---An animation event.
---@class tenon.ClipEvent
---@field name string The event's name.
---@field clip string The clip's name.
---@field time number Seconds from the clip's start.
