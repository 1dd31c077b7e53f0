// The handle forms, on built-in components and on greybox shapes.
#include "authoring/inspector/bulk_edit.hpp"
#include "authoring/scene_view/grip_drag.hpp"
#include "level_tools/level_editor.hpp"

#include <tenon/tenon.hpp>

namespace tenon::testing {
namespace {

struct Handles : LevelEditor {
    /// Drags the grip of that entity that is at `from`.
    void drag_grip(std::string_view name, const Vec3& from, const Vec3& to,
                   const ToolSettings& settings = {}) {
        const std::vector<Grip> grips = represent((*this)[name]).grips;
        const auto grip = std::ranges::find_if(
            grips, [&](const Grip& each) { return glm::distance(each.position, from) < 0.01F; });
        ASSERT_NE(grip, grips.end());
        GripDrag gesture{*workspace, *grip, at(from)};
        gesture.follow(at(glm::mix(from, to, 0.5F)), settings);
        gesture.follow(at(to), settings);
    }
};

TEST_F(Handles, ABlocksFaceSnapsAndAllElseStaysWhereItIs) {
    open(
        R"("1": {"name": "Room", "position": [0, 1, 0], "rotation": [0, 90, 0], "kind": {"Block": {"hollow": true, "size": [4, 2, 4],
                  "openings": [{"side": "back", "center": [1, 0, 1.9], "size": [1, 1, 0.2]}]}}},
            "2": {"name": "Lamp", "parent": "1", "position": [1, 0, 1]})");
    const Vec3 lamp = position("Lamp");
    const Vec3 window = represent((*this)["Room"]).dots.at(0).position;
    expect_one_step([&] { drag_grip("Room", {0, 1, -2}, {0, 1, -3.4}); });
    EXPECT_TRUE(near(bounds("Room").min, {-2, 0, -3.5}));
    EXPECT_TRUE(near(bounds("Room").max, {2, 2, 2}));
    EXPECT_TRUE(near(position("Lamp"), lamp));
    EXPECT_TRUE(near(represent((*this)["Room"]).dots.at(0).position, window));
    EXPECT_EQ(represent((*this)["Room"]).labels.at(0).text, "5.5 m");

    drag_grip("Room", {2, 1, -0.75}, {3, 1, -0.75});  // The window goes with its own wall.
    EXPECT_TRUE(near(represent((*this)["Room"]).dots.at(0).position, window + Vec3{1, 0, 0}));
    drag_grip("Room", {0.5, 2, -0.75}, {0.5, -9, -0.75});
    EXPECT_TRUE(near(bounds("Room").size(), {5, 0.5, 5.5}));
}

TEST_F(Handles, CollidersLightsAndSoundsHaveThem) {
    open(R"("1": {"name": "Box", "scale": [2, 1, 1], "components": {"Collider": {}}},
            "2": {"name": "Spot", "scale": [5, 5, 5], "components": {"Light": {"type": "spot", "range": 4, "cone_angle": 60}}},
            "3": {"name": "Sound", "components": {"AudioSource": {}}},
            "4": {"name": "Pill", "components": {"Collider": {"shape": "capsule"}}})");
    expect_one_step([&] { drag_grip("Box", {1, 0, 0}, {3, 0, 0}); });
    EXPECT_EQ((*this)["Box"].read<Collider>()->size, Vec3(2, 1, 1));
    EXPECT_EQ((*this)["Box"].read<Collider>()->offset, Vec3(0.5, 0, 0));
    EXPECT_EQ(position("Box"), Vec3{0});

    drag_grip("Spot", {-2, 0, -3.464}, {-3, 0, -3});
    EXPECT_EQ((*this)["Spot"].read<Light>()->cone_angle, 90);
    drag_grip("Spot", {0, 0, -4}, {0, 0, -6.4}, {.snapping = true});
    EXPECT_EQ((*this)["Spot"].read<Light>()->range, 6.5);
    drag_grip("Sound", {0, 0, 2}, {0, 0, 3.25});
    EXPECT_EQ((*this)["Sound"].read<AudioSource>()->min_distance, 3.25);
    drag_grip("Pill", {0, -1, 0}, {0, -2, 0});
    EXPECT_EQ((*this)["Pill"].read<Collider>()->height, 4);
    EXPECT_EQ(said(), "");
}

TEST_F(Handles, AnItemIsInsertedAndDraggedInOneStep) {
    open(R"("1": {"name": "Path", "position": [1, 0, 0], "components": {"Spline": {}}})");
    expect_one_step([&] { drag_grip("Path", {1, 0, -2}, {4, 0, -2}); });
    EXPECT_EQ(stored("Path")["components"]["Spline"]["points"], json("[[0, 0, 0], [3, 0, -2], [0, 0, -4]]"));
}

TEST_F(Handles, ANewColliderFitsItsMesh) {
    open(R"("1": {"name": "Tile", "components": {"MeshRenderer": {"mesh": {"$asset": "kit/floor.obj"}}}},
            "2": {"name": "Ball", "components": {"MeshRenderer": {"mesh": "sphere"}}},
            "3": {"name": "Ramp", "kind": {"Ramp": {}}}, "4": {"name": "Empty"})");
    select({"Tile", "Ball", "Ramp", "Empty"});
    expect_one_step([&] { BulkEdit{*workspace}.add_component("Collider"); });
    EXPECT_EQ((*this)["Tile"].read<Collider>()->size, Vec3(2, 0.01, 2));
    EXPECT_EQ(stored("Ball")["components"]["Collider"], json(R"({"shape": "sphere"})"));
    EXPECT_EQ(stored("Ramp")["components"]["Collider"], json(R"({"shape": "mesh"})"));
    EXPECT_EQ(stored("Empty")["components"]["Collider"], json("{}"));
    EXPECT_EQ(said(), "");
}

}  // namespace
}  // namespace tenon::testing
