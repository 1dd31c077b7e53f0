-- Gameplay tests. Run them with `tenon test`, or from the editor's Tests panel.
tenon.test("the player collects a coin and jumps", function(t)
    t.click("Play")
    t.hold("move_y", 1.2)
    t.expect_equal(t.find("Score"):get("Score").found, 1, "the number of coins")

    t.tap("jump")
    t.wait_until(function() return t.find("Player").position.y > 1 end, 1, "the player is in the air")
end)

tenon.test("no wall comes between the camera and the player", function(t)
    local player, camera = t.find("Player"), t.find("Camera")
    t.click("Play")
    t.hold("move_y", 3, -1)
    t.expect(player.position.z > 15, "the player stands with their back to the wall")

    local head = player.position + vec3(0, 1.5, 0)
    local way = camera.world_position - head
    local wall = tenon.physics.raycast(head, way, { max_distance = way:length(), exclude = { player } })
    t.expect(wall == nil, "the view is free")
    local orbit = camera:get("OrbitCamera")
    t.expect(way:length() > 0.9 * math.min(orbit.distance, orbit.min_distance), "the camera is not in the player")
end)
