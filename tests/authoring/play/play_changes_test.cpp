#include "authoring/play/play_changes.hpp"
#include "authoring/plugins/live_project.hpp"
#include "document/codec.hpp"

#include <numeric>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct KeepingPlay : ::testing::Test, LiveProject {
    KeepingPlay() {
        folder.write("tenon.json", R"({"start_scene": "a.scene", "packages": [{"id": "tenon.jolt"}]})");
        folder.write(
            "lamp.prefab",
            scene_text(
                R"("root": {"name": "Lamp"}, "a": {"name": "Bulb", "parent": "root", "components": {"Light": {}}})"));
        folder.write(
            "a.scene",
            scene_text(
                R"("1": {"name": "Ball", "order": "a", "components": {"RigidBody": {}, "Collider": {}}},
            "2": {"order": "b", "prefab": {"$asset": "lamp.prefab"}}, "3": {"name": "Junk", "order": "c"})"));
        start(folder.path()).play_mode().play();
    }

    std::vector<std::string> listed() {
        return {std::from_range, std::views::transform(workspace->play_mode().edits().changes()->changes(),
                                                       &PlayChange::description)};
    }

    void edit(const EditFunction& commands) { must(workspace->edit("Edit", commands)); }
};

TEST_F(KeepingPlay, TheChosenEditsAndPosesAreOneUndoStep) {
    set("Ball", {"components", "RigidBody", "mass"}, "3");
    set("Bulb", {"components", "Light", "intensity"}, "9");
    set("Ball", {"components", "RigidBody", "mass"}, "7");
    edit([&](Edit& live) { return live.destroy(std::array{(*this)["Junk"]}); });
    workspace->world().create("By Code");
    set("By Code", {"name"}, R"("Renamed")");
    for (int frame = 0; frame < 30; ++frame) {
        workspace->play_mode().step();
    }
    const Vec3 landed = (*this)["Ball"].transform().position();
    workspace->play_mode().stop();
    EXPECT_FALSE(scene().modified());
    EXPECT_THAT(
        listed(),
        ElementsAre("Lamp/Bulb: Light.intensity 1 → 9", "Ball: RigidBody.mass 1 → 7", "Junk: deleted",
                    ::testing::MatchesRegex(R"(Ball: position \[0, 0, 0\] → \[0, -1\.[0-9]{1,3}, 0\])")));

    expect_one_step(
        [&] { must(workspace->play_mode().edits().keep_changes(std::array<std::size_t, 3>{3, 0, 1})); });
    EXPECT_EQ(stored("Ball")["components"]["RigidBody"], json(R"({"mass": 7})"));
    EXPECT_EQ((*this)["Ball"].transform().position(), landed);
    EXPECT_EQ(stored("Lamp")["overrides"],
              json(R"({"a": {"set": {"Light": {"intensity": 9}}}})", Shape::overrides));
    EXPECT_TRUE((*this)["Junk"]);
    EXPECT_EQ(workspace->play_mode().edits().changes(), nullptr);
}

TEST_F(KeepingPlay, WhatWasMadeByHandIsKeptWithItsLaterEditsAndItsPrefab) {
    edit([&](Edit& live) { return live.duplicate(std::array{(*this)["Lamp"]}); });
    const Entity copy = workspace->selection().primary();
    edit([&](Edit& live) { return live.set(copy.children().at(0), {"name"}, Value::string("Second Bulb")); });
    edit([&](Edit& live) { return live.create(json(R"({"name": "Shade"})"), {.parent = copy}); });
    edit([&](Edit& live) { return live.add_component((*this)["Shade"], "Camera", Value::object()); });
    edit([&](Edit& live) { return live.move(std::array{(*this)["Junk"]}, {.parent = (*this)["Shade"]}); });
    workspace->play_mode().stop();

    // Without the duplicate, there is nothing to rename.
    EXPECT_THAT(error_of(workspace->play_mode().edits().keep_changes(std::array<std::size_t, 1>{1})),
                HasSubstr("nothing was kept, because of \"Lamp/Bulb: name set to"));
    EXPECT_FALSE(scene().modified());

    std::vector<std::size_t> all(listed().size());
    std::ranges::iota(all, 0);
    expect_one_step([&] { must(workspace->play_mode().edits().keep_changes(all)); });
    EXPECT_THAT(outline(scene().resolved()), HasSubstr("(Second Bulb Shade(Junk))"));
    EXPECT_TRUE(workspace->resolved((*this)["Second Bulb"])->part);
    EXPECT_TRUE(stored("Shade")["components"]["Camera"]);
}

TEST_F(KeepingPlay, APlayThatChangedNothingOffersNothing) {
    workspace->play_mode().stop();
    EXPECT_EQ(workspace->play_mode().edits().changes(), nullptr);
}

TEST_F(KeepingPlay, EditsThatWereNotKeptSurviveTheNextPlay) {
    set("Ball", {"components", "RigidBody", "mass"}, "3");
    workspace->play_mode().stop();
    workspace->play_mode().play();
    set("Junk", {"name"}, R"("Gem")");
    workspace->play_mode().stop();
    EXPECT_THAT(listed(), ElementsAre("Ball: RigidBody.mass 1 → 3", R"(Junk: name "Junk" → "Gem")"));
}

}  // namespace
}  // namespace tenon::testing
