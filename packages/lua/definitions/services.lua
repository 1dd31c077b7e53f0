---@meta

-- ## Services
--
-- Call these functions with a dot, as in `tenon.world.find("Door")`.

-- ### World

---The [clock, the entities and the window](gameplay.md).
---@class tenon.world
tenon.world = {}

---Returns how many seconds of game time the world has run.
---@return number
function tenon.world.time() end

---Returns how many frames the world has run.
---@return integer
function tenon.world.frame() end

---Returns the length of this frame in game time, which is what `on_update` gets.
---@return number
function tenon.world.frame_seconds() end

---Returns how many seconds the world has run, ignoring the time scale and pauses.
---@return number
function tenon.world.real_time() end

---Returns the length of this frame in real time.
---@return number
function tenon.world.real_frame_seconds() end

---Returns the speed of game time.
---@return number
function tenon.world.time_scale() end

---Sets the speed of game time, from 0 to 100.
---@param scale number
function tenon.world.set_time_scale(scale) end

---Returns whether the game is paused.
---@return boolean
function tenon.world.paused() end

---Pauses or resumes the game.
---@param paused boolean
function tenon.world.set_paused(paused) end

---Returns true in play mode, and false in edit mode.
---@return boolean
function tenon.world.playing() end

---Ends the game after this frame. In the editor it stops play.
function tenon.world.quit() end

---Returns a copy of the window's settings.
---@return tenon.Display
function tenon.world.display() end

---Changes the settings that the table names.
---@param changes tenon.Display
function tenon.world.set_display(changes) end

---Returns the first entity with that name. The search visits every entity, so keep the result.
---@param name string
---@return tenon.Entity?
function tenon.world.find(name) end

---Returns the entities that have no parent.
---@return tenon.Entity[]
function tenon.world.roots() end

---Returns the entities that have that type, including inactive ones.
---@param type tenon.TypeName
---@return tenon.Entity[]
function tenon.world.entities_with(type) end

---Sends an [event](gameplay.md#events) to all its listeners.
---@param event string
---@param values? table
function tenon.world.emit(event, values) end

---Creates an empty entity.
---@param name string
---@param options? tenon.Placement
---@return tenon.Entity
function tenon.world.create(name, options) end

---Creates an instance of a prefab. Returns `nil` if the prefab cannot be loaded.
---@param prefab tenon.AssetRef
---@param options? tenon.Placement
---@return tenon.Entity?
function tenon.world.spawn(prefab, options) end

---Creates an entity of the [kind](plugins.md#kinds-of-entity) with that name.
---@param kind tenon.KindName
---@param options? tenon.Placement
---@return tenon.Entity?
function tenon.world.instantiate(kind, options) end

---Opens a [change feed](systems.md#systems-in-lua) for those types. Returns a function that takes the changes.
---@param self tenon.Script
---@param types tenon.TypeName[]
---@return fun(): tenon.Change[]
function tenon.world.watch(self, types) end

---Makes the component supply a [generated mesh](content.md).
---@param self tenon.Component
---@param geometry tenon.Geometry
function tenon.world.set_geometry(self, geometry) end

---The name and the place of a new entity.
---@class tenon.Placement
---@field name? string Its name.
---@field parent? tenon.EntityLike Its parent.
---@field position? vec3 Its position, relative to its parent.
---@field rotation? vec3 Its rotation in degrees.
---@field scale? vec3 Its scale.

---The settings of the game's window.
---@class tenon.Display
---@field fullscreen? boolean Whether the game fills the screen.
---@field vsync? boolean Whether frames wait for the screen's refresh.
---@field width? integer The width in pixels, or 0 for the default.
---@field height? integer The height in pixels, or 0 for the default.
---@field quality? "automatic"|"low"|"medium"|"high" The rendering quality.

---An entry of a change feed.
---@class tenon.Change
---@field entity tenon.Entity The entity, which may no longer exist.
---@field moved boolean Whether its transform may have changed.
---@field edited boolean Whether a watched component, its parent or its active state may have changed.

---A generated mesh.
---@class tenon.Geometry
---@field positions? vec3[] The vertices.
---@field indices? integer[] Three vertices for each triangle, counted from 1.
---@field normals? vec3[] The normal of each vertex.
---@field uvs? vec2[] The texture coordinates of each vertex.
---@field colors? color[] The colour of each vertex.
---@field double_sided? boolean Whether the back faces are drawn too.

-- ### Input

---The [keyboard, the mouse and gamepads](input.md). A name is an action, an axis, or a control such as `"key.e"`.
---@class tenon.input
tenon.input = {}

---Returns true while the action is held.
---@param name string
---@return boolean
function tenon.input.held(name) end

---Returns true if the action was pressed since the last frame or fixed step.
---@param name string
---@return boolean
function tenon.input.pressed(name) end

---Returns true if the action was released since the last frame or fixed step.
---@param name string
---@return boolean
function tenon.input.released(name) end

---Returns the value of an axis, from -1 to 1.
---@param name string
---@return number
function tenon.input.axis(name) end

---Returns two axes as a vector whose length is at most 1.
---@param x string
---@param y string
---@return vec2
function tenon.input.direction(x, y) end

---Returns the mouse position in pixels, from the top left corner.
---@return vec2
function tenon.input.mouse_position() end

---Returns how many pixels the mouse has moved since the last frame or fixed step.
---@return vec2
function tenon.input.mouse_delta() end

---Returns how many notches the wheel has turned since the last frame or fixed step.
---@return vec2
function tenon.input.mouse_wheel() end

---Returns the size of the game's screen in pixels.
---@return vec2
function tenon.input.screen_size() end

---Returns whether the cursor is locked.
---@return boolean
function tenon.input.cursor_locked() end

---Hides the cursor and keeps it in the window, or releases it.
---@param locked boolean
function tenon.input.set_cursor_locked(locked) end

---Returns whether text input is on.
---@return boolean
function tenon.input.text_input() end

---Turns text input on or off. Turn it on while the player types, for example a name.
---@param on boolean
function tenon.input.set_text_input(on) end

---Returns the text that was typed since the last frame or fixed step, while text input was on.
---@return string
function tenon.input.typed_text() end

---Returns the unfinished text of an input method.
---@return string
function tenon.input.composition() end

---Puts text on the system's clipboard.
---@param text string
function tenon.input.copy_text(text) end

---Returns the names of the project's actions and axes.
---@return string[]
function tenon.input.actions() end

---Returns whether that gamepad, counted from 0, is connected. Without a number, any gamepad counts.
---@param number? integer
---@return boolean
function tenon.input.gamepad_connected(number) end

---Returns a control that was just pressed, for a "Press a key" prompt.
---@return string?
function tenon.input.pressed_control() end

---Returns the controls that are bound to an action or an axis.
---@param name string
---@return string[]
function tenon.input.bindings(name) end

---Replaces those controls, and saves the player's choice. Returns false if a name is unknown.
---@param name string
---@param controls string[]
---@return boolean
function tenon.input.rebind(name, controls) end

---Restores the bindings from the project's settings.
function tenon.input.reset_bindings() end

-- ### Physics

---[Forces, velocities and queries](physics.md).
---@class tenon.physics
tenon.physics = {}

-- ### Camera

---The [active camera](gameplay.md#positions-and-directions).
---@class tenon.camera
tenon.camera = {}

---Returns the `Camera` from which the game is rendered.
---@return Camera?
function tenon.camera.current() end

---Converts a point in world space to pixels. Returns `nil` for a point behind the camera.
---@param point vec3
---@return vec2?
function tenon.camera.to_screen(point) end

---Returns the ray through a pixel, in world space.
---@param pixel vec2
---@return { origin: vec3, direction: vec3 }
function tenon.camera.ray_through(pixel) end

-- ### Audio

---[Sounds and their volume](audio.md).
---@class tenon.audio
tenon.audio = {}

-- ### Animation

---[Animation clips and morph targets](animation.md).
---@class tenon.animation
tenon.animation = {}

-- ### HUD

---[Where the HUD's elements are, and which has the focus](hud.md).
---@class tenon.hud
tenon.hud = {}

-- ### Levels

---[Loading and changing levels](levels.md).
---@class tenon.levels
tenon.levels = {}

---Loads a scene in the background. It replaces the loaded scenes, unless the mode is `"beside"`.
---@param scene tenon.AssetRef
---@param mode? "replace"|"beside"
function tenon.levels.load(scene, mode) end

---Destroys the scene that was loaded from that file.
---@param scene tenon.AssetRef
function tenon.levels.unload(scene) end

---Returns true while a level is loading.
---@return boolean
function tenon.levels.loading() end

---Returns the progress of the next level to finish loading, from 0 to 1.
---@return number
function tenon.levels.progress() end

---Returns the first loaded scene that has a file. To restart the level, pass it to `load`.
---@return tenon.Asset?
function tenon.levels.current() end

-- ### Save data

---The game's [save data](save-data.md).
---@class tenon.store
tenon.store = {}

---Returns the stored value, or else the fallback. A stored vector is returned as a vector if the fallback has a vector
---in that place, and otherwise as a list. A stored entity is returned while its scene is loaded.
---@generic T
---@param key string
---@param fallback? T
---@return T
function tenon.store.get(key, fallback) end

---Stores a number, a string, a boolean, a vector, an entity, or a table of those. `nil` removes the key.
---@param key string
---@param value any
function tenon.store.set(key, value) end

---Returns whether a value is stored under that key.
---@param key string
---@return boolean
function tenon.store.has(key) end

---Returns all the keys.
---@return string[]
function tenon.store.keys() end

---Removes a key and its value.
---@param key string
function tenon.store.remove(key) end

---Writes the save data to disk now. Returns false if that fails.
---@return boolean
function tenon.store.save() end

-- ### Saved games

---[Saving and restoring the whole world](saved-games.md). Both happen at the end of the frame.
---@class tenon.saves
tenon.saves = {}

---Saves the world in a slot. `fields` is any value that the store takes. Returns false if the name is not valid.
---@param slot string
---@param fields? any
---@return boolean
function tenon.saves.save(slot, fields) end

---Replaces the world with the saved one. Returns false if the slot is empty or its file cannot be read.
---@param slot string
---@return boolean
function tenon.saves.load(slot) end

---Deletes a saved game. Returns false if there is none.
---@param slot string
---@return boolean
function tenon.saves.remove(slot) end

---Returns whether the slot holds a saved game, or is about to.
---@param slot string
---@return boolean
function tenon.saves.has(slot) end

---Returns the saved games that have been written, newest first.
---@return tenon.SaveSlot[]
function tenon.saves.slots() end

---Returns the `fields` that were passed to `save`, or else the fallback, as `tenon.store.get` does.
---@generic T
---@param slot string
---@param fallback? T
---@return T
function tenon.saves.fields(slot, fallback) end

---Returns true from a call of `save` until its `SaveWritten` event.
---@return boolean
function tenon.saves.saving() end

---What a menu shows of a saved game.
---@class tenon.SaveSlot
---@field name string The name of the slot.
---@field time integer When it was saved, in seconds since 1970.
---@field date string The same moment in local time, such as `"2026-03-14 09:26"`.
---@field play_time number What `tenon.world.time()` was.
---@field thumbnail tenon.Asset The game's view without the HUD. A `HudImage` can show it.
---@field problem string? Set if the file cannot be read.

-- ### Debug drawing

---[Lines in world space](gameplay.md#debug-drawing). Each shape stays for `seconds`, and at least for this frame.
---@class tenon.debug
tenon.debug = {}

---Draws a line.
---@param from vec3
---@param to vec3
---@param color? color
---@param seconds? number
function tenon.debug.line(from, to, color, seconds) end

---Draws an axis-aligned box.
---@param center vec3
---@param size vec3
---@param color? color
---@param seconds? number
function tenon.debug.box(center, size, color, seconds) end

---Draws a sphere.
---@param center vec3
---@param radius number
---@param color? color
---@param seconds? number
function tenon.debug.sphere(center, radius, color, seconds) end

-- ### Content

---[Reading meshes, pixels and bytes](content.md). Indices count from 1.
---@class tenon.content
tenon.content = {}

---Returns the contents of a file.
---@param asset tenon.AssetRef
---@return string
function tenon.content.bytes(asset) end

---Returns the size of an image in pixels.
---@param texture tenon.AssetRef
---@return vec2
function tenon.content.image_size(texture) end

---Returns the colour of a pixel. Pixels count from 0.
---@param texture tenon.AssetRef
---@param x integer
---@param y integer
---@return color
function tenon.content.pixel(texture, x, y) end

---Returns a model's meshes, at rest and in the model's space.
---@param model tenon.AssetRef
---@return tenon.Mesh[]
function tenon.content.meshes(model) end

---Returns a model's nodes.
---@param model tenon.AssetRef
---@return tenon.Node[]
function tenon.content.nodes(model) end

---Returns the triangles of the colliders in a box, in world space.
---@param center vec3
---@param size vec3
---@return tenon.ColliderMesh[]
function tenon.content.collider_meshes(center, size) end

---Poses the nodes of the entity's model, by name. `nil` clears the pose.
---@param entity tenon.EntityLike
---@param poses? table<string, tenon.NodePose>
function tenon.content.set_pose(entity, poses) end

---A mesh of a model.
---@class tenon.Mesh
---@field positions vec3[] The vertices.
---@field indices integer[] Three vertices for each triangle.
---@field material string The name of its material.

---A node of a model, at rest.
---@class tenon.Node
---@field name string Its name.
---@field parent integer? The index of its parent in the list.
---@field position vec3 Its position, relative to its parent.
---@field rotation vec3 Its rotation in degrees.
---@field scale vec3 Its scale.

---The pose of a node, relative to its parent. A part that is left out stays at rest.
---@class tenon.NodePose
---@field position? vec3 Its position.
---@field rotation? vec3 Its rotation in degrees.
---@field scale? vec3 Its scale.

---The triangles of a collider.
---@class tenon.ColliderMesh
---@field entity tenon.Entity The body that the collider belongs to.
---@field collider tenon.Entity The entity that has the collider.
---@field is_static boolean Whether the body is static.
---@field positions vec3[] The vertices.
---@field indices integer[] Three vertices for each triangle.

---Marks parts of a script for the [profiler](profiler.md#marking-your-own-code).
tenon.profiler = {}

---A zone that has begun. It has no members.
---@class tenon.ProfileZone

---Times the rest of the block: `local _ <close> = tenon.profiler.zone("Find a target")`.
---@param name string
---@return tenon.ProfileZone
function tenon.profiler.zone(name) end

---Records a number for this frame. A later call replaces it.
---@param name string
---@param value number
function tenon.profiler.counter(name, value) end
