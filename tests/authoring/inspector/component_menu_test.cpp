#include "authoring/inspector/components/component_menu.hpp"

#include <gmock/gmock.h>

#include <ranges>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;

std::vector<std::string> titles(const std::vector<ComponentMenuItem>& items) {
    return {std::from_range, std::views::transform(items, &ComponentMenuItem::title)};
}

TEST(ComponentMenu, IsMadeFromTheRegisteredPaths) {
    Schema schema;
    schema.add_type({.name = "Spinner", .menu_path = "Game/Motion/Spinner"});
    schema.add_type({.name = "Mover", .menu_path = "/Game//Motion/Mover"});
    schema.add_type({.name = "HighScore", .menu_path = "Game/"});
    schema.add_type({.name = "Pin", .menu_path = "Gamepad/Pin"});
    schema.add_type({.name = "Bare"});
    schema.add_type({.name = "Torus", .is_kind = true});

    EXPECT_THAT(titles(component_menu(schema, "")), ElementsAre("Game", "Gamepad", "Bare"));
    EXPECT_THAT(titles(component_menu(schema, "Game")), ElementsAre("Motion", "High Score"));
    EXPECT_THAT(titles(component_menu(schema, "Game/Motion")), ElementsAre("Mover", "Spinner"));
    EXPECT_THAT(titles(search_components(schema, "PIN")), ElementsAre("Pin", "Spinner"));
    EXPECT_THAT(titles(search_components(schema, "er motion")), ElementsAre("Mover", "Spinner"));
}

}  // namespace
}  // namespace tenon::testing
