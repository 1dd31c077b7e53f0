// A live project whose play sessions a test drives frame by frame.
#pragma once

#include "authoring/plugins/live_project.hpp"
#include "authoring/timeline/play_run.hpp"
#include "document/json/json.hpp"
#include "world/dump.hpp"

namespace tenon::testing {

struct TimelineProject : LiveProject {
    PlayMode& play() { return workspace->play_mode(); }
    Timeline& timeline() { return workspace->timeline(); }
    InputState& input() { return workspace->world().input_state(); }
    std::string dump() { return to_json(dump_world(workspace->world())); }

    /// Runs frames of one fixed step, and leaves the game paused.
    void run(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            play().step();
        }
    }

    /// Plays the recorded input that is left.
    void finish_replay() {
        while (timeline().run()->feed.frames_left() > 0) {
            play().step();
        }
    }

    /// Resumes at that frame, and pauses there.
    void resume_at(std::uint64_t frame) {
        timeline().show(frame);
        timeline().resume_here();
        play().pause();
    }
};

}  // namespace tenon::testing
