local Flag = tenon.component {
    name = "Flag",
    menu = "Game/Flag",
    attributes = {
        { "next", type = "scene", tooltip = "With none, the game is won" },
        { "sound", type = "sound" },
    },
}

function Flag:on_trigger_entered(event)
    if event.visitor:has("Player") and not self.reached then
        self.reached = tenon.start(self, function()
            tenon.audio.play(self.sound)
            tenon.wait(0.8)
            tenon.world.emit("LevelFinished", { next = self.next })
        end)
    end
end
