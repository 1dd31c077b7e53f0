// Painting tiles, merging what two people have painted, and changing a map from a script.
#include "document/merge/three_way/merge.hpp"
#include "level_tools/level_editor.hpp"

namespace tenon::testing {
namespace {

using level_tools::Tile;
using level_tools::TileMap;
using level_tools::TilePlace;
using level_tools::TileSlot;
using ::testing::HasSubstr;

struct Tiles : LevelEditor {
    static constexpr std::string_view map_entity =
        R"("1": {"name": "Map", "components": {"TileMap": {"palette": {"$asset": "kit.data"}}}})";

    Tiles() { open(map_entity); }

    void use(std::string_view mode, std::string_view tile) {
        tool->activate("TileTool");
        press("TileTool", tile);
        press("TileTool", mode);
    }

    static Vec3 cell(int x, int z) { return Vec3((2 * x) + 1, 0, (2 * z) + 1); }
    Entity tile(const TilePlace& place) { return (*this)["Map"].read<TileMap>()->tile_at(place); }
    std::string floor_at(int x, int z) { return tile({.cell = {x, 0, z}}).name(); }

    std::ptrdiff_t count(std::string_view name) {
        return std::ranges::count(workspace->world().entities_with<Tile>(), name, &Entity::name);
    }
};

TEST_F(Tiles, AStrokeIsOneStepAndLeavesNoGaps) {
    use("Paint", "dirt");
    expect_one_step([&] { drag(cell(-2, 0), cell(3, 2)); });
    EXPECT_EQ(count("dirt"), 5 + 2 + 1);
    EXPECT_EQ(floor_at(3, 2), "dirt");
    EXPECT_TRUE(tile({.cell = {3, 0, 2}}).has<Collider>());

    drag(cell(-2, 0), cell(3, 2));
    EXPECT_EQ(steps(), 1U);
    use("Paint", "grass");
    expect_one_step([&] { click(cell(3, 2)); });
    EXPECT_EQ(floor_at(3, 2), "grass");
    EXPECT_EQ(count("dirt"), 7);
    EXPECT_EQ(said(), "");
}

TEST_F(Tiles, EscapeUndoesTheStroke) {
    use("Paint", "dirt");
    const std::string before = text();
    tool->press(at(cell(0, 0)));
    tool->drag(at(cell(4, 0)));
    EXPECT_EQ(count("dirt"), 5);
    tool->cancel();
    EXPECT_EQ(text(), before);
    EXPECT_EQ(floor_at(0, 0), "");
}

TEST_F(Tiles, WallsGoOnEdgesAroundARectangleOrAFloor) {
    use("Rectangle", "dirt");
    drag(cell(0, 0), cell(2, 1));
    use("Line", "dirt");
    drag(cell(3, 0), cell(5, 0));
    use("Fill", "wall");
    expect_one_step([&] { click(cell(1, 1)); });
    EXPECT_EQ(count("wall"), 10 + 6);
    const Entity west = tile({TileSlot::wall, {-1, 0, 0}, 3});
    EXPECT_EQ(west.transform().position(), Vec3(0, 0, 1));
    EXPECT_TRUE(near(-west.transform().forward(), {1, 0, 0}));
    EXPECT_FALSE(tile({TileSlot::wall, {2, 0, 0}, 3}));

    use("Rectangle", "wall");
    drag(cell(0, 0), cell(2, 1));
    EXPECT_EQ(count("wall"), 10 + 6 + 1);
    use("Fill", "grass");
    click(cell(0, 0));
    EXPECT_EQ(count("grass"), 6);  // The new wall has closed the corridor off.
    EXPECT_EQ(said(), "");
}

TEST_F(Tiles, AnOpenFillAndAHugeRectangleAreRefused) {
    use("Fill", "dirt");
    click(cell(0, 0));
    EXPECT_THAT(said(), HasSubstr("the area is open"));
    use("Rectangle", "dirt");
    drag(cell(0, 0), cell(1'000'000, 1'000'000));
    EXPECT_THAT(said(), HasSubstr("at most 20000"));
    EXPECT_EQ(steps(), 0U);
}

TEST_F(Tiles, RotateLevelsPickAndErase) {
    use("Paint", "rock");
    press_key("Rotate");
    press_key("Level up");
    click(cell(1, 1) + Vec3{0, 3, 0});
    const Vec3 rock{3.9, 3.5, 3};
    EXPECT_TRUE(near(tile({TileSlot::object, {1, 1, 1}}).transform().position(), rock));
    EXPECT_EQ(tool->drawing().previews.size(), 1U);

    press_key("Level down");
    use("Paint", "dirt");
    drag(cell(5, 0), cell(7, 0));
    press("TileTool", "Pick");
    click(rock);
    click(cell(-4, 1) + Vec3{0, 3, 0});
    EXPECT_EQ(tile({TileSlot::object, {-4, 1, 1}}).transform().euler_angles().y, 90);

    press("TileTool", "Erase");
    expect_one_step([&] { click(rock); });
    EXPECT_EQ(count("rock"), 1);
    press_key("Level down");
    use("Line", "dirt");
    drag(cell(6, 0), cell(9, 0), true);
    EXPECT_EQ(count("dirt"), 1);
}

TEST_F(Tiles, DifferentCellsMergeCleanlyAndOneCellConflicts) {
    use("Line", "dirt");
    drag(cell(0, 0), cell(3, 0));
    const std::string base = text();
    const auto painted = [&](std::string_view name, int x, int z, bool erases = false) {
        open_text(base);
        use("Paint", name);
        drag(cell(x, z), cell(x + 1, z), erases);
        return must(Document::parse(text()));
    };
    const auto merged = [&](const Document& ours, const Document& theirs) {
        return merge_documents(must(Document::parse(base)), ours, theirs);
    };
    EXPECT_EQ(merged(painted("dirt", 0, 0, true), painted("grass", 2, 0)).conflicts.size(), 0U);
    const Merged<Document> both = merged(painted("grass", 0, 1), painted("dirt", 2, 1));
    EXPECT_EQ(both.conflicts.size(), 0U);
    open_text(both.content.text());
    EXPECT_EQ(floor_at(1, 1), "grass");
    EXPECT_EQ(floor_at(2, 1), "dirt");

    EXPECT_EQ(merged(painted("grass", 0, 1), painted("grass", 1, 1)).conflicts.size(), 0U);
    EXPECT_NE(merged(painted("grass", 0, 1), painted("dirt", 1, 1)).conflicts.size(), 0U);
}

TEST_F(Tiles, APaletteIsMadeFromAKitAndTheFirstStrokeMakesTheMap) {
    open();
    tool->activate("TileTool");
    workspace->selection().show_assets({"kit/floor.obj", "kit/rock.prefab", "kit/wall.prefab"});
    press("TileTool", "New Palette from Selected Assets");
    use("Paint", "wall");
    click({1, 0, 0.1});
    const auto& palette = *(*this)["Tile Map"].read<TileMap>()->palette;
    EXPECT_EQ(palette.cell_size, Vec3(2, 3, 2));
    EXPECT_EQ(palette.tiles.at("rock").slot, TileSlot::object);
    EXPECT_EQ(position("wall"), Vec3(1, 0, 0));
    EXPECT_EQ(said(), "");

    open_text(text());  // The tool's settings are remembered.
    EXPECT_EQ(menus->instance("TileTool")->settings()["tile"].text(), "wall");
}

TEST_F(Tiles, SearchFindsTilesByNameOrBySlot) {
    tool->activate("TileTool");
    const auto found = [this](std::string_view text) {
        enter("TileTool", "Search", concat('"', text, '"'));
        const std::vector<LayoutRow> rows{std::from_range,
                                          PanelLayout{*workspace, *menus, "TileTool"}.rows()};
        return std::vector{std::from_range,
                           std::views::transform(rows.back().buttons, &InspectorLayout::Choice::label)};
    };
    EXPECT_THAT(found("ROC"), ::testing::ElementsAre("rock"));
    EXPECT_THAT(found("floor"), ::testing::ElementsAre("dirt", "grass"));
    EXPECT_THAT(found("lava"), ::testing::IsEmpty());
}

TEST_F(Tiles, LuaReadsAndChangesAMap) {
    folder.write("digger.lua", R"(local Digger = tenon.component { name = "Digger" }
        function Digger:on_start()
            local map = tenon.world.find("Map"):get("TileMap")
            local cell = map:cell_at(vec3(5, 0, -1))
            map:set_tile("dirt", cell, 0)
            map:set_tile("wall", cell, 1)
            print(map:tile_at({ slot = "wall", cell = cell, turns = 1 }).position, map:cell_center(cell))
            map:erase_tile({ cell = cell })
            print(map:tile_at({ cell = cell }))
            map:set_tile("lava", cell, 0)
        end)");
    open(concat(map_entity, R"(, "2": {"components": {"Digger": {}}})"));
    said();
    workspace->play_mode().step();
    EXPECT_THAT(said(), ::testing::AllOf(HasSubstr("(4, 0, -1)"), HasSubstr("(5, 0, -1)"), HasSubstr("nil"),
                                         HasSubstr("has no tile 'lava'")));
}

}  // namespace
}  // namespace tenon::testing
