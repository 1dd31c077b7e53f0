// Clips that animate the attributes of a scene's entities.
#include "characters/figure.hpp"
#include "support/programs.hpp"

#include <tenon/characters/attribute_animator.hpp>

namespace tenon::testing {
namespace {

struct AttributeClips : FigureGame {
    /// Starts a game whose "Figure" plays a clip. It has a child "Lamp", and knows "Door" as its target
    /// "gate".
    void start_clip(std::string_view values, std::string_view attributes = R"("speed": 1)") {
        folder.write("clip.data", data_text("AttributeClip", values));
        start_figure(concat(R"("AttributeAnimator": {"clip": {"$asset": "clip.data"},
            "targets": {"gate": {"$entity": "3"}}, )",
                            attributes, "}"),
                     R"("2": {"name": "Lamp", "parent": "1", "components": {"Light": {}}},
                        "3": {"name": "Door", "components": {"MeshRenderer": {}}})");
    }

    static constexpr std::string_view sliding = R"("events": [{"time": 1, "name": "half"}],
        "tracks": {"a": {"target": "gate", "attribute": "position",
            "keys": [{"value": [0, 0, 0], "interpolation": "linear"}, {"time": 2, "value": [4, 0, 0]}]}})";

    [[nodiscard]] characters::AttributeAnimator& player() const {
        return *figure().get<characters::AttributeAnimator>();
    }
    [[nodiscard]] float door_x() const { return position_of((*this)["Door"]).x; }
};

TEST_F(AttributeClips, NumbersAreInterpolatedAndOtherValuesJump) {
    start_clip(R"("tracks": {
        "a": {"target": "Lamp", "attribute": "Light.intensity", "keys": [{"value": [1]}, {"time": 2, "value": [5]}]},
        "b": {"target": "Lamp", "attribute": "Light.color.g", "keys": [{"value": [0], "interpolation": "linear"}, {"time": 4, "value": [1]}]},
        "c": {"target": "Lamp", "attribute": "Light.type", "keys": [{"text": "point"}, {"time": 1.5, "text": "spot"}]},
        "d": {"target": "gate", "attribute": "MeshRenderer.mesh", "keys": [{"text": "sphere"}, {"time": 1.5, "asset": {"$asset": "figure.gltf"}}]},
        "e": {"target": "gate", "attribute": "rotation", "keys": [{"value": [0, 0, 0]}, {"time": 2, "value": [0, 90, 0]}]},
        "f": {"target": "gate", "attribute": "active", "keys": [{"value": [1]}, {"time": 1.5, "value": [0]}]}})");
    const Entity door = (*this)["Door"];
    const Light& light = *(*this)["Lamp"].read<Light>();
    run(60);
    EXPECT_NEAR(light.intensity, 3, 1e-3);
    EXPECT_NEAR(light.color.g, 0.25, 1e-3);
    EXPECT_EQ(light.type, LightType::point);
    EXPECT_EQ(door.read<MeshRenderer>()->mesh.primitive, Primitive::sphere);
    EXPECT_TRUE(near(door.transform().rotation() * Vec3{0, 0, 1}, glm::normalize(Vec3{1, 0, 1}), 1e-3F));
    run(40);
    EXPECT_EQ(light.type, LightType::spot);
    EXPECT_EQ(door.read<MeshRenderer>()->mesh.model.path, "figure.gltf");
    EXPECT_FALSE(door.active());
    EXPECT_EQ(messages(), "");
}

TEST_F(AttributeClips, ADoorOpensStaysOpenAndClosesFromWhereItIs) {
    start_clip(sliding, R"("play_on_start": false, "on_finished": [
        {"entity": {"$entity": "2"}, "call": "entity.deactivate"}])");
    run(10);
    EXPECT_EQ(door_x(), 0);
    player().play();
    run(130);
    player().play();
    run(30);
    EXPECT_EQ(door_x(), 4);
    EXPECT_FALSE((*this)["Lamp"].active());
    player().play_backwards();
    run(15);
    save_and_restart();
    run(15);
    EXPECT_NEAR(door_x(), 3, 1e-3);
    run(100);
    EXPECT_EQ(door_x(), 0);
    EXPECT_EQ(messages(), "");
}

TEST_F(AttributeClips, OneLoopsOrGoesBackAndForthAndSendsItsEvents) {
    start_clip(sliding, R"("repeat": "loop")");
    run(150);
    EXPECT_NEAR(door_x(), 1, 1e-3);
    start_clip(sliding, R"("repeat": "ping_pong")");
    run(210);
    EXPECT_NEAR(door_x(), 1, 1e-3);
    EXPECT_THAT(figure().read<MotionListener>()->heard, ::testing::ElementsAre("half", "half"));
}

TEST_F(AttributeClips, CheckFindsAttributesThatDoNotExist) {
    folder.write("clip.data",
                 data_text("AttributeClip",
                           R"("tracks": {"a": {"attribute": "rotaton"}, "b": {"attribute": "Ligth.range"},
        "c": {"attribute": "Light.colr.r"}, "d": {"attribute": "position", "keys": [{"value": [1]}]},
        "e": {"attribute": "Light.color.r"}, "f": {"attribute": "Light.enabled"}})"));
    const Outcome checked = run_tenon(folder.path(), {"check"});
    EXPECT_THAT(checked.errors,
                ::testing::AllOf(::testing::HasSubstr("mean 'rotation'"),
                                 ::testing::HasSubstr("mean 'Light'"), ::testing::HasSubstr("mean 'color'"),
                                 ::testing::HasSubstr("needs 3 numbers")));
    EXPECT_THAT(checked.output, ::testing::HasSubstr("4 errors"));
}

TEST_F(AttributeClips, ATrackThatNamesNothingIsReportedOnceAndTheOthersPlay) {
    start_clip(R"("tracks": {"a": {"target": "Lamp", "attribute": "Light.intensty", "keys": [{"value": [1]}]},
        "b": {"target": "Nobody", "attribute": "position", "keys": [{"value": [1, 1, 1]}]},
        "c": {"target": "gate", "attribute": "position.x", "keys": [{"value": [7]}]}}, "duration": 1)");
    run(10);
    EXPECT_EQ(door_x(), 7);
    EXPECT_EQ(log.diagnostics.size(), 2U);
    EXPECT_THAT(messages(),
                ::testing::AllOf(::testing::HasSubstr("intensty"), ::testing::HasSubstr("'Nobody'")));
}

}  // namespace
}  // namespace tenon::testing
