---@meta

-- ## Attribute values
--
-- - An enum is its name, as a string.
-- - An empty reference is `nil`, or `false` inside a list.
-- - A list or a struct is a snapshot, taken when you read the attribute. Changing it writes it back to the attribute.
--   That is an error if the attribute has changed since you read it.
-- - [Attribute types](attribute-types.md#in-lua) explains maps, optionals, variants and flag sets.

---A reference to an asset.
---@class tenon.Asset
---@field path string Its path, relative to the project.
---@field id? string The id of its file.

---Wherever an asset is expected, you can pass just its path.
---@alias tenon.AssetRef tenon.Asset|string

-- ### Call lists

---A [list of calls](wiring.md#in-lua) that is set up in the Inspector. `#calls` is their number.
---@class tenon.CallList
---@operator len: integer
local calls = {}

---Makes each call. Returns true if all of them worked.
---@param instigator? tenon.EntityLike
---@return boolean
function calls:invoke(instigator) end

---One call. You can assign a list of these to a call list.
---@class tenon.Call
---@field call string The action or function, such as `"Door.open_to"`.
---@field entity? tenon.Entity The entity to call it on.
---@field instigator? boolean Whether to call it on the instigator instead.
---@field arguments? table<string, any> The arguments, by name.

-- ### Curves and gradients

---Makes a curve from a list of keys, or from `{ keys = …, wrap = … }`. A key can also be `{ time, value }`.
---@param keys table
---@return tenon.Curve
function tenon.curve(keys) end

---Makes a gradient from a list of keys, or from `{ keys = …, interpolation = … }`. A key can also be `{ time, color }`.
---@param keys table
---@return tenon.Gradient
function tenon.gradient(keys) end

---A number that changes over time.
---@class tenon.Curve
---@field keys tenon.CurveKey[] The keyframes, in any order.
---@field wrap? "clamp"|"loop"|"ping_pong" What it does before its first key and after its last one.
local curve = {}

---Returns the value at that time.
---@param time number
---@return number
function curve:evaluate(time) end

---A keyframe of a curve.
---@class tenon.CurveKey
---@field time number Its time.
---@field value number The value at that time.
---@field interpolation? "smooth"|"linear"|"constant" How the value changes from this key to the next one.
---@field in_slope? number The slope before the key. If it is `nil`, it is chosen automatically.
---@field out_slope? number The slope after the key.

---A colour that changes over time, from 0 to 1.
---@class tenon.Gradient
---@field keys tenon.GradientKey[] The colour stops, in any order.
---@field interpolation? "linear"|"constant" How the colour changes between them.
local gradient = {}

---Returns the colour at that time.
---@param time number
---@return color
function gradient:evaluate(time) end

---A colour stop of a gradient.
---@class tenon.GradientKey
---@field time number Its time, from 0 to 1.
---@field color color The colour at that time.

-- ## Vectors and colours
--
-- Vectors and colours support the operators `+ - * /` and `==`. They are immutable: `v:with { y = 0 }` returns a
-- changed copy.

---Makes a vector with the fields `x` and `y`. One number sets both.
---@param x? number
---@param y? number
---@return vec2
function vec2(x, y) end

---Makes a vector with the fields `x`, `y` and `z`. One number sets all of them.
---@param x? number
---@param y? number
---@param z? number
---@return vec3
function vec3(x, y, z) end

---Makes a vector with the fields `x`, `y`, `z` and `w`. One number sets all of them.
---@param x? number
---@param y? number
---@param z? number
---@param w? number
---@return vec4
function vec4(x, y, z, w) end

---Makes a colour with the fields `r`, `g`, `b` and `a`, each from 0 to 1. The default of `a` is 1.
---@param r number
---@param g number
---@param b number
---@param a? number
---@return color
function color(r, g, b, a) end

---Any vector or colour.
---@class tenon.Vector
local v = {}

---Returns its length.
---@return number
function v:length() end

---Returns a vector of length 1 in the same direction. A zero vector stays zero.
---@generic T: tenon.Vector
---@param self T
---@return T
function v:normalized() end

---Returns the distance to another point.
---@param other tenon.Vector
---@return number
function v:distance(other) end

---Returns the dot product.
---@param other tenon.Vector
---@return number
function v:dot(other) end

---Returns the linear interpolation between it (at 0) and `other` (at 1).
---@generic T: tenon.Vector
---@param self T
---@param other tenon.Vector
---@param fraction number
---@return T
function v:lerp(other, fraction) end

---Returns a copy in which those fields are changed.
---@generic T: tenon.Vector
---@param self T
---@param changes table<string, number>
---@return T
function v:with(changes) end

---@class vec2: tenon.Vector
---@field x number
---@field y number
---@operator add(vec2|number): vec2
---@operator sub(vec2|number): vec2
---@operator mul(vec2|number): vec2
---@operator div(vec2|number): vec2
---@operator unm: vec2

---A 3D vector, which also has these functions.
---@class vec3: tenon.Vector
---@field x number
---@field y number
---@field z number
---@operator add(vec3|number): vec3
---@operator sub(vec3|number): vec3
---@operator mul(vec3|number): vec3
---@operator div(vec3|number): vec3
---@operator unm: vec3
local vector3 = {}

---Returns the cross product.
---@param other vec3
---@return vec3
function vector3:cross(other) end

---Returns the vector turned by those angles.
---@param degrees vec3
---@return vec3
function vector3:rotated(degrees) end

---@class vec4: tenon.Vector
---@field x number
---@field y number
---@field z number
---@field w number
---@operator add(vec4|number): vec4
---@operator sub(vec4|number): vec4
---@operator mul(vec4|number): vec4
---@operator div(vec4|number): vec4
---@operator unm: vec4

---@class color: tenon.Vector
---@field r number
---@field g number
---@field b number
---@field a number
---@operator add(color|number): color
---@operator sub(color|number): color
---@operator mul(color|number): color
---@operator div(color|number): color
---@operator unm: color
