#include "assets/image.hpp"
#include "ui/ui_game.hpp"

namespace tenon::testing {
namespace {

using ui::HudLayout;

class UiLayout : public UiGame {
protected:
    HudLayout& container(HudLayout::Direction direction, const Vec2& size, const Plugin* parent = nullptr) {
        auto& layout = add<HudLayout>(parent, size);
        layout.direction = direction;
        layout.padding = {10, 20};
        layout.gap = 5;
        return layout;
    }

    HudImage& box(const Plugin& parent, float width, float height) {
        return add<HudImage>(&parent, Vec2{width, height});
    }
};

TEST_F(UiLayout, AColumnFitsItsContentAndAlignsIt) {
    HudLayout& column = container(HudLayout::Direction::column, {0, 0});
    const HudImage& wide = box(column, 200, 30);
    const HudImage& narrow = box(column, 100, 40);
    EXPECT_EQ(rect(column), Vec4(0, 0, 220, 115));
    EXPECT_EQ(rect(narrow), Vec4(10, 55, 200, 40));
    column.align = HudLayout::Align::end;
    EXPECT_EQ(rect(narrow), Vec4(110, 55, 100, 40));
    column.anchor = Anchor::bottom_right;
    EXPECT_EQ(rect(wide), Vec4(1070, 625, 200, 30));
    wide.entity().set_active(false);
    EXPECT_EQ(rect(column), Vec4(1160, 640, 120, 80));
    input().set_screen_size({3840, 2160});
    run();
    EXPECT_EQ(rect(column), Vec4(3480, 1920, 360, 240));
}

TEST_F(UiLayout, ARowSharesOutItsFreeSpaceAndShrinksWhatDoesNotFit) {
    HudLayout& row = container(HudLayout::Direction::row, {630, 100});
    const HudImage& first = box(row, 100, 30);
    const HudImage& second = box(row, 100, 30);
    const HudImage& third = box(row, 100, 30);
    row.justify = HudLayout::Justify::space_between;
    row.align = HudLayout::Align::center;
    EXPECT_EQ(rect(third), Vec4(520, 35, 100, 30));
    first.entity().add<ui::HudLayoutItem>();
    second.entity().add<ui::HudLayoutItem>()->grow = 2;
    EXPECT_EQ(rect(second), Vec4(215, 35, 300, 30));
    row.size.x = 230;
    EXPECT_EQ(rect(second), Vec4(65, 35, 50, 30));
    EXPECT_EQ(rect(third), Vec4(120, 35, 100, 30));
    second.entity().get<ui::HudLayoutItem>()->floats = true;
    EXPECT_EQ(rect(second), Vec4(0, 0, 100, 30));
}

TEST_F(UiLayout, AGridsColumnsAndRowsFitTheirLargestCellsAndNest) {
    HudLayout& grid = container(HudLayout::Direction::grid, {0, 0});
    box(grid, 50, 10);
    const HudImage& second = box(grid, 20, 30);
    const HudLayout& inner = container(HudLayout::Direction::row, {0, 0}, &grid);
    const HudImage& leaf = box(inner, 60, 8);
    EXPECT_EQ(rect(second), Vec4(95, 20, 20, 30));
    EXPECT_EQ(rect(leaf), Vec4(20, 75, 60, 8));
    EXPECT_EQ(rect(grid), Vec4(0, 0, 125, 123));
    EXPECT_EQ(screen().element_at({25, 78}), leaf.entity());
    point({100, 25});
    EXPECT_EQ(screen().under_pointer(), second.entity());
}

TEST_F(UiLayout, AChildThatCodeMovesToTheEndIsPlacedThere) {
    const HudLayout& column = container(HudLayout::Direction::column, {0, 0});
    const HudImage& first = box(column, 10, 10);
    box(column, 10, 30);
    run();
    first.entity().set_parent({});
    first.entity().set_parent(column.entity());
    EXPECT_EQ(rect(first).y, 55);
}

TEST_F(UiLayout, ALabelWrapsAtItsColumnsWidthAndPushesDownWhatFollows) {
    const HudLayout& column = container(HudLayout::Direction::column, {220, 0});
    auto& label = add<ui::HudLabel>(&column);
    const HudImage& below = box(column, 10, 10);
    const float line = rect(label).w;
    label.text = "Considerable considerations considerately";
    EXPECT_NEAR(rect(label).w, 3 * line, 2);
    EXPECT_EQ(rect(below).y, 25 + rect(label).w);
}

TEST_F(UiLayout, AnUnchangedScreenIsNotLaidOutAgain) {
    const HudLayout& column = container(HudLayout::Direction::column, {0, 0});
    auto& slider = add<ui::HudSlider>(&column);
    auto& label = add<ui::HudLabel>(&column);
    run(2);
    const int before = screen().layouts();
    world().create("Elsewhere").transform().set_position({1, 2, 3});
    click({200, 40});
    EXPECT_GT(slider.value, 0.5F);
    EXPECT_FALSE(quads().empty());
    EXPECT_EQ(screen().layouts(), before);
    label.text = "Longer";
    run();
    EXPECT_EQ(screen().layouts(), before + 1);
}

TEST_F(UiLayout, AGroupFadesClipsAndDisablesItsDescendants) {
    const auto& frame = add<HudImage>(nullptr, Vec2{100, 100});
    const auto& toggle = add<ui::HudToggle>(&frame, Vec2{200, 44});
    add<HudImage>(&toggle).color = {1, 0, 0, 0.8F};
    ui::HudGroup& group = *frame.entity().add<ui::HudGroup>();
    group.opacity = 0.5F;
    group.clips = true;
    EXPECT_EQ(quads().back().color, (Color{1, 0, 0, 0.4F}));
    EXPECT_EQ(quads().back().clip, (PixelRect{{0, 0}, {100, 100}}));
    click({150, 20});
    EXPECT_FALSE(toggle.on);
    click({50, 20});
    EXPECT_TRUE(toggle.on);
    group.disabled = true;
    click({50, 20});
    EXPECT_TRUE(toggle.on);
}

TEST_F(UiLayout, APictureKeepsItsProportionsOrItsCorners) {
    folder.write("wide.png", must(encode_png(Image{64, 32})));
    auto& picture = add<ui::HudPicture>(nullptr, Vec2{200, 200});
    picture.texture = {{.path = "wide.png"}};
    EXPECT_EQ(quads().at(0).size, Vec2(200, 100));
    picture.fit = ui::HudPicture::Fit::cover;
    EXPECT_EQ(quads().at(0).source, (PixelRect{{0.25F, 0}, {0.5F, 1}}));
    picture.fit = ui::HudPicture::Fit::nine_slice;
    picture.slices = Vec4{8};
    ASSERT_EQ(quads().size(), 9U);
    EXPECT_EQ(quads()[0].size, Vec2(8, 8));
    EXPECT_EQ(quads()[4].size, Vec2(184, 184));
    EXPECT_EQ(quads()[4].source, (PixelRect{{0.125F, 0.25F}, {0.75F, 0.5F}}));
    picture.size.y = 0;
    EXPECT_EQ(rect(picture), Vec4(0, 0, 200, 100));
}

TEST_F(UiLayout, AThemeStylesEachStateWithATransitionAndReloads) {
    const auto write_theme = [&](std::string_view red) {
        folder.write(
            "look.data",
            concat(R"({"tenon": 1, "type": "HudTheme", "values": {"transition_seconds": 1, "styles": {
            "button": {"normal": {"fill": [)",
                   red, R"(, 0, 0, 1]}, "hovered": {"fill": [0, 0, 1, 1]}}, "big": {"font_size": 80}}}})"));
    };
    write_theme("1");
    use_settings(R"({"tenon.ui": {"theme": {"$asset": "look.data"}}})");
    auto& button = add<ui::HudPushButton>();
    EXPECT_TRUE(shows({1, 0, 0, 1}));
    point({20, 20});
    run(30);
    EXPECT_NEAR(quads().at(0).color.b, 0.5F, 0.05F);
    run(40);
    EXPECT_TRUE(shows({0, 0, 1, 1}));
    button.style = "big";
    EXPECT_GT(rect(button).w, 80);
    button.style = "bigg";
    point({900, 600});
    run(70);
    EXPECT_THAT(messages(), ::testing::HasSubstr("the theme has no style 'bigg'"));
    write_theme("0.25");
    assets->refresh();
    run();
    EXPECT_TRUE(shows({0.25F, 0, 0, 1}));
}

}  // namespace
}  // namespace tenon::testing
