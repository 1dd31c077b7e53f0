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
        self.reached = true
        tenon.audio.play(self.sound)
        tenon.start_timer(self, "finish", 0.8)
    end
end

function Flag:finish()
    tenon.world.emit("LevelFinished", { next = self.next })
end
