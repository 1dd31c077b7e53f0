// Greybox shapes, the tools that draw them, and their way to an artist and back.
#include "level_tools/level_editor.hpp"
#include "world/generated_geometry.hpp"

#include <tenon/physics.hpp>

#include <numbers>

namespace tenon::testing {
namespace {

using level_tools::Block;
using ::testing::HasSubstr;

struct Greybox : LevelEditor {
    void open_shape(std::string_view kind) {
        open(concat(R"("1": {"name": "Shape", "kind": {)", kind, "}}"));
    }

    /// Returns the volume that the mesh encloses. It depends on `origin` if the mesh has a hole.
    double volume(const Vec3& origin) {
        double sum = 0;
        const std::shared_ptr<const Model> model = generated_model((*this)["Shape"]);
        const Mesh& mesh = *model->parts.at(0).mesh;
        for (const auto corners : std::views::chunk(mesh.indices, 3)) {
            const auto corner = [&](int index) {
                return glm::dvec3{mesh.vertices[corners[index]].position - origin};
            };
            sum += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
        }
        return sum;
    }

    void draw(std::string_view shape, const Vec3& from, const Vec3& to, float height) {
        tool->activate("GreyboxTool");
        press("GreyboxTool", shape);
        drag(from, to);
        click(to + Vec3{0, height, 0});
    }

    bool is_blocked(const Vec3& from, const Vec3& to) {
        return workspace->world()
            .service<Physics>()
            ->raycast(from, to - from, glm::distance(from, to))
            .has_value();
    }
};

TEST_F(Greybox, EachShapeIsClosedAndHasItsVolume) {
    const double half_circle = 64 * std::sin(std::numbers::pi / 128);
    const std::pair<const char*, double> shapes[] = {
        {R"("Block": {"size": [2, 3, 4]})", 24},
        {R"("Block": {"size": [4, 3, 4], "hollow": true, "thickness": 0.5, "ceiling": true})",
         48 - (3 * 2 * 3)},
        {R"("Block": {"size": [4, 3, 4], "hollow": true, "thickness": 0.5, "floor": false,
            "openings": [{"side": "left", "center": [0, -0.5, 0], "size": [9, 2, 1]}]})",
         48 - 27 - 1},
        {R"("Block": {"size": [4, 1, 4], "openings": [{"side": "top", "size": [2, 0, 1]}, {"side": "top", "size": [1, 0, 2]}]})",
         16 - 3},
        {R"("Ramp": {"size": [2, 1, 4]})", 4},
        {R"("Stairs": {"size": [2, 2, 4], "step_height": 0.5})", 2 * (0.5 + 1 + 1.5 + 2)},
        {R"("Arch": {"size": [3, 3, 1], "thickness": 0.5, "segments": 128})", 9 - (2 * 1.5) - half_circle},
        {R"("Cylinder": {"size": [2, 3, 2], "sides": 4})", 6},
        {R"("Extrusion": {"outline": [[0, 0, 0], [2, 0, 0], [2, 0, 1], [1, 0, 1], [1, 0, 2], [0, 0, 2], [0, 0, 1]], "height": 2})",
         6},
        {R"("Extrusion": {"outline": [[0, 5, 2], [1, 0, 2], [1, 0, 1], [2, 0, 1], [2, 0, 0], [0, 0, 0]], "height": 2})",
         6}};
    for (const auto& [kind, expected] : shapes) {
        open_shape(kind);
        EXPECT_NEAR(volume(Vec3{0}), expected, 1e-3) << kind;
        EXPECT_NEAR(volume({7, -11, 5}), expected, 1e-3) << kind;
    }
}

TEST_F(Greybox, AShapeCollidesInPlayAndFollowsItsAttributes) {
    open_shape(R"("Block": {"size": [2, 2, 2]})");
    workspace->play_mode().step();
    EXPECT_TRUE(is_blocked({0, 5, 0}, {0, 0.9, 0}));
    EXPECT_FALSE(is_blocked({0, 5, 0}, {0, 1.1, 0}));
    (*this)["Shape"].get<Block>()->size.y = 4;
    workspace->play_mode().step();
    EXPECT_TRUE(is_blocked({0, 5, 0}, {0, 1.9, 0}));
    EXPECT_EQ(log.errors(), 0U) << said();
}

TEST_F(Greybox, AbsurdValuesNeitherHangNorCrash) {
    for (const char* kind :
         {R"("Stairs": {"size": [0, 1e30, -1], "step_height": 0})",
          R"("Arch": {"thickness": 1e9, "segments": -5})", R"("Cylinder": {"sides": 2000000000})",
          R"("Block": {"hollow": true, "thickness": 1e30})",
          R"("Extrusion": {"outline": [[0, 0, 0], [0, 0, 0], [0, 0, 0]]})"}) {
        open_shape(kind);
        EXPECT_TRUE(has_generated_model((*this)["Shape"])) << kind;
        EXPECT_EQ(log.errors(), 0U) << said();
    }
    open_shape(R"("Extrusion": {"outline": [[0, 0, 0], [2, 0, 2], [2, 0, 0], [0, 0, 2]]})");
    workspace->play_mode().step();
    EXPECT_THAT(said(), HasSubstr("crosses itself"));
}

TEST_F(Greybox, TheToolDrawsAFootprintAndAHeightAsOneStep) {
    open();
    expect_one_step([&] { draw("Block", {0.1, 0, -0.1}, {3.9, 0, 2.1}, 2.9F); });
    EXPECT_EQ(bounds("Block"), (Bounds{{0, 0, 0}, {4, 3, 2}}));
    EXPECT_EQ((*this)["Block"].read<Collider>()->shape, ColliderShape::mesh);

    draw("Ramp", {0.5, 3, 0.5}, {3.5, 3, 1.5}, 1);
    EXPECT_TRUE(near(bounds("Ramp").min, {0.5, 3, 0.5}));
    EXPECT_TRUE(is_blocked({3.4, 9, 1}, {3.4, 3.9, 1}));
    EXPECT_FALSE(is_blocked({0.6, 9, 1}, {0.6, 3.2, 1}));
}

TEST_F(Greybox, ShapesInAPrefabGetNamesOfTheirOwn) {
    open();
    must(workspace->documents().open_prefab(folder / "kit/rock.prefab"));
    draw("Block", {2, 0, 2}, {3, 0, 3}, 1);
    draw("Block", {5, 0, 2}, {6, 0, 3}, 1);
    EXPECT_EQ((*this)["Rock"].children(), (std::vector{(*this)["Block"], (*this)["Block (1)"]}));
}

TEST_F(Greybox, AnOutlineIsClickedCornerByCornerAndEscapeDropsADraft) {
    open();
    tool->activate("GreyboxTool");
    drag({0, 0, 0}, {2, 0, 2});
    EXPECT_TRUE(tool->cancel());
    EXPECT_FALSE(tool->cancel());
    press("GreyboxTool", "Outline");
    for (const Vec3& point : {Vec3{0, 0, 0}, {3, 0, 0}, {0, 0, 2}, {0, 0, 0}, {0, 2, 0}}) {
        click(point);
    }
    EXPECT_EQ(steps(), 1U);
    EXPECT_EQ(bounds("Extrusion"), (Bounds{{0, 0, 0}, {3, 2, 2}}));
}

TEST_F(Greybox, ADoorBetweenRoomsGoesThroughBothWallsAndNoOthers) {
    open(
        R"("1": {"name": "Hall", "position": [0, 1.5, -2], "kind": {"Block": {"size": [4, 3, 4], "hollow": true}}},
            "2": {"position": [0, 1.5, -6], "rotation": [0, 90, 0], "kind": {"Block": {"size": [4, 3, 4], "hollow": true}}})");
    tool->activate("OpeningTool");
    EXPECT_TRUE(is_blocked({0, 1, -2}, {0, 1, -6}));
    expect_one_step([&] { click({0, 2.4, -3.8}); });
    EXPECT_FALSE(is_blocked({0, 1, -2}, {0, 1, -6}));
    EXPECT_FALSE(is_blocked({0, 0.25, -2}, {0, 0.25, -6}));
    EXPECT_TRUE(is_blocked({0, 1, -2}, {0, 1, 2}));
    EXPECT_TRUE(is_blocked({0, 1, -6}, {0, 1, -9}));
    EXPECT_TRUE(is_blocked({0, 1, -3.9}, {0, 0.1, -3.9}));
}

TEST_F(Greybox, AnExportLinesUpWhenItIsSwappedInAndWhatElseWasThereStays) {
    open(R"("1": {"name": "House: \"A\"", "position": [5, 0, 1], "rotation": [0, 90, 0]},
            "2": {"name": "Wing", "parent": "1", "position": [1, 1, 0], "scale": [-1, 1, 1],
                  "kind": {"Stairs": {}}, "components": {"Collider": {"shape": "mesh"}}},
            "3": {"name": "Lamp", "parent": "2", "position": [0, 3, 1], "components": {"Light": {}}},
            "4": {"name": "Rider", "components": {"SplineFollower": {"spline": {"$entity": "1"}}}})");
    const std::string_view house = "House: \"A\"";
    const Bounds before = bounds(house);
    const Vec3 lamp = position("Lamp");
    select({house});
    press("ArrangePanel", "Export as glTF");
    press("ArrangePanel", "Export as glTF");
    EXPECT_TRUE(stamp_of(folder / "greybox/House_ _A_ 2.glb"));  // The artist's file is never overwritten.

    enter("ArrangePanel", "Replace With", R"({"$asset": "greybox/House_ _A_.glb"})");
    expect_one_step([&] { press("ArrangePanel", "Replace Selection"); });
    EXPECT_FALSE((*this)["Wing"]);
    EXPECT_EQ((*this)[house].id(), Id{1});
    EXPECT_TRUE(near(position("Lamp"), lamp));
    EXPECT_TRUE(near(bounds(house).min, before.min));
    EXPECT_TRUE(near(bounds(house).max, before.max));
    workspace->play_mode().step();
    EXPECT_TRUE(is_blocked({3.1, 9, 0}, {3.1, 1.9, 0}));
    EXPECT_EQ(log.errors(), 0U) << said();
}

}  // namespace
}  // namespace tenon::testing
