tenon.test("a shot knocks the top crate down", function(t)
    local crate = t.find("Crate 3")
    t.click("Play")
    t.wait(1)
    t.expect(crate.world_position.y > 1.4, "the crates stand until they are hit")

    t.press("fire")
    t.wait_until(function() return crate.world_position.y < 1 end, 5, "the crate has fallen")
end)
