---@meta

-- ## Tasks
--
-- A [task](tasks.md) is a function that can wait in the middle. It ends with its component or system.

---Runs a function as a task, up to its first wait, and passes it any further arguments. Given a tween, it starts that.
---@param self tenon.Script
---@param work function|tenon.Tween
---@param ... any
---@return tenon.Task
function tenon.start(self, work, ...) end

---A task or a tween that has been started.
---@class tenon.Task

---Cancels a task, a tween, a timer or a listener. It does the same as `self:cancel`.
---@param self tenon.Script
---@param id (tenon.Task|integer)?
function tenon.cancel(self, id) end

---Returns true until that task, tween, timer or listener has ended.
---@param self tenon.Script
---@param id (tenon.Task|integer)?
---@return boolean
function tenon.is_running(self, id) end

-- Only a task can call these functions:

---Waits for that many seconds. Given a tween, it runs the tween and waits for its end. Given a task, it waits for that.
---@param seconds number|tenon.Tween|tenon.Task
---@param timing? tenon.Timing
function tenon.wait(seconds, timing) end

---Waits for that many frames. The default is 1.
---@param count? integer
---@param timing? tenon.Timing
function tenon.wait_frames(count, timing) end

---Waits for the next fixed step.
function tenon.wait_fixed_step() end

---Waits until `condition` returns true. It is called immediately, and then once in each frame.
---@param condition fun(): any
---@param timing? tenon.Timing
function tenon.wait_until(condition, timing) end

---Waits for an event for which `filter` returns true, and returns the event's values.
---@param event string
---@param filter? fun(values: table): any
---@return table
function tenon.wait_for(event, filter) end

---Waits until the current clip of the entity's Animator reaches its end, or is stopped or replaced.
---@param entity tenon.EntityLike
function tenon.wait_for_clip(entity) end

---Waits until no level is loading.
function tenon.wait_for_level() end

---Runs several things at the same time, and waits until all of them have ended. It also accepts one list.
---@param ... tenon.Work|tenon.Work[]
function tenon.wait_all(...) end

---Runs several things at the same time, waits until one has ended, and returns its position, counted from 1. The others
---are cancelled, except tasks that were already running. If an event ended the wait, its values are the second result.
---It also accepts one list.
---@param ... tenon.Work|tenon.Work[]
---@return integer
---@return table?
function tenon.wait_any(...) end

---A function to run as a task, a tween, a task that is running, a number of seconds, or an event's name.
---@alias tenon.Work function|tenon.Tween|tenon.Task|number|string

-- ## Named timers
--
-- A [named timer](gameplay.md#named-timers) calls a function of its type by name, so it keeps running through a hot
-- reload.

---Starts or restarts a timer. Further arguments go to the function, which must then be listed under `functions`.
---@param self tenon.Script
---@param name string
---@param seconds number
---@param options? tenon.TimerOptions
---@param ... any
function tenon.start_timer(self, name, seconds, options, ...) end

---Stops the timer, if it is running.
---@param self tenon.Script
---@param name string
function tenon.stop_timer(self, name) end

---Returns the seconds until the timer is due, or `nil` if it is not running.
---@param self tenon.Script
---@param name string
---@return number?
function tenon.timer_seconds_left(self, name) end

---The options of `tenon.start_timer`.
---@class tenon.TimerOptions
---@field call? string The function to call. The default is the timer's name.
---@field repeats? boolean Whether the timer starts again each time that it is due.
---@field timing? tenon.Timing The clock that it uses.

-- ## Tweens
--
-- A [tween](tweens.md) only describes a change. Pass it to `tenon.start` or `tenon.wait` to run it. An `Ease` is the
-- name of an [easing](tweens.md#easing), such as `"out_cubic"`.

---Returns a tween of an entity's transform, of a component's attribute, or of a table's field. The name can select a
---part, as in `"position.y"`.
---@param target tenon.EntityLike|table
---@param name string
---@param to number|tenon.Vector
---@param seconds number
---@param easing? tenon.Ease|tenon.Curve
---@return tenon.Tween
---@nodiscard
function tenon.tween(target, name, to, seconds, easing) end

---Returns a tween that passes each value to a function.
---@param from number|tenon.Vector
---@param to number|tenon.Vector
---@param seconds number
---@param set fun(value: any)
---@param easing? tenon.Ease|tenon.Curve
---@return tenon.Tween
---@nodiscard
function tenon.tween_with(from, to, seconds, set, easing) end

---One change, or several that are combined. Each function returns a changed copy.
---@class tenon.Tween
local tween = {}

---Starts the change from that value, instead of from the current one.
---@param value number|tenon.Vector
---@return tenon.Tween
---@nodiscard
function tween:from(value) end

---Makes the end value an offset from the start value.
---@return tenon.Tween
---@nodiscard
function tween:relative() end

---Runs `next` after this tween.
---@param next tenon.Tween
---@return tenon.Tween
---@nodiscard
function tween:and_then(next) end

---Runs `other` at the same time as this tween.
---@param other tenon.Tween
---@return tenon.Tween
---@nodiscard
function tween:with(other) end

---Adds a pause before this tween.
---@param seconds number
---@return tenon.Tween
---@nodiscard
function tween:delay(seconds) end

---Adds a pause after this tween.
---@param seconds number
---@return tenon.Tween
---@nodiscard
function tween:then_wait(seconds) end

---Runs the tween `count` times. Without a count, it never ends.
---@param count? integer
---@return tenon.Tween
---@nodiscard
function tween:loop(count) end

---Runs the tween forwards and then backwards, `count` times. Without a count, it never ends.
---@param count? integer
---@return tenon.Tween
---@nodiscard
function tween:ping_pong(count) end

---Makes the tween ignore pauses and the time scale.
---@return tenon.Tween
---@nodiscard
function tween:real_time() end

---Advances the tween in fixed steps instead of in frames. Use this to move a kinematic body.
---@return tenon.Tween
---@nodiscard
function tween:in_fixed_steps() end

-- ## Smoothing and noise

---Returns `current` moved towards `target` by at most `max_distance`, without passing it.
---@generic T: number|tenon.Vector
---@param current T
---@param target T
---@param max_distance number
---@return T
---@nodiscard
function tenon.move_towards(current, target, max_distance) end

---[Follows a moving target](tweens.md#following-a-moving-target) with a damped spring. Returns the new value and the
---new velocity. Keep the velocity for the next call, and pass `nil` the first time.
---@generic T: number|tenon.Vector
---@param current T
---@param target T
---@param velocity number|tenon.Vector|nil
---@param smooth_seconds number
---@param seconds number
---@param max_speed? number
---@return T
---@return T
---@nodiscard
function tenon.smooth_damp(current, target, velocity, smooth_seconds, seconds, max_speed) end

---Returns how far a change with that easing has come at a time from 0 to 1.
---@param ease tenon.Ease
---@param time number
---@return number
---@nodiscard
function tenon.eased(ease, time) end

---Returns smooth [noise](tweens.md#noise) from -1 to 1. The result depends only on the arguments.
---@param point number|vec2|vec3
---@param options? tenon.NoiseOptions
---@return number
---@nodiscard
function tenon.noise(point, options) end

---The options of `tenon.noise`.
---@class tenon.NoiseOptions
---@field seed? integer Different seeds give unrelated noise.
---@field octaves? integer The number of layers of detail, from 1 to 16. The default is 1.
