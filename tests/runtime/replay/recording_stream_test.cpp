#include "runtime/recording_stream.hpp"
#include "support/project_game.hpp"

#include <tenon/saves.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct RecordingStreams : ::testing::Test, ProjectGame {
    RecordingStreams() {
        write_scene(R"("1": {"name": "Ball", "components": {"Collider": {}, "RigidBody": {}}})");
        settings.records = true;
        settings.checksum_interval = 2;
        start();
    }

    std::filesystem::path file = folder / "run.recording";
};

TEST_F(RecordingStreams, TheFileIsCompleteDuringAndAfterEachFrame) {
    save();
    start();
    const RecordingStream stream{*game, file, [](Recording& /*recording*/) {}};
    const Connection in_frame = game->frame_began.connect([this](const RecordedFrame& frame) {
        const Recording so_far = must(read_recording(file));
        ASSERT_EQ(so_far.frames.size(), game->frames_run() + 1);
        EXPECT_EQ(so_far.frames.back().input, frame.input);
    });
    for (int frame = 0; frame < 6; ++frame) {
        world().input_state().set_key(Key::a, frame % 2 == 0);
        if (frame == 3) {
            world().saves().load("slot");
        }
        run(1);
        EXPECT_EQ(must(read_recording(file)), game->recording());
    }
    EXPECT_TRUE(game->recording().saves.games["slot"]);
}

TEST_F(RecordingStreams, AFileThatCannotBeWrittenIsOneWarning) {
    const RecordingStream stream{*game, folder / "missing/run.recording", [](Recording& /*recording*/) {}};
    run(3);
    EXPECT_EQ(log.warnings(), 1U);
    EXPECT_EQ(log.errors(), 0U);
}

}  // namespace
}  // namespace tenon::testing
