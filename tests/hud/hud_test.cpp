#include "assets/image.hpp"
#include "hud/hud.hpp"
#include "render/headless.hpp"
#include "render/view/cameras.hpp"
#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

class OnScreen : public ::testing::Test, public TestGame {
protected:
    template <class Element>
    Element& element(Anchor anchor, const Vec2& offset, const Vec2& size, Entity parent = {}) {
        Element& added = *world.create("Element", parent).add<Element>();
        added.anchor = anchor;
        added.offset = offset;
        added.size = size;
        return added;
    }

    /// Returns the element's left, top, width and height, or all zeros if it is not shown.
    Vec4 place_of(const HudElement& wanted, PixelSize size) {
        for (const PlacedElement& placed : world.service<Hud>()->elements(game_view(world, models, size))) {
            if (placed.element == &wanted) {
                return glm::round(Vec4{placed.rect.corner, placed.rect.size});
            }
        }
        return Vec4{0};
    }

    void tap(std::string_view control) {
        for (const float value : {1.0F, 0.0F}) {
            world.input_state().set_control(must(parse_control(control)), value);
            game.step();
        }
    }

    LiveWorld& world = game.world();
};

TEST_F(OnScreen, ElementsKeepToTheirAnchorsAtAnyResolution) {
    const auto& panel = element<HudImage>(Anchor::bottom_right, {-10, -20}, {200, 100});
    const auto& filling = element<HudBar>(Anchor::fill, {5, 10}, {1, 1}, panel.entity());
    EXPECT_EQ(place_of(panel, {1280, 720}), Vec4(1070, 600, 200, 100));
    EXPECT_EQ(place_of(panel, {3440, 1440}), Vec4(3020, 1200, 400, 200));
    EXPECT_EQ(place_of(filling, {1280, 720}), Vec4(1075, 610, 190, 80));

    world.create("Eye").add<Camera>();
    const auto& label = element<HudText>(Anchor::world, {0, -10}, {100, 20});
    label.transform().set_position({0, 0, -5});
    EXPECT_EQ(place_of(label, {1280, 720}), Vec4(590, 340, 100, 20));
    label.transform().set_position({0, 0, 5});
    EXPECT_EQ(place_of(label, {1280, 720}), Vec4(0));
}

TEST_F(OnScreen, ButtonsTakeTheMouseKeysAndAGamepadInAPauseToo) {
    auto& upper = element<HudButton>(Anchor::center, {0, -50}, {200, 40});
    auto& lower = element<HudButton>(Anchor::center, {0, 50}, {200, 40});
    upper.takes_focus = true;
    std::vector<Entity> clicks;
    upper.listen<ButtonClicked>([&](const ButtonClicked& click) { clicks.push_back(click.button); });
    world.set_paused(true);
    tap("gamepad.south");
    tap("gamepad.dpad_down");
    tap("gamepad.dpad_down");
    EXPECT_TRUE(lower.focused());
    tap("key.enter");
    tap("gamepad.left_y");
    EXPECT_TRUE(upper.focused());
    world.input_state().move_mouse({640, 410}, {1, 1});
    tap("mouse.left");
    EXPECT_THAT(clicks, ::testing::ElementsAre(upper.entity(), lower.entity(), lower.entity()));

    element<HudButton>(Anchor::top, {0, 0}, {200, 40}).layer = 1;
    tap("mouse.left");
    EXPECT_EQ(clicks.size(), 3U);
}

TEST_F(OnScreen, BarsTextAndDebugLinesComeOutInThePicture) {
    world.create("Eye").add<Camera>();
    auto& bar = element<HudBar>(Anchor::top_left, {0, 0}, {400, 100});
    bar.color = {.r = 1, .g = 0, .b = 0};
    bar.background = {.r = 0, .g = 0, .b = 1};
    bar.value = 0.25F;
    auto& text = element<HudText>(Anchor::bottom, {0, 0}, {1200, 200});
    text.font_size = 120;
    text.color = {.r = 1, .g = 0, .b = 1};
    world.debug().line({-9, 0, -2}, {9, 0, -2}, {.r = 0, .g = 1, .b = 0});

    const auto picture = [&](const char* words) {
        text.text = words;
        constexpr PixelSize size{320, 180};
        return must(capture_headless(
            world, models, size,
            {.quality = Quality::low, .overlay = game.draw_overlay(game_view(world, models, size)).quads()}));
    };
    const auto count = [](const Image& image, Pixel color) {
        return std::ranges::count(image.pixels, color);
    };
    const Image one = picture("Ж");
    EXPECT_NEAR(static_cast<double>(count(one, {255, 0, 0, 255})), 25 * 25, 60);
    EXPECT_NEAR(static_cast<double>(count(one, {0, 0, 255, 255})), 75 * 25, 60);
    EXPECT_TRUE(std::ranges::any_of(std::array{89, 90}, [&](int row) {
        const Pixel pixel = one.pixels.at((static_cast<std::size_t>(row) * 320) + 160);
        return pixel.g > pixel.r + 80;
    }));
    const auto ink = static_cast<double>(count(one, {255, 0, 255, 255}));
    EXPECT_GT(ink, 50);
    EXPECT_NEAR(static_cast<double>(count(picture("ЖЖЖ"), {255, 0, 255, 255})) / ink, 3, 0.4);
    EXPECT_EQ(log.text(), "");
}

}  // namespace
}  // namespace tenon::testing
