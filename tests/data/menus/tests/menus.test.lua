local function tap_all(t, ...)
    for _, control in ipairs({ ... }) do
        t.tap(control)
    end
end

-- Clicks at a fraction of an element's width, and at a distance from its top.
local function click_in(t, element, across, down)
    local rect = tenon.hud.rect(element)
    t.move_mouse(rect.corner + vec2(rect.size.x * across, down))
    t.tap("mouse.left")
end

local function expect_changed_options(t)
    t.expect_equal(tenon.service("tenon.ui"):language(), "de")
    t.expect_near(tenon.audio.volume("music"), 0.75, 0.005)
    t.expect_equal(tenon.audio.volume("master"), 1)
    local display = tenon.world.display()
    t.expect(display.fullscreen and display.vsync)
    t.expect_equal({ display.width, display.height, display.quality }, { 1280, 720, "medium" })
    t.expect(not t.find("Main Menu"):find("Options Dialog"):get("HudDialog").open)
end

tenon.test("the options work by mouse", function(t)
    local dialog = t.find("Main Menu"):find("Options Dialog")
    local function choose(name, index)
        t.click(dialog:find(name))
        click_in(t, dialog:find(name), 0.5, 72 + 38.5 * index)
    end
    t.click(t.find("Main Menu"):find("Options"))
    choose("Language", 2)
    click_in(t, dialog:find("Tabs"), 0.375, 20)
    -- The knob's centre stays 19 pixels away from each end of a slider.
    local width = tenon.hud.rect(dialog:find("Music")).size.x
    click_in(t, dialog:find("Music"), (19 + 0.75 * (width - 38)) / width, 20)
    click_in(t, dialog:find("Tabs"), 0.625, 20)
    t.click(dialog:find("Full screen"))
    choose("Resolution", 1)
    choose("Quality", 2)
    click_in(t, dialog:find("Tabs"), 0.875, 20)

    local fire = dialog:find("Fire"):find("Keyboard")
    t.click(fire)
    t.move_mouse(tenon.hud.rect(dialog:find("Back")).corner + vec2(5, 5))
    t.wait_frames(2)
    t.tap("key.down")
    t.expect_equal(tenon.hud.focus(), fire, "the focus")
    t.expect_equal(tenon.input.bindings("fire"), { "key.down", "gamepad.west" })
    t.click(dialog:find("Steer −"):find("Keyboard"))
    t.tap("key.space")
    t.expect_equal(tenon.input.bindings("steer"), { "key.d", "-key.space", "gamepad.left_x" })
    t.expect_equal(tenon.input.bindings("jump"), { "key.a", "gamepad.south" }, "the action that had the key")
    t.click(dialog:find("Reset controls"))
    t.expect_equal(tenon.input.bindings("fire"), { "mouse.left", "gamepad.west" })
    t.click(dialog:find("Back"))
    expect_changed_options(t)
end)

tenon.test("the options work by gamepad alone", function(t)
    local down, left = "gamepad.dpad_down", "gamepad.dpad_left"
    local south, next_tab = "gamepad.south", "gamepad.right_shoulder"
    t.wait_frames(1)
    tap_all(t, down, down, south)
    tap_all(t, down, south, down, down, south)
    tap_all(t, next_tab, down, down, left, left, left, left, left)
    tap_all(t, next_tab, down, south, down, down, south, down, south, down, south, down, down, south)
    tap_all(t, next_tab, down)
    if tenon.hud.focus().name == "Keyboard" then
        t.tap("gamepad.dpad_right")
    end
    local fire = tenon.hud.focus()
    tap_all(t, south, down)
    t.expect_equal(tenon.hud.focus(), fire, "the focus")
    t.expect_equal(tenon.input.bindings("fire"), { "mouse.left", down })
    t.tap(south)
    t.wait(6)
    t.tap("gamepad.east")
    t.expect_equal(tenon.input.bindings("fire"), { "mouse.left", down }, "after the time limit")
    expect_changed_options(t)
end)

tenon.test("a game is saved from the pause menu, and loads unpaused", function(t)
    local down, south = "gamepad.dpad_down", "gamepad.south"
    t.click("Play")
    t.wait(1)
    t.find("Backdrop").name = "First"
    tap_all(t, "gamepad.start", down, south, south)
    t.expect(tenon.world.paused())
    t.wait_until(function() return #tenon.saves.slots() == 1 end)
    t.find("First").name = "Second"
    t.tap(south)
    t.expect_equal(tenon.hud.focus():get("HudList").items[1].detail, "Select again to overwrite")
    tap_all(t, "gamepad.east", down, south, south)
    t.wait_frames(2)
    t.find("First")
    t.expect(not tenon.world.paused() and not t.find("Pause Menu"):get("HudDialog").open)
end)
