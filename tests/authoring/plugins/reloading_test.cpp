// Tests hot reload by changing real source files while a workspace is running.
#include "authoring/plugins/live_project.hpp"

#include <tenon/tenon.hpp>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

/// Each revision of the component has a different memory layout.
std::string spawner(int revision) {
    return concat(R"(#include <tenon/tenon.hpp>
struct Spawner : tenon::ComponentPlugin {
    char padding[)",
                  revision * 24, R"(] = {};
    int every = 1;
    TENON_ATTRIBUTES(every)

    tenon::Entity child;
    std::vector<tenon::Entity> far_away;
    int frames = 0, forgotten = 0;
    TENON_STATE(child, far_away, frames)

    void say(const char* what) { log_info(std::string{what} + (reloading() ? " by reload" : "")); }
    void on_attach() override { say("attach"); }
    void on_detach() override { say("detach"); }
    void on_stop() override { say("stop"); }
    void on_start() override {
        say("start");
        if (!reloading()) {
            child = world().create("Child");
            far_away = world().load_scene({.path = "far.scene"}).roots();
        }
    }
    void on_update(float) override {
        child.transform().set_position({frames += every, ++forgotten, )",
                  revision, R"(});
        far_away.at(0).transform().translate({1, 0, 0});
    }
};
TENON_COMPONENT(Spawner, "Spawner");
)");
}

struct LiveCode : ::testing::Test, LiveProject {
    LiveCode() {
        folder.write("far.scene", scene_text(R"("1": {"name": "Far"})"));
        start(spawner(1), R"("1": {"name": "A", "components": {"Spawner": {"every": 2}}},
            "2": {"name": "Ball", "components": {"RigidBody": {"velocity": [3, 0, 0], "gravity_scale": 0}, "Collider": {}}})");
    }

    void play_frames(int count) {
        for (int frame = 0; frame < count; ++frame) {
            workspace->advance(Game::step_seconds);
        }
    }

    /// Returns the callbacks that the component logged during play. Its instance in the edit world logs the
    /// same words.
    std::string callbacks() {
        std::vector<std::string> words;
        for (const Diagnostic& entry : std::exchange(log.diagnostics, {})) {
            if (entry.message.starts_with("'A': Spawner: ")) {
                words.push_back(entry.message.substr(14));
            }
        }
        return join_text(words, ", ");
    }
};

TEST_F(LiveCode, TheGameGoesOnThroughAReload) {
    log.diagnostics.clear();
    workspace->play_mode().play();
    play_frames(10);
    workspace->selection().set((*this)["A"]);
    set("A", {"components", "Spawner", "every"}, "5");
    EXPECT_EQ(callbacks(), "attach, start");

    const float rolled = (*this)["Ball"].transform().position().x;
    save("plugins/code.cpp", spawner(2));
    // The play world reloads first, and then the edit world.
    EXPECT_EQ(callbacks(), "stop by reload, detach by reload, attach by reload, start by reload, detach by "
                           "reload, attach by reload");
    play_frames(1);
    EXPECT_EQ((*this)["Child"].transform().position(), Vec3(25, 1, 2));
    EXPECT_EQ((*this)["Far"].transform().position().x, 11);
    EXPECT_EQ(workspace->world().graph().all_records().size(), 4);
    EXPECT_NEAR((*this)["Ball"].transform().position().x, rolled + (3 / 60.0), 1e-4);
    EXPECT_EQ(workspace->selection().primary(), (*this)["A"]);
    EXPECT_FALSE(scene().modified());

    workspace->play_mode().stop();
    EXPECT_EQ(callbacks(), "stop, detach");
}

TEST_F(LiveCode, UndoReachesBackPastAReloadThatChangedTheLayoutOrRemovedTheType) {
    const std::string before = text();
    set("A", {"components", "Spawner", "every"}, "7");
    must(workspace->edit("Delete", [&](Edit& edit) { return edit.destroy(std::array{(*this)["A"]}); }));
    save("plugins/code.cpp", spawner(2));
    workspace->undo();
    save("plugins/code.cpp", "");
    EXPECT_THAT(said(), HasSubstr("unknown type 'Spawner', whose values are kept"));
    workspace->undo();
    EXPECT_EQ(text(), before);

    save("plugins/code.cpp", spawner(1));
    workspace->play_mode().play();
    play_frames(1);
    EXPECT_EQ((*this)["Child"].transform().position(), Vec3(2, 1, 1));
}

TEST_F(LiveCode, AfterAHundredReloadsOnlyTheNewestCodeRunsAndOnlyOnce) {
    workspace->play_mode().play();
    save("plugins/code.cpp", spawner(2));
    const std::filesystem::path library = folder / ".tenon/build/libplugins.so";
    const std::array copies{folder.write("two.so", must(read_file(library))), folder / "one.so"};
    save("plugins/code.cpp", spawner(1));
    std::filesystem::copy(library, copies[1]);

    for (int reload = 1; reload <= 100; ++reload) {
        const Module* module = must(load_revision(workspace->project(), copies.at(reload % 2)));
        std::vector<LoadedModule> modules = load_packages(PackageGraph::of(workspace->project()), log);
        modules.push_back({.module = module});
        log.diagnostics.clear();
        workspace->world().set_registry(make_registry(workspace->project(), modules, log));
        play_frames(1);
        ASSERT_EQ(callbacks(), "stop by reload, detach by reload, attach by reload, start by reload");
        ASSERT_EQ((*this)["Child"].transform().position(), Vec3(2 * reload, 1, 2 - (reload % 2)));
    }
}

TEST_F(LiveCode, WithPluginsOffNoneRunsAndNoValueIsLost) {
    const std::string before = text();
    workspace->code().set_plugins_enabled(false);
    workspace->code().wait_for_build();
    save("plugins/code.cpp", "not C++");
    EXPECT_EQ(workspace->schema().find("Spawner"), nullptr);
    EXPECT_EQ(log.errors() + log.warnings(), 0) << said();

    save("plugins/code.cpp", spawner(1));
    workspace->code().set_plugins_enabled(true);
    workspace->code().wait_for_build();
    EXPECT_NE(workspace->schema().find("Spawner"), nullptr);
    EXPECT_EQ(text(), before);
}

}  // namespace
}  // namespace tenon::testing
