#include "authoring/scene_view/transforming.hpp"
#include "authoring/scene_view/viewed_scene.hpp"

namespace tenon::testing {
namespace {

class Transforms : public ViewedScene {
protected:
    void select(std::initializer_list<std::uint64_t> ids) {
        std::vector<Entity> entities;
        for (const std::uint64_t id : ids) {
            entities.push_back(entity(id));
        }
        workspace().selection().set(entities);
    }

    Gizmo gizmo(Tool tool) {
        settings.tool = tool;
        return selection_gizmo(workspace(), settings).value();
    }

    GizmoDrag moving(int axis, float metres) {
        const Gizmo at = gizmo(Tool::move);
        GizmoDrag drag{at, view(), {Handle::Kind::axis, axis}, pixel(at.origin)};
        drag.follow(pixel(at.origin + at.axes[axis] * metres), {});
        return drag;
    }

    /// Looks along the ring's axis, and pulls its right side upwards.
    GizmoDrag turning(int axis, float degrees) {
        const Gizmo at = gizmo(Tool::rotate);
        camera.look_from(at.axes[axis]);
        camera.frame({.min = at.origin - 2.0F, .max = at.origin + 2.0F}, view().size);
        const Vec2 right = pixel(at.origin) + Vec2{gizmo_size, 0};
        GizmoDrag drag{at, view(), {Handle::Kind::axis, axis}, right};
        drag.follow(right - Vec2{0, glm::radians(degrees) * gizmo_size}, {.angle = 5});
        return drag;
    }

    GizmoDrag scaling(float factor) {
        GizmoDrag drag{gizmo(Tool::scale), view(), {}, Vec2{0}};
        drag.follow({(factor - 1) * gizmo_size, 0}, {});
        return drag;
    }

    void apply(const GizmoDrag& drag) { TransformDrag{workspace(), settings}.apply(drag); }

    ToolSettings settings;
};

constexpr std::string_view under_a_mirror = R"(
    "1": {"rotation": [20, 50, 10], "scale": [2, 1, -3]},
    "2": {"parent": "1", "position": [0.1, 0.2, 0.3], "rotation": [90, 90, 90]})";

TEST_F(Transforms, UnderAMirroredParentAMetreIsAMetreAndNothingElseChanges) {
    open(under_a_mirror);
    select({2});
    const Vec3 before = entity(2).transform().world_position();
    apply(moving(0, 1));
    EXPECT_THAT(entity(2).transform().world_position(), IsWithin(2e-4F, before + Vec3(1, 0, 0)));
    EXPECT_EQ(stored(2, "rotation"), "[90, 90, 90]");
    EXPECT_EQ(stored(2, "scale"), "");
}

TEST_F(Transforms, UnderAMirrorAnEntityTurnsTheWayThatTheRingDoes) {
    open(R"("1": {"scale": [1, 1, -1]}, "2": {"parent": "1"}, "3": {"parent": "2", "position": [1, 0, 0]})");
    select({2});
    apply(turning(1, 90));
    EXPECT_THAT(entity(3).transform().world_position(), IsWithin(1e-5F, Vec3(0, 0, -1)));
}

TEST_F(Transforms, ManyMovesOfManyEntitiesAreOneStepThatLeavesOtherNumbersAlone) {
    open(R"("1": {"position": [0.1234567, 0.1, 0]}, "2": {"position": [2, 0.7, 0]}, "3": {"parent": "2"})");
    select({1, 2, 3});
    {
        const GizmoDrag first = moving(1, 1);
        const GizmoDrag last = moving(1, 0.2F);
        TransformDrag transforming{workspace(), settings};
        transforming.apply(first);
        transforming.apply(last);
    }
    EXPECT_EQ(stored(1, "position"), "[0.1234567, 0.3, 0]");
    EXPECT_EQ(stored(2, "position"), "[2, 0.9, 0]");
    EXPECT_EQ(stored(3, "position"), "");
    EXPECT_EQ(undo_steps(), 1);
}

TEST_F(Transforms, ADragThatIsCancelledOrComesBackLeavesNoTrace) {
    open(R"("1": {})");
    select({1});
    const GizmoDrag back = moving(0, 0);
    {
        TransformDrag transforming{workspace(), settings};
        transforming.apply(moving(0, 2));
        transforming.apply(back);
    }
    for (const bool playing : {false, true}) {
        if (playing) {
            workspace().play_mode().play();
        }
        TransformDrag transforming{workspace(), settings};
        transforming.apply(moving(0, 2));
        EXPECT_EQ(entity(1).transform().position().x, 2);
        transforming.cancel();
        EXPECT_EQ(entity(1).transform().position().x, 0);
    }
    EXPECT_EQ(stored(1, "position"), "");
    EXPECT_EQ(undo_steps(), 0);
}

TEST_F(Transforms, TurningKeepsTypedAngles) {
    open(R"("1": {"rotation": [0, 270, 0]}, "2": {"rotation": [90, 90, 90]})");
    select({1, 2});
    apply(turning(1, 100));
    EXPECT_EQ(stored(1, "rotation"), "[0, 370, 0]");
    EXPECT_EQ(stored(2, "rotation"), "[90, 190, 90]");
    EXPECT_EQ(stored(1, "position"), "");

    settings.local = true;
    select({1});
    apply(turning(0, 120));
    EXPECT_EQ(stored(1, "rotation"), "[120, 370, 0]");
}

TEST(TurnedAngles, AboutAnyAxisTheyAreRightAndStayNearWhatWasTyped) {
    const Vec3 typed{120, 270, -400};
    const Vec3 axis = glm::normalize(Vec3{1, 2, 3});
    const Vec3 angles = turned_angles(typed, axis, 5);
    EXPECT_THAT(angles, IsWithin(15.0F, typed));
    const Vec3 probe{3, -1, 2};
    EXPECT_THAT(from_euler_angles(angles) * probe,
                IsWithin(1e-3F, glm::angleAxis(glm::radians(5.0F), axis) * from_euler_angles(typed) * probe));
}

TEST_F(Transforms, AboutTheCentreEntitiesSwingRoundAndSpreadOut) {
    open(R"("1": {"position": [-1, 0, 0]}, "2": {"position": [3, 0, 0]})");
    select({1, 2});
    settings.centre = true;
    apply(turning(1, 90));
    EXPECT_EQ(stored(1, "position"), "[1, 0, 2]");
    apply(scaling(2));
    EXPECT_EQ(stored(2, "position"), "[1, 0, -4]");
    EXPECT_EQ(stored(2, "scale"), "[2, 2, 2]");
}

TEST_F(Transforms, ScalingToZeroAndBackKeepsTheRotationAndBreaksNoChild) {
    open(under_a_mirror);
    select({1});
    apply(scaling(0));
    EXPECT_EQ(stored(1, "scale"), "[0, 0, 0]");
    select({2});
    apply(moving(0, 1));
    EXPECT_EQ(stored(2, "position"), "[0.1, 0.2, 0.3]");
    select({1});
    apply(scaling(2));
    EXPECT_EQ(stored(1, "scale"), "[1, 1, 1]");
    EXPECT_EQ(stored(1, "rotation"), "[20, 50, 10]");
    EXPECT_EQ(log.text(), "");
}

TEST_F(Transforms, AnAlignedEntityStandsAndLooksAsTheViewDoes) {
    open(under_a_mirror);
    select({2});
    align_selection(workspace(), "Align", camera.position(), camera.rotation());
    EXPECT_THAT(entity(2).transform().world_position(), IsWithin(1e-3F, camera.position()));
    EXPECT_THAT(entity(2).transform().forward(), IsWithin(1e-3F, camera.forward()));
    EXPECT_EQ(undo_steps(), 1);
}

}  // namespace
}  // namespace tenon::testing
