// Scattering, arranging and splines, and a random walk through all the tools.
#include "level_tools/level_editor.hpp"

#include <tenon/level_tools/spline_follower.hpp>
#include <tenon/level_tools/spline_placer.hpp>

#include <numbers>

namespace tenon::testing {
namespace {

using level_tools::Spline;
using ::testing::HasSubstr;

struct PlacingTools : LevelEditor {
    static std::string cube(int id, std::string_view name, std::string_view fields) {
        return concat('"', id, R"(": {"name": ")", name, R"(", "components": {"MeshRenderer": {}}, )", fields,
                      '}');
    }

    void use_brush() {
        tool->activate("ScatterTool");
        enter("ScatterTool", "Assets", R"([{"$asset": "kit/rock.prefab"}])");
        enter("ScatterTool", "Radius", "5");
        enter("ScatterTool", "Density", "2");
    }

    std::vector<Entity> rocks() { return (*this)["Scattered rock"].children(); }
};

TEST_F(PlacingTools, TheBrushKeepsToItsDensityAndItsRanges) {
    open(cube(1, "Ground", R"("position": [0, 1, 0], "scale": [40, 2, 40])"));
    use_brush();
    expect_one_step([&] { click({0, 2, 0}); });
    EXPECT_NEAR(static_cast<double>(rocks().size()), 2 * 25 * std::numbers::pi, 10);
    std::set<float> turns;
    for (const Entity& rock : rocks()) {
        EXPECT_EQ(rock.transform().position().y, 2);
        EXPECT_NEAR(rock.transform().scale().x, 1, 0.2001);
        turns.insert(rock.transform().euler_angles().y);
    }
    EXPECT_GT(turns.size(), 100U);
    click({0, 2, 0});
    EXPECT_EQ(steps(), 1U);
    expect_one_step([&] { drag({0, 2, 0}, {0.1, 2, 0}, true); });
    EXPECT_TRUE(rocks().empty());
}

TEST_F(PlacingTools, TheBrushSkipsSteepGroundAndRefusesTooManyItems) {
    open(cube(1, "Slope", R"("rotation": [40, 0, 0], "scale": [40, 0.01, 40])"));
    use_brush();
    click(Vec3{0});
    EXPECT_TRUE(rocks().empty());
    enter("ScatterTool", "Max Slope", "45");
    enter("ScatterTool", "Tilt", "true");
    click(Vec3{0});
    ASSERT_FALSE(rocks().empty());
    EXPECT_TRUE(near(rocks().front().transform().up(), (*this)["Slope"].transform().up()));

    enter("ScatterTool", "Density", "1e9");
    click(Vec3{0});
    EXPECT_THAT(said(), HasSubstr("at most 5,000"));
}

TEST_F(PlacingTools, AlignAndDistributeUseTheMeshes) {
    open(concat(cube(1, "A", R"("position": [0, 5, 0])"), ',',
                cube(2, "B", R"("position": [2, 1, 0], "scale": [3, 3, 3])"), ',',
                cube(3, "C", R"("position": [12, 0.5, 0])")));
    select({"A", "B", "C"});
    expect_one_step([&] { press("ArrangePanel", "Min", "Align Y"); });
    expect_one_step([&] { press("ArrangePanel", "X", "Distribute"); });
    EXPECT_EQ(position("A"), Vec3(0, 0.5, 0));
    EXPECT_EQ(position("B"), Vec3(6, 1.5, 0));
    EXPECT_EQ(position("C"), Vec3(12, 0.5, 0));
}

TEST_F(PlacingTools, AnArrayCopiesInstancesIntoARing) {
    open(R"("1": {"name": "Rock", "prefab": {"$asset": "kit/rock.prefab"}})");
    select({"Rock"});
    enter("ArrangePanel", "Turn", "90");
    expect_one_step([&] { press("ArrangePanel", "Make Array"); });
    EXPECT_EQ(position("Rock (1)"), Vec3(2, 0, 0));
    EXPECT_EQ(position("Rock (2)"), Vec3(2, 0, -2));
    EXPECT_EQ(position("Rock (3)"), Vec3(0, 0, -2));
    EXPECT_TRUE(stored("Rock (3)")["prefab"]);
    EXPECT_EQ(workspace->selection().entities().size(), 4U);
}

TEST_F(PlacingTools, RepeatDuplicateContinuesTheLastCopy) {
    open(concat(cube(1, "Step", R"("position": [1, 0, 0])"), ',',
                cube(2, "Step (1)", R"("position": [0, 0.25, -1], "rotation": [0, 90, 0])")));
    select({"Step (1)"});
    for (int times = 0; times < 2; ++times) {
        expect_one_step([&] { menus->activate(*menus->find("Tools/Repeat Duplicate")); });
    }
    EXPECT_EQ(position("Step (2)"), Vec3(-1, 0.5, 0));
    EXPECT_EQ(position("Step (3)"), Vec3(0, 0.75, 1));
}

TEST_F(PlacingTools, ReplacingKeepsNamesChildrenAndPlaces) {
    open(R"("1": {"name": "Old", "position": [1, 2, 3], "prefab": {"$asset": "kit/wall.prefab"}},
            "2": {"name": "Torch", "parent": "1/1", "position": [0, 0.25, 0]})");
    const Vec3 torch = position("Torch");
    select({"Old"});
    enter("ArrangePanel", "Replace With", R"({"$asset": "kit/rock.prefab"})");
    expect_one_step([&] { press("ArrangePanel", "Replace Selection"); });
    EXPECT_EQ((*this)["Old"].prefab().path, "kit/rock.prefab");
    EXPECT_EQ(position("Old"), Vec3(1, 2, 3));
    EXPECT_EQ((*this)["Old"].children(), std::vector{(*this)["Torch"]});
    EXPECT_TRUE(near(position("Torch"), torch));

    enter("ArrangePanel", "Replace With", R"({"$asset": "gone.prefab"})");
    const std::string before = text();
    press("ArrangePanel", "Replace Selection");
    EXPECT_THAT(said(), HasSubstr("gone.prefab"));
    EXPECT_EQ(text(), before);
}

TEST_F(PlacingTools, DroppedEntitiesPileUpInOneStep) {
    open(concat(cube(1, "Ground", R"("position": [0, -0.5, 0], "scale": [9, 1, 9])"), ',',
                cube(2, "Low", R"("position": [0, 2, 0], "rotation": [10, 0, 0], "scale": [3, 1, 3])"), ',',
                cube(3, "High", R"("position": [0, 5, 0])"), ',',
                cube(4, "Lost", R"("position": [30, 5, 0])")));
    select({"Low", "High", "Lost"});
    expect_one_step([&] { menus->activate(*menus->find("Tools/Drop with Physics")); });
    EXPECT_NEAR(position("Low").y, 0.5, 0.03);
    EXPECT_NEAR((*this)["Low"].transform().up().y, 1, 0.001);
    EXPECT_NEAR(position("High").y, 1.5, 0.05);
    EXPECT_EQ(position("Lost"), Vec3(30, 5, 0));
    EXPECT_THAT(said(), HasSubstr("'Lost' was not dropped"));
}

TEST_F(PlacingTools, ASplinePassesThroughItsPointsAtAnEvenPace) {
    open(
        R"("1": {"name": "Ring", "position": [0, 1, 0], "scale": [2, 2, 2], "components": {"Spline": {"closed": true, "points": [
        [5, 0, 0], [4, 0, 3], [0, 0, 5], [-3, 0, 4], [-5, 0, 0], [-4, 0, -3], [0, 0, -5], [3, 0, -4]]}}})");
    const Spline& ring = *(*this)["Ring"].read<Spline>();
    EXPECT_NEAR(ring.length(), 20 * std::numbers::pi, 0.5);
    EXPECT_TRUE(near(ring.position_at(ring.distance_nearest({0, 5, 10})), {0, 1, 10}));
    EXPECT_TRUE(near(ring.position_at(-ring.length() / 2), {-10, 1, 0}));
    for (int step = 0; step < 100; ++step) {
        const auto distance = static_cast<float>(step);
        EXPECT_NEAR(glm::distance(ring.position_at(distance), ring.position_at(distance + 0.5F)), 0.5, 0.002);
    }
}

TEST_F(PlacingTools, AFollowerLoopsTurnsBackOrStops) {
    for (const auto& [end, z] : {std::pair{"loop", -1}, {"turn_back", -3}, {"stop", -4}}) {
        open(concat(R"("1": {"components": {"Spline": {}}},
            "2": {"name": "Cart", "components": {"SplineFollower": {"spline": {"$entity": "1"}, "speed": 5, "at_end": ")",
                    end, R"("}}})"));
        for (int frame = 0; frame < 60; ++frame) {
            workspace->play_mode().step();
        }
        EXPECT_TRUE(near(position("Cart"), Vec3(0, 0, z))) << end;
        EXPECT_NEAR((*this)["Cart"].transform().forward().z, z == -3 ? 1 : -1, 1e-3) << end;
    }
}

TEST_F(PlacingTools, CopiesFollowTheEditsOfTheirSplineAndTheirUndo) {
    open();
    tool->activate("SplineTool");
    enter("SplineTool", "Place", R"({"$asset": "kit/wall.prefab", "id": "b1"})");
    click({1, 0, 0});
    expect_one_step([&] { click({7, 0, 0}); });
    press_key("Finish the spline");
    ASSERT_EQ((*this)["Spline"].children().size(), 3U);
    EXPECT_TRUE(near(bounds("Spline").size(), {6, 3, 0.2}));

    expect_one_step([&] { set("Spline", {"components", "Spline", "points", "1"}, "[0, 0, 10]"); });
    EXPECT_TRUE(near(bounds("Spline").size(), {0.2, 3, 10}));
    workspace->undo();
    EXPECT_EQ((*this)["Spline"].children().size(), 3U);
    EXPECT_EQ(said(), "");
}

TEST_F(PlacingTools, ARandomWalkThroughTheToolsMatchesAFreshLoadAndIsUndone) {
    for (const std::uint64_t seed : {1U, 2U}) {
        open(R"("1": {"name": "Map", "components": {"TileMap": {"palette": {"$asset": "kit.data"}}}})");
        enter("ScatterTool", "Assets", R"([{"$asset": "kit/rock.prefab", "id": "b2"}])");
        enter("SplineTool", "Place", R"({"$asset": "kit/wall.prefab", "id": "b1"})");
        enter("ArrangePanel", "Replace With", R"({"$asset": "kit/rock.prefab", "id": "b2"})");
        const std::string original = text();
        tenon::Random random{seed};
        const auto one_of = [&](const auto& items) {
            return items[static_cast<std::size_t>(random.integer(0, static_cast<int>(items.size()) - 1))];
        };
        const auto spot = [&] { return Vec3{random.range(-5, 5), random.range(0, 1), random.range(-5, 5)}; };
        for (int round = 0; round < 60; ++round) {
            tool->activate(one_of(menus->instances(MenuType::Role::tool))->type().name);
            const std::string owner = random.chance(0.25F) ? "ArrangePanel" : tool->get()->type().name;
            PanelLayout layout{*workspace, *menus, owner};
            if (const LayoutRow row = one_of(layout.rows());
                !row.text.contains("Export") && row.kind != LayoutRow::Kind::field) {
                layout.press(row, random.integer(0, std::max(static_cast<int>(row.buttons.size()) - 1, 0)));
            }
            for (int gesture = random.integer(1, 3); gesture > 0; --gesture) {
                const Vec3 from = spot();
                drag(from, spot(), random.chance(0.2F));
                std::ignore = tool->drawing();
            }
            if (random.chance(0.2F)) {
                workspace->undo();
            }
        }
        EXPECT_GT(steps(), 25U);
        const std::string edited = text();
        const std::size_t meshes = workspace->world().entities_with<MeshRenderer>().size();
        while (steps() > 0) {
            workspace->undo();
        }
        EXPECT_EQ(text(), original);
        EXPECT_EQ(workspace->world().graph().all_records().size(), 1U);
        EXPECT_EQ(log.errors(), 0U) << said();
        open_text(edited);
        EXPECT_EQ(workspace->world().entities_with<MeshRenderer>().size(), meshes);
    }
}

}  // namespace
}  // namespace tenon::testing
