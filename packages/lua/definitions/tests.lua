---@meta

-- ## Gameplay tests
-- Only [test files](testing.md), whose names end in `.test.lua`, have these functions. An `input` is a control such as
-- "key.w", or an action or an axis from the project's settings.

---How a test's game starts.
---@class tenon.TestOptions
---@field scene? string The scene to play. The default is the project's start scene.
---@field seed? integer The seed for random numbers. The default is 1.
---@field store? table<string, any> The save data at the start. It is never written to disk.
---@field size? integer[] The screen's width and height. The default is the game's display setting.
---@field timeout? number The limit in seconds on the wall clock. The default is 120.

---How far a screenshot may differ from its reference image.
---@class tenon.ScreenshotOptions
---@field tolerance? number The fraction of the pixels that may differ. The default is 0.002.
---@field threshold? number How much a colour channel may differ, from 0 to 1. The default is 0.04.

---Declares a test, which runs in a new world.
---@param name string
---@param options tenon.TestOptions
---@param body fun(t: tenon.Test)
---@overload fun(name: string, body: fun(t: tenon.Test))
function tenon.test(name, options, body) end

---What a test's function receives. Frames run only inside these functions.
---@class tenon.Test
local t = {}

---Returns the first entity with that name, and fails if there is none.
---@param name string
---@return tenon.Entity
function t.find(name) end

---Returns true if the game has called `tenon.world.quit`.
---@return boolean
function t.has_quit() end

---Sets an input until it is set again. An axis goes from -1 to 1, and a mouse axis is in pixels for each frame.
---@param input string
---@param value number
function t.set(input, value) end

---Presses an input until it is released.
---@param input string
function t.press(input) end

---Releases an input.
---@param input string
function t.release(input) end

---Presses an input for one frame, and then runs one frame with it released.
---@param input string
function t.tap(input) end

---Holds an input for that many seconds of game time. The default value is 1.
---@param input string
---@param seconds number
---@param value? number
function t.hold(input, seconds, value) end

---Types the text, and runs one frame. It fails unless text input is on, as in a text field after a click.
---@param text string
function t.type(text) end

---Moves the mouse pointer to a pixel of the screen.
---@param pixel vec2
function t.move_mouse(pixel) end

---Clicks a HUD element with the mouse. It fails if the element is missing, hidden or covered.
---@param element string|tenon.Entity
function t.click(element) end

---Runs the game for that many seconds of game time.
---@param seconds number
function t.wait(seconds) end

---Runs that many frames, or one.
---@param frames? integer
function t.wait_frames(frames) end

---Runs frames until the condition is true. It fails after `seconds`, which is 10 by default.
---@param condition fun(): any
---@param seconds? number
---@param what? string
function t.wait_until(condition, seconds, what) end

---Fails the test.
---@param message string
function t.fail(message) end

---Fails if the condition is false or nil.
---@param condition any
---@param what? string
function t.expect(condition, what) end

---Fails unless the values are equal. Tables are compared by their contents.
---@param actual any
---@param expected any
---@param what? string
function t.expect_equal(actual, expected, what) end

---Fails unless two numbers or vectors are within `tolerance` of each other.
---@param actual number|vec2|vec3|vec4|color
---@param expected number|vec2|vec3|vec4|color
---@param tolerance number
---@param what? string
function t.expect_near(actual, expected, tolerance, what) end

---Allows the logged errors that contain this text, and makes the test fail if there is none by its end.
---@param text string
function t.expect_error(text) end

---Renders the game, and compares it with the PNG file at that path in the project.
---@param reference string
---@param options? tenon.ScreenshotOptions
function t.expect_screenshot(reference, options) end
