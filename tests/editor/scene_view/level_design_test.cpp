// Builds levels with the level tools in the real window, by mouse and keyboard, and walks through them.
#include "document/codec.hpp"
#include "editor/scene_view/scene_view.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/support/view_position.hpp"
#include "support/models/model_files.hpp"

#include <tenon/tenon.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <QTest>

namespace tenon::testing {
namespace {

class LevelDesign : public EditorTest {
protected:
    void open_empty_level() {
        folder.write("tenon.json", R"({"tenon": 1, "name": "Level", "start_scene": {"$asset": "main.scene"},
            "packages": [{"id": "tenon.jolt"}, {"id": "tenon.level_tools"}]})");
        folder.write("main.scene", R"({"tenon": 1, "entities": {
            "1": {"name": "Walker", "active": false, "components": {"CharacterController": {"radius": 0.3, "height": 1.8, "vertical_offset": 0.9}}},
            "2": {"name": "Sun", "position": [0, 60, 0], "rotation": [-60, 20, 0], "components": {"Light": {}}}}})");
        open(folder.path());
        context().actions().run("view.quality.low");
        view().setFocus();
    }

    editor::SceneView& view() { return find_in<editor::SceneView>("scene"); }
    Spot at(const Vec3& point) { return {view(), position_in(view(), point).value()}; }

    void look(const Vec3& pivot, const Vec3& from) {
        ++gestures;
        view().state().change_camera([&](EditorCamera& camera) {
            camera.place(pivot + from, look_rotation(-from), glm::length(from));
        });
        settle();
    }

    void hover(const Vec3& point) {
        QTest::mouseMove(window().windowHandle(), view().mapTo(&window(), at(point).position));
        settle();
    }

    // Each of these is one gesture.
    void key(const char* keys) {
        ++gestures;
        press(keys);
    }
    void tap(const Spot& spot) {
        ++gestures;
        click(spot);
    }
    void tap(const QString& control) { tap(find(control)); }
    void stroke(const Vec3& from, const Vec3& to) {
        ++gestures;
        drag(at(from), at(to));
    }

    /// Plays, and steers the walker from each point to the next.
    void walk(const std::vector<Vec3>& route) {
        workspace().play_mode().step();
        const Entity walker = entity("Walker");
        walker.transform().set_position(route.front() + Vec3{0, 0.1, 0});
        walker.set_active(true);
        for (const Vec3& goal : route | std::views::drop(1)) {
            const auto way = [&] { return (goal - walker.transform().position()) * Vec3{1, 0, 1}; };
            for (int frame = 0; frame < 400 && glm::length(way()) > 0.2F; ++frame) {
                walker.get<CharacterController>()->walk_velocity = glm::normalize(way()) * 6.0F;
                workspace().play_mode().step();
            }
            ASSERT_LT(glm::distance(walker.transform().position(), goal), 0.4F)
                << goal.x << ' ' << goal.y << ' ' << goal.z;
        }
        workspace().play_mode().stop();
    }

    bool is_wall_between(const Vec3& from, const Vec3& to) {
        workspace().play_mode().step();
        const bool blocks = workspace()
                                .world()
                                .service<Physics>()
                                ->raycast(from, to - from, glm::distance(from, to))
                                .has_value();
        workspace().play_mode().stop();
        return blocks;
    }

    int gestures = 0;
};

TEST_F(LevelDesign, ATwoStoreyBuildingTakesUnderThirtyGestures) {
    open_empty_level();
    look({-2, 2, 0}, {4, 17, 13});
    key("B");
    stroke({-5, 0, -4}, {5, 0, 7});
    tap(at({5, -0.5, 7}));  // The ground.
    tap("panel.GreyboxTool.Room");
    stroke({-4, 0, -3}, {4, 0, 3});
    hover({4, 3, 3});
    screenshot(window(), "drawing-a-room");
    tap(at({4, 3, 3}));

    look({-2, 0, 0}, {0, 22, 5});
    tap("panel.GreyboxTool.Stairs");
    stroke({-2.5, 0.2, -2.5}, {2.5, 0.2, -1});
    look({-2, 2, 0}, {4, 17, 13});
    tap(at({2.5, 3.2, -1}));
    tap("panel.GreyboxTool.Room");
    stroke({-4.1, 3, -3.1}, {4, 3, 3});  // It starts just off the wall's top.
    tap(at({4, 6, 3}));

    key("O");
    look({-2, 3, 0}, {0, 22, 3});
    stroke({-1.5, 3.2, -2.5}, {2.5, 3.2, -1});  // The stairwell.
    look({-2, 3, 0}, {5, 6, 17});
    tap(at({-2, 1, 3}));
    tap("panel.OpeningTool.Window");
    tap(at({2, 1.5, 3}));
    tap(at({0, 4.5, 3}));

    key("T");
    stroke({0, 6, 0}, {0, 6.5, 0});  // The top face.
    look({-2, 3, 0}, {8, 13, 12});
    const QImage picture = screenshot(window(), "building");
    const QString pictures = qEnvironmentVariable("TENON_MANUAL_PICTURES");
    EXPECT_TRUE(pictures.isEmpty() || picture.save(pictures + "/greybox.png"));
    EXPECT_LT(gestures, 30);
    EXPECT_EQ(world_bounds(entity("Room (1)"), workspace().models()), (Bounds{{-4, 3, -3}, {4, 6.5, 3}}));

    walk({{-2, 0, 6},
          {-2, 0.2, 1},
          {-3.2, 0.2, 0},
          {-3.2, 0.2, -1.75},
          {3.2, 3.2, -1.75},
          {3.2, 3.2, 2},
          {-3, 3.2, 2}});
    EXPECT_TRUE(is_wall_between({0, 1, 6}, {0, 1, 1}));
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

TEST_F(LevelDesign, AFiveRoomDungeonTakesUnderSixtyGestures) {
    if (!std::filesystem::exists(public_data("dungeon"))) {
        GTEST_SKIP() << "set TENON_TEST_DATA to a folder that has the KayKit dungeon";
    }
    for (const std::string name :
         {"floor_tile_large", "floor_dirt_large", "wall", "wall_arched", "wall_window_open", "pillar",
          "barrel_large", "crates_stacked", "table_long"}) {
        folder.write(name + ".glb", must(read_file(public_data("dungeon") / (name + ".gltf.glb"))));
    }
    open_empty_level();
    const auto cell = [](int x, int z) { return Vec3((4 * x) + 2, 0, (4 * z) + 2); };
    const auto choose_tile = [this](const char* name) { tap(QString{"panel.TileTool: 2."} + name); };

    key("G");
    tap(row(find<QAbstractItemView>("asset_list"), "wall.glb"));
    key("Ctrl+A");
    tap("panel.TileTool:New Palette from Selected Assets");
    look({8, 0, 20}, {0, 56, 22});
    tap("panel.TileTool.Rectangle");
    choose_tile("floor_tile_large");
    for (const auto& [x, z] : {std::pair{0, 0}, {8, 0}, {4, 3}, {0, 6}, {8, 6}}) {
        stroke(cell(x, z), cell(x + 2, z + 2));
    }
    tap("panel.TileTool.Line");
    choose_tile("floor_dirt_large");
    stroke(cell(3, 1), cell(7, 1));
    stroke(cell(3, 7), cell(7, 7));
    tap(at(cell(5, 2)));
    tap(at(cell(5, 6)));
    tap("panel.TileTool.Fill");
    for (const char* name : {"wall", "pillar"}) {
        choose_tile(name);
        tap(at(cell(5, 4)));
    }
    tap("panel.TileTool.Paint");
    choose_tile("wall_window_open");
    stroke(cell(0, 0) - Vec3{0, 0, 1.5}, cell(2, 0) - Vec3{0, 0, 1.5});
    choose_tile("crates_stacked");
    tap(at(cell(10, 0)));
    choose_tile("table_long");
    key("R");
    tap(at(cell(0, 7)));
    hover(cell(9, 6));
    screenshot(window(), "dungeon");
    EXPECT_LT(gestures, 60);
    EXPECT_EQ(entity("table_long").transform().euler_angles().y, 90);

    walk({cell(1, 1), cell(9, 1), cell(5, 1), cell(5, 4), cell(5, 7), cell(1, 7), cell(9, 7)});
    EXPECT_TRUE(is_wall_between(cell(1, 1) + Vec3{0, 1, 0}, cell(1, 7) + Vec3{0, 1, 0}));
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

TEST_F(LevelDesign, ASplineIsEditedWithoutLeavingItsToolAndAStrayClickLeavesNothing) {
    open_empty_level();
    look({-3, 0, 0}, {0, 14, 9});
    key("P");
    for (const Vec3& point : {Vec3{-2, 0, 0}, {1, 0, 0}, {1, 0, 3}}) {
        tap(at(point));
    }
    key("Return");
    stroke({1, 0, 0}, {3, 0, 0});
    const Value points = live_fields(entity("Spline"))["components"]["Spline"]["points"];
    ASSERT_EQ(points.items().size(), 3U);
    EXPECT_LT(glm::distance(decode_vec3(points.items()[1]).value(), Vec3{5, 0, 0}), 0.1F);

    key("Del");
    EXPECT_EQ(live_fields(entity("Spline"))["components"]["Spline"]["points"].items().size(), 2U);

    const std::size_t steps = workspace().stage().history().done();
    tap(at({-2, 0, 3}));
    key("Escape");
    EXPECT_NE(context().active_tool().get(), nullptr);
    EXPECT_EQ(workspace().stage().history().done(), steps);
}

TEST_F(LevelDesign, TheGridOfAScaledShapeIsStillOneMetre) {
    open_empty_level();
    const auto picture_of = [this](const char* size, const char* scale) {
        folder.write("box.scene", concat(R"({"tenon": 1, "entities": {"1": {"name": "Box", "scale": )", scale,
                                         R"(, "kind": {"Block": {"size": )", size, "}}}}}"));
        must(workspace().documents().open_scene(folder / "box.scene"));
        settle();
        look({0, 0, 0}, {4, 5, 6});
        return view().grabFramebuffer();
    };
    const QImage sized = picture_of("[4, 2, 3]", "[1, 1, 1]");
    const QImage scaled = picture_of("[1, 1, 1]", "[4, 2, 3]");
    screenshot(window(), "scaled");
    int different = 0;
    for (int index = 0; index < sized.width() * sized.height(); ++index) {
        const QPoint pixel{index % sized.width(), index / sized.width()};
        different += std::abs(qGray(sized.pixel(pixel)) - qGray(scaled.pixel(pixel))) > 8 ? 1 : 0;
    }
    EXPECT_LT(different, 50);
    EXPECT_EQ(entity("Box").transform().scale(), Vec3(4, 2, 3));
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

}  // namespace
}  // namespace tenon::testing
