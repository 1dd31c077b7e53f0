// How menus work together with the game under them.
#include "ui/ui_game.hpp"

#include <tenon/ui/containers.hpp>
#include <tenon/ui/controls.hpp>

namespace tenon::testing {
namespace {

using UiOverAGame = UiGame;

TEST_F(UiOverAGame, ADialogThatStartsOpenPausesTheFirstFrame) {
    for (const bool open : {true, false}) {
        write_scene(concat(R"("1": {"components": {"HudDialog": {"pauses_game": true, "open": )",
                           open ? "true" : "false", "}}}"));
        start();
        run();
        EXPECT_EQ(world().time() == 0, open);
    }
}

TEST_F(UiOverAGame, APressThatAButtonTakesDoesNotHoldAnAction) {
    add<ui::HudPushButton>();
    input().configure({.bindings = {{"fire", {must(parse_control("mouse.left"))}}}});
    for (const bool is_on_button : {true, false}) {
        point(is_on_button ? Vec2{20} : Vec2{600});
        set("mouse.left", 1);
        run(3);
        EXPECT_EQ(input().held("fire"), !is_on_button);
        set("mouse.left", 0);
    }
}

TEST_F(UiOverAGame, TheLoadMenuShowsACheckpointAndNoEmptySlots) {
    write_scene(R"("1": {"name": "Slots", "components": {"HudList": {}, "HudSaveSlots": {}}})");
    start();
    run(2);
    const auto& rows = (*this)["Slots"].read<ui::HudList>()->items;
    EXPECT_EQ(rows.size(), 6);
    world().saves().save("Checkpoint");
    run(2);
    ASSERT_EQ(rows.size(), 1);
    EXPECT_EQ(rows[0].text, "Checkpoint");
}

}  // namespace
}  // namespace tenon::testing
