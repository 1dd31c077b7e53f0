// Tests picking under the pointer: entities to select, vertices to snap to, and surfaces to place things on.
#include "authoring/hierarchy/blueprints.hpp"
#include "authoring/scene_view/dropping.hpp"
#include "authoring/scene_view/markers.hpp"
#include "authoring/scene_view/snap_targets.hpp"
#include "authoring/scene_view/view_selection.hpp"
#include "authoring/scene_view/viewed_scene.hpp"

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::UnorderedElementsAre;

class Pointing : public ViewedScene {
protected:
    Pointing() {
        folder.write("post.prefab", R"({"tenon": 1, "id": "99", "entities": {"root": {"name": "Post"},
            "7": {"name": "Pole", "parent": "root", "scale": [1, 3, 1], "components": {"MeshRenderer": {}}},
            "8": {"parent": "root", "active": false, "position": [0, -9, 0], "components": {"MeshRenderer": {}}}}})");
        open(
            R"("1": {"scale": [40, 1, 40], "position": [0, -1, 0], "components": {"MeshRenderer": {"mesh": "plane"}}},
                "2": {"components": {"MeshRenderer": {}}},
                "3": {"position": [3, 0, 0], "prefab": {"$asset": "post.prefab"}},
                "4": {"position": [-2, 1, 0], "components": {"Light": {"type": "spot", "range": 4}}})");
    }

    std::vector<Entity> click(const Vec3& point, SelectMode mode = SelectMode::replace) {
        select_by_click(workspace(), entity_at(workspace(), view(), pixel(point), {}), mode);
        return workspace().selection().entities();
    }

    Surface surface(const Vec3& point) { return surface_at(workspace(), camera, view().size, pixel(point)); }
    EntityFilter only(std::uint64_t id) {
        return [one = entity(id)](Entity each) { return each == one; };
    }

    static Value blueprint(std::string_view name) {
        const std::vector<Blueprint> all = blueprints(Schema{});
        return std::ranges::find(all, name, &Blueprint::name)->fields;
    }
};

TEST_F(Pointing, AClickTakesAnInstanceBeforeItsPartAndAMarkerBeforeAMesh) {
    EXPECT_THAT(click({3, 0, 0}), ElementsAre(entity(3)));
    EXPECT_THAT(click({3, 0, 0}), ElementsAre(workspace().world().find("Pole")));
    EXPECT_THAT(click({-2, 1, 0}), ElementsAre(entity(4)));
    EXPECT_THAT(click(Vec3{0}, SelectMode::add), ElementsAre(entity(4), entity(2)));
    EXPECT_THAT(click({-2, 1, 0}, SelectMode::toggle), ElementsAre(entity(2)));
    EXPECT_EQ(entity_at(workspace(), view(), pixel(Vec3{0}), only(2)), entity(1));
}

TEST_F(Pointing, ABoxTakesWhatIsInItAndNotTheFloorBehind) {
    const ScreenBox box{.from = pixel({3, -2, 0}), .to = pixel({-2, 1, 0}) - 10.0F};
    EXPECT_THAT(entities_in(workspace(), view(), box, {}),
                UnorderedElementsAre(entity(2), entity(3), entity(4)));
    EXPECT_THAT(entities_in(workspace(), view(), box, only(2)), UnorderedElementsAre(entity(3), entity(4)));
    EXPECT_THAT(combined({entity(1), entity(2)}, {entity(2), entity(3)}, SelectMode::toggle),
                ElementsAre(entity(1), entity(3)));
}

TEST_F(Pointing, ABoxTakesWhatItCutsAcrossButNotGroundWithVerticesUnderIt) {
    camera.look_from({0, 0, 1});
    const ScreenBox across_the_pole{.from = pixel({2, 0.3, 0}), .to = pixel({4, -0.3, 0})};
    EXPECT_THAT(entities_in(workspace(), view(), across_the_pole, {}), ElementsAre(entity(3)));
    const ScreenBox beside_it{.from = pixel({1, 0.3, 0}), .to = pixel({2, -0.3, 0})};
    EXPECT_THAT(entities_in(workspace(), view(), beside_it, {}), ElementsAre());

    open(
        R"("1": {"scale": [20, 20, 20], "position": [0, -10, 0], "components": {"MeshRenderer": {"mesh": "sphere"}}},
            "2": {"components": {"MeshRenderer": {}}})");
    camera.look_from({0, 1, 0});
    const ScreenBox on_the_hill{.from = pixel({-2, 0, -2}), .to = pixel({2, 0, 2})};
    EXPECT_THAT(entities_in(workspace(), view(), on_the_hill, {}), ElementsAre(entity(2)));
}

TEST_F(Pointing, AMeshCoversAMarkerBehindItButNotOneThatItCarries) {
    open(
        R"("1": {"components": {"MeshRenderer": {}}}, "2": {"position": [0, 0, -2], "components": {"Light": {}}},
            "3": {"position": [3, 0, 0], "components": {"MeshRenderer": {}}},
            "4": {"parent": "3", "components": {"Light": {}}})");
    camera.look_from({0, 0, 1});
    EXPECT_THAT(click({0, 0, -2}), ElementsAre(entity(1)));
    EXPECT_THAT(click({3, 0, 0}), ElementsAre(entity(4)));
    camera.look_from({0, 0, -1});
    EXPECT_THAT(click({0, 0, -2}), ElementsAre(entity(2)));
}

TEST_F(Pointing, TheVertexInSightIsTakenBeforeOneBehindIt) {
    camera.look_from({0, 0, 1});
    EXPECT_EQ(vertex_near(workspace(), view(), pixel({0.5, 0.5, -0.5}), 20, {}), Vec3(0.5, 0.5, 0.5));
    EXPECT_FALSE(vertex_near(workspace(), view(), pixel({0.5, 0.5, -0.5}), 20, only(2)));
}

TEST_F(Pointing, WhatIsMovedOntoASurfaceRestsOnIt) {
    EXPECT_EQ(resting_origin(workspace(), only(2), Vec3{0}, surface({-1, -1, 2})), Vec3(-1, -0.5, 2));
}

TEST_F(Pointing, NewThingsRestOnMeshesOrTheGroundOrElseHangInTheAir) {
    EntityPreview cube{workspace(), blueprint("Cube")};
    cube.rest_on(surface({0.2, 0.5, 0.1}));
    EXPECT_EQ(cube.position(), Vec3(0.2, 1, 0.1));
    cube.rest_on(surface({0.2, 0.1, 0.5}), 1);
    EXPECT_EQ(cube.position(), Vec3(0, 0, 1));
    cube.rest_on(surface_at(workspace(), camera, view().size, pixel({-1, 0, 2}), only(1)));
    EXPECT_EQ(cube.position(), Vec3(-1, 0.5, 2));

    EntityPreview light{workspace(), blueprint("Point Light")};
    light.rest_on(surface({-1, -1, 2}));
    EXPECT_EQ(light.position(), Vec3(-1, 1, 2));

    camera.place({0, 5, 0}, from_euler_angles({0, 0, 0}), 6);
    cube.rest_on(surface_ahead(workspace(), camera));
    EXPECT_EQ(cube.position(), Vec3(0, 5, -6));
}

TEST_F(Pointing, SeveralDroppedTogetherStandInARowAndAreOneStep) {
    const std::array fields{fields_previewing("post.prefab"), blueprint("Sphere")};
    drop_entities(workspace(), entity(1).scene(), fields, surface({-1, -1, 2}), 0);
    const std::vector<Entity> made = workspace().selection().entities();
    ASSERT_EQ(made.size(), 2);
    EXPECT_EQ(made[0].transform().position(), Vec3(-1, 0.5, 2));
    EXPECT_EQ(made[1].transform().position(), Vec3(0.25, -0.5, 2));
    EXPECT_EQ(undo_steps(), 1);
}

TEST_F(Pointing, ASpotLightsConeEndsAtItsRange) {
    const auto lines = guide_lines(entity(4), view(), 1);
    ASSERT_FALSE(lines.empty());
    for (const auto& [from, to] : lines) {
        EXPECT_NEAR(glm::distance(to, Vec3(-2, 1, 0)), 4, 1e-4);
        EXPECT_LT(to.z, -3);
    }
}

}  // namespace
}  // namespace tenon::testing
