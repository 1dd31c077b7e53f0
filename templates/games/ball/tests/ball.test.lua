-- A gameplay test. Run it with `tenon test`, or from the editor's Tests panel.
tenon.test("the ball knocks the blocks over", { scene = "scenes/main.scene" }, function(t)
    local top_block = t.find("Block 6")
    t.wait(1)
    t.expect(top_block.world_position.y > 2, "the blocks stand until they are hit")

    t.hold("key.w", 1.5)
    t.wait_until(function() return top_block.world_position.y < 2 end, 5, "the top block falls")
end)
