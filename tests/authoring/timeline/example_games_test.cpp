// Plays each example game with seeded random input, frame times, edits and reloads.
#include "authoring/timeline/timeline_project.hpp"
#include "runtime/saves/saved_games.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"

#include <tenon/text.hpp>

namespace tenon::testing {
namespace {

struct ExampleGame {
    const char* name;
    const char* scene;
    const char* script;  ///< A file that is saved again during play, or null.
};

std::ostream& operator<<(std::ostream& stream, const ExampleGame& example) {
    return stream << example.name;
}

class ExampleTimelines : public ::testing::TestWithParam<ExampleGame>, public TimelineProject {
protected:
    static constexpr int frames = 240;

    ExampleTimelines() : root(copy_example(folder, GetParam().name)) {
        start(root);
        must(workspace->documents().open_scene(root / GetParam().scene));
    }

    void play_at_random(std::uint64_t seed) {
        random_ = Random{seed};
        play().stop();
        play().play();
        dumps = {dump()};
        for (int frame = 0; frame < frames; ++frame) {
            give_input();
            if (random_.one_in(25)) {
                make_edit();
            }
            if (GetParam().script != nullptr && frame % 100 == 50) {
                const std::string file = concat(GetParam().name, '/', GetParam().script);
                save(file, concat(folder.read(file), "\n-- ", seed, ' ', frame, '\n'));
            }
            play().play();
            workspace->advance(static_cast<double>(500 + random_.below(2500)) / 100'003);
            dumps.push_back(dump());
        }
    }

    std::uint64_t some_frame() { return random_.below(frames); }

    std::filesystem::path root;
    std::vector<std::string> dumps;

private:
    void give_input() {
        constexpr std::array keys{Key::w, Key::a, Key::s, Key::d, Key::space};
        if (random_.one_in(6)) {
            input().set_key(keys.at(random_.below(keys.size())), random_.one_in(2));
        }
        if (random_.one_in(10)) {
            input().set_mouse_button(MouseButton::left, random_.one_in(2));
            input().move_mouse({300, 200}, {random_.range(-20.0F, 20.0F), 0});
        }
    }

    void make_edit() {
        std::vector<Entity> meshes = workspace->world().entities_with<MeshRenderer>();
        std::erase_if(meshes, [](const Entity& each) { return each.parent() || !each.children().empty(); });
        const std::array target{meshes.empty() ? workspace->world().scenes().front().roots().back()
                                               : meshes[random_.below(meshes.size())]};
        const Location root_level{.scene = target[0].scene()};
        const std::uint64_t choice = random_.below(5);
        must(workspace->edit("Edit", [&](Edit& edit) {
            return choice == 0
                       ? edit.set(target[0], {"position", "1"}, Value::number(random_.range(1.0F, 3.0F)))
                   : choice == 1 ? edit.set(target[0], {"name"}, Value::string("Renamed"))
                   : choice == 2
                       ? edit.create(
                             json(
                                 R"({"position": [0, 4, 0], "components": {"Collider": {}, "RigidBody": {}, "MeshRenderer": {}}})",
                                 Shape::entity),
                             root_level)
                   : choice == 3 ? edit.duplicate(target)
                                 : edit.move(target, {.scene = root_level.scene,
                                                      .before = root_level.scene.roots().front()});
        }));
    }

    Random random_{0};
};

TEST_P(ExampleTimelines, AnyFrameCanBeShownResumedAndSaved) {
    for (const std::uint64_t seed : {1U, 2U}) {
        SCOPED_TRACE(concat("seed ", seed));
        play_at_random(seed);
        for (int jump = 0; jump < 40; ++jump) {
            const std::uint64_t frame = some_frame();
            timeline().show(frame);
            ASSERT_EQ(dump(), dumps[frame]) << "showing frame " << frame;
        }

        // The same input, edits and code from any frame on give the same end.
        const Recording recording = timeline().run()->recording();
        const std::uint64_t from = some_frame();
        const auto whole = [](float /*done*/) { return true; };
        timeline().show(from);
        play().replace_run([&] {
            std::unique_ptr<PlayRun> branch = must(timeline().run()->branch_at(from, whole));
            EXPECT_EQ(to_json(dump_world(branch->game()->world())), dumps[from]) << "resuming at " << from;
            EXPECT_TRUE(branch->replay(recording.frames, whole));
            branch->ledger().end_replay();
            return branch;
        });
        EXPECT_EQ(dump(), dumps.back());
        EXPECT_EQ(timeline().run()->divergence(), std::nullopt);

        must(timeline().save(folder / "run.recording"));
        resume_at(some_frame());
        EXPECT_EQ(dump(), dumps[timeline().frame()]);

        run(1);  // A save has the bodies where they are, and a whole step draws them there too.
        const std::string before = dump();
        must(workspace->game().saves().save_to(folder / "first.save"));
        must(play().play_from(folder / "first.save"));
        must(workspace->game().saves().save_to(folder / "second.save"));
        EXPECT_EQ(folder.read("second.save"), folder.read("first.save"));
        EXPECT_EQ(dump(), before);
        EXPECT_EQ(log.errors(), 0U) << log.text();
    }

    // Another process makes the edits again from the file.
    const Outcome replayed =
        run_tenon(root, {"run", "--headless", "--replay", folder / "run.recording", "--dump", "-"});
    EXPECT_EQ(replayed.exit_code, 0) << replayed.errors;
    EXPECT_EQ(replayed.output, dumps.back());
}

INSTANTIATE_TEST_SUITE_P(Examples, ExampleTimelines,
                         ::testing::Values(ExampleGame{"platformer", "scenes/level_1.scene",
                                                       "scripts/coin.lua"},
                                           ExampleGame{"playground", "scenes/playground.scene", nullptr},
                                           ExampleGame{"physics", "scenes/yard.scene", nullptr}),
                         ::testing::PrintToStringParamName{});

}  // namespace
}  // namespace tenon::testing
