-- Gameplay tests. Run them with `tenon test`, or from the editor's Tests panel.
tenon.test("the game starts and pauses", function(t)
    t.click("Play")
    t.wait_frames(2)
    t.expect(not tenon.world.paused(), "the game runs")

    t.tap("pause")
    t.expect(tenon.world.paused(), "the pause menu is open")
end)

tenon.test("the camera stays above the floor", function(t)
    t.click("Play")
    t.hold("look_y", 1)
    local camera = t.find("Camera")
    t.expect(camera.forward.y > 0.5, "the camera looks up")
    t.expect(camera.world_position.y > 0.1, "the camera is above the floor")
end)
