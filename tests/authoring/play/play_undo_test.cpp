// Undo and redo during play.
#include "authoring/inspector/bulk_edit.hpp"
#include "authoring/play/play_changes.hpp"
#include "authoring/timeline/timeline_project.hpp"

namespace tenon::testing {
namespace {

struct UndoInPlay : ::testing::Test, TimelineProject {
    UndoInPlay() {
        folder.write("tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "a.scene"}})");
        folder.write("red.material", R"({"tenon": 1, "id": "aa", "material": {}})");
        folder.write("a.scene", scene_text(R"(
            "1": {"name": "Cart", "order": "a0", "components": {"Light": {"range": 3}, "MeshRenderer": {}}},
            "2": {"name": "Wheel", "parent": "1", "position": [1, 0, 0]},
            "3": {"name": "Hill", "order": "a1", "position": [0, 2, 0]})"));
        start(folder.path());
        set("Hill", {"scale"}, "[2, 2, 2]");
        run(2);
    }
};

TEST_F(UndoInPlay, EveryKindOfEditIsUndoneAndRedoneAndAReplayAgrees) {
    const auto one = [this](std::string_view name) { return std::array{(*this)[name]}; };
    const std::vector<EditFunction> edits{
        [&](Edit& edit) { return edit.set((*this)["Cart"], {"components", "Light", "range"}, json("9")); },
        [&](Edit& edit) {
            return edit.set((*this)["Cart"], {"components", "Light", "enabled"}, json("false"));
        },
        [&](Edit& edit) { return edit.add_component((*this)["Hill"], "Camera", Value::object()); },
        [&](Edit& edit) { return edit.move_component((*this)["Cart"], "Light", 1); },
        [&](Edit& edit) { return edit.remove_component((*this)["Cart"], "MeshRenderer"); },
        [&](Edit& edit) { return edit.duplicate(one("Cart")); },
        [&](Edit& edit) { return edit.move(one("Wheel"), {.parent = (*this)["Hill"]}); },
        [&](Edit& edit) { return edit.destroy(one("Cart")); },
        [&](Edit& edit) {
            const auto code = [&] {
                (*this)["Hill"].destroy();
                workspace->world().create("Made").transform().set_position({4, 0, 0});
                return Result<>{};
            };
            return edit.run_code(code, {});
        }};
    std::vector states{dump()};
    for (const EditFunction& edit : edits) {
        must(workspace->edit("Edit", edit));
        states.push_back(dump());
    }
    for (const std::string& state : states | std::views::reverse | std::views::drop(1)) {
        workspace->undo();
        ASSERT_EQ(dump(), state);
    }
    EXPECT_EQ(workspace->next_step(Direction::back),
              std::nullopt);  // The step from before play is out of reach.
    for (const std::string& state : states | std::views::drop(1)) {
        workspace->redo();
        ASSERT_EQ(dump(), state);
    }
    workspace->undo();
    run(2);
    const std::string played = dump();
    Recording recording = play().run()->recording();
    recording.scene = {.path = "a.scene"};
    must(play().play_recording(recording));
    EXPECT_EQ(dump(), played);
    EXPECT_EQ(log.errors(), 0U) << said();
}

TEST_F(UndoInPlay, AGestureIsOneStepAndAnUndoneEditIsNotOfferedAfterStop) {
    set("Cart", {"name"}, R"("Wagon")");
    workspace->begin_gesture("Move");
    set("Hill", {"position"}, "[0, 3, 0]");
    set("Hill", {"position"}, "[0, 4, 0]");
    workspace->end_gesture();
    EXPECT_EQ(workspace->next_step(Direction::back), "Move");
    workspace->undo();
    EXPECT_EQ((*this)["Hill"].transform().position().y, 2);
    workspace->redo();
    EXPECT_EQ((*this)["Hill"].transform().position().y, 4);
    workspace->undo();
    play().stop();
    ASSERT_EQ(play().edits().changes()->changes().size(), 1U);
    EXPECT_THAT(play().edits().changes()->changes()[0].description, ::testing::HasSubstr("Wagon"));
    EXPECT_EQ(steps(), 1U);
}

TEST_F(UndoInPlay, EditsOfAssetsTakeTheirTurn) {
    set("Hill", {"position"}, "[0, 3, 0]");
    workspace->selection().show_assets({"red.material"});
    BulkEdit{*workspace}.set({"asset", "material", "metallic"}, json("1"));
    set("Hill", {"position"}, "[0, 4, 0]");
    const auto state = [&] {
        return std::pair{(*this)["Hill"].transform().position().y,
                         folder.read("red.material").contains("metallic")};
    };
    for (const auto& expected : {std::pair{3.0F, true}, {3.0F, false}, {2.0F, false}}) {
        workspace->undo();
        EXPECT_EQ(state(), expected);
    }
    for (const auto& expected : {std::pair{3.0F, false}, {3.0F, true}, {4.0F, true}}) {
        workspace->redo();
        EXPECT_EQ(state(), expected);
    }
}

}  // namespace
}  // namespace tenon::testing
