---@meta

-- ## Systems
--
-- A [system](systems.md#systems-in-lua) runs once in each world, and is on no entity. The tables `tenon.physics`,
-- `tenon.audio` and `tenon.animation` hold the [functions](functions.md) of the built-in systems.

---Defines a system. Call it at the top of a file, and add callbacks and other functions to the result.
---@generic T
---@param options tenon.SystemOptions|{ ["name"]: system.`T` }
---@return tenon.ScriptSystem|T|table
function tenon.system(options) end

---Returns the system with that name, such as `"Weather"`. It is an error if there is none.
---@generic T: tenon.Component
---@param name tenon.SystemName|system.`T`
---@return T
function tenon.service(name) end

---Adds a line to the statistics overlay. It works only in `on_statistics`.
---@param name string
---@param value number|string
function tenon.statistic(name, value) end

---The options of `tenon.system`.
---@class tenon.SystemOptions
---@field name string The system's name, which must be one word.
---@field attributes? tenon.Attribute[] Its project settings.
---@field functions? (string|tenon.Function)[] The [functions](functions.md#functions-in-lua) that C++, call lists and timers can call.
---@field before? string[] The systems before which it runs, such as `"tenon.physics"`.
---@field after? string[] The systems after which it runs.
---@field before_components? boolean Whether its updates run before those of the components.
---@field runs_in_edit_mode? boolean Whether it is started and updated in edit mode too.
---@field not_saved? boolean Whether it is [left out of saved games](saved-games.md#leaving-things-out), and keeps running through a load.
---@field draws_in_edit_mode? boolean Whether it gets `on_draw` in edit mode too.

---A Lua system. It has the [common callbacks](#callbacks), and these [phases of a frame](systems.md#callbacks).
---@class tenon.ScriptSystem: tenon.Script
local System = {}

---Called first in each frame.
---@param seconds number
function System:on_begin_frame(seconds) end

---Called in each fixed step, before `on_fixed_update`.
---@param seconds number
function System:on_begin_step(seconds) end

---Called in each fixed step, after `on_fixed_update`. Physics steps in this phase.
---@param seconds number
function System:on_simulate(seconds) end

---Called in each frame, between `on_update` and `on_late_update`.
---@param seconds number
function System:on_animate(seconds) end

---Called last in each frame.
---@param seconds number
function System:on_end_frame(seconds) end

---Called for each picture of the game. Draw with `tenon.canvas` here.
function System:on_draw() end

---Called while the statistics overlay is shown. Call `tenon.statistic` here.
function System:on_statistics() end

-- ### Drawing over the game

---[Drawing from code](drawing.md), in pixels. These functions work only in the `on_draw` of a system.
---@class tenon.canvas
tenon.canvas = {}

---Returns the size of the screen.
---@return vec2
function tenon.canvas.size() end

---Converts a point in world space to pixels. Returns `nil` for a point behind the camera.
---@param point vec3
---@return vec2?
function tenon.canvas.to_screen(point) end

---Draws a rectangle, given its top left corner.
---@param corner vec2
---@param size vec2
---@param options? tenon.RectangleOptions
function tenon.canvas.rectangle(corner, size, options) end

---Draws a line.
---@param from vec2
---@param to vec2
---@param options? tenon.LineOptions
function tenon.canvas.line(from, to, options) end

---Draws text in a rectangle. Lines wrap at the rectangle's width.
---@param text string
---@param corner vec2
---@param size vec2
---@param options? tenon.TextOptions
function tenon.canvas.text(text, corner, size, options) end

---The options of `tenon.canvas.rectangle`.
---@class tenon.RectangleOptions
---@field color? color Its colour. The default is white.
---@field corner_radius? number The radius of its corners.
---@field texture? tenon.AssetRef An image to fill it with.

---The options of `tenon.canvas.line`.
---@class tenon.LineOptions
---@field color? color Its colour. The default is white.
---@field width? number Its width. The default is 2.

---The options of `tenon.canvas.text`.
---@class tenon.TextOptions
---@field font? tenon.AssetRef The font. The default is the built-in one.
---@field size? number The font size. The default is 16.
---@field color? color Its colour. The default is white.
---@field alignment? vec2 Its place in the rectangle, from (0, 0) at the top left to (1, 1). The default is the centre.
---@field shadow? boolean Whether it has a drop shadow.
