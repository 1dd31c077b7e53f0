-- `./dev screenshots` runs this in a copy of examples/dungeon, for the picture at the top of the README.
tenon.test("a fight in the forge", { scene = "scenes/forge.scene", size = { 1440, 720 } }, function(t)
    local hero, camera = t.find("Hero"), t.find("Camera"):get("OrbitCamera")
    t.wait(0.2)
    hero:get("Inventory"):add { path = "items/ember_blade.data" }
    t.find("Notice").active = false
    tenon.physics.teleport(t.find("Brute"), vec3(9.5, 0, -30))
    tenon.physics.teleport(hero, vec3(2, 0, -23))
    camera.yaw, camera.pitch, camera.distance, camera.offset = -32, -17, 5.5, vec3(0.8, 1.3, -0.8)
    t.wait(1.15)
    t.tap("attack")
    t.wait(0.3)
    t.expect_screenshot("dungeon.png")
end)
