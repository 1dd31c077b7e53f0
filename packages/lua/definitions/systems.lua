---@meta

-- ## Systems
--
-- A [system](systems.md#systems-in-lua) runs once in each world, and is on no entity. The tables `tenon.physics`,
-- `tenon.audio`, `tenon.animation` and `tenon.hud` hold the [functions](functions.md) of the built-in systems.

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
---@field draws_in_edit_mode? boolean Whether it gets `on_draw` and `on_render` in edit mode too.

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

---Called for each picture of the game, and of the Scene view. Draw with `tenon.render` here.
function System:on_render() end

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

-- ### Drawing in the scene

---[Drawing in the 3D scene](drawing.md#drawing-in-the-scene), for one picture. These functions work only in the `on_render` of a system.
---@class tenon.render
tenon.render = {}

---Returns the time that shaders see. In edit mode, it is the editor's clock for previews.
---@return number
function tenon.render.time() end

---Draws a built-in shape or a model.
---@param mesh tenon.Primitive|tenon.AssetRef
---@param position vec3
---@param options? tenon.MeshDrawOptions
function tenon.render.mesh(mesh, position, options) end

---Draws a quad at each position, with one draw call.
---@param positions vec3[]
---@param options? tenon.QuadDrawOptions
function tenon.render.quads(positions, options) end

---Draws a line that faces the camera.
---@param points vec3[]
---@param options? tenon.LineDrawOptions
function tenon.render.line(points, options) end

---Draws text.
---@param text string
---@param position vec3
---@param options? tenon.TextDrawOptions
function tenon.render.text(text, position, options) end

---The value of a [shader's parameter](shaders.md#setting-parameters-from-code).
---@alias tenon.ShaderValue number|boolean|vec2|vec3|vec4|color|tenon.AssetRef

---Which way a quad or a text faces.
---@alias tenon.QuadFacing "camera"|"upright"|"direction"|"stretched"|"tumbling"|"ribbon"|"horizontal"

---The options that all functions of `tenon.render` take.
---@class tenon.DrawOptions
---@field material? tenon.AssetRef Without one, a model has its own materials, and anything else is unlit and transparent.
---@field texture? tenon.AssetRef Replaces the base colour map.
---@field color? color The tint. The default is white.
---@field parameters? table<string, tenon.ShaderValue> These take precedence over the material's parameters.
---@field layer? string The [render layer](cameras.md#render-layers), such as `"layer_1"`.
---@field cast_shadows? boolean The default is false.

---The options of `tenon.render.mesh`.
---@class tenon.MeshDrawOptions: tenon.DrawOptions
---@field rotation? vec3 In degrees.
---@field scale? vec3 The default is 1 on each axis.

---The options of `tenon.render.quads`.
---@class tenon.QuadDrawOptions: tenon.DrawOptions
---@field size? vec2 In metres. The default is 1 by 1.
---@field facing? tenon.QuadFacing The default is `"camera"`.
---@field direction? vec3 For the facings `"direction"` and `"stretched"`.

---The options of `tenon.render.line`.
---@class tenon.LineDrawOptions: tenon.DrawOptions
---@field width? number In metres. The default is 0.1.
---@field closed? boolean Joins the last point to the first.

---The options of `tenon.render.text`.
---@class tenon.TextDrawOptions: tenon.MeshDrawOptions
---@field font? tenon.AssetRef The default is the built-in font.
---@field size? number The font size in metres. The default is 0.5.
---@field alignment? vec2 The point of the text that is at the position. (0, 0) is its top left corner.
---@field facing? tenon.QuadFacing The default is `"camera"`. With `"direction"`, the text follows `rotation`.
