// How particles are born, move and die.
#include "authoring/timeline/timeline_project.hpp"
#include "effects/drawn_quads.hpp"
#include "render/stage.hpp"
#include "support/project_game.hpp"
#include "support/test_game.hpp"

#include <tenon/effects/particle_emitter.hpp>
#include <tenon/text.hpp>

namespace tenon::testing {
namespace {

using effects::ParticleEmitter;

struct Particles : ::testing::Test, ProjectGame {
    /// Starts a game whose entity "Emitter" has those attributes.
    void start_with(std::string_view attributes, std::string_view other_entities = "") {
        write_scene(concat(R"("1": {"name": "Emitter", "components": {"ParticleEmitter": {)", attributes,
                           "}}}", other_entities.empty() ? "" : ",", other_entities));
        start();
        ASSERT_EQ(messages(), "");
    }

    [[nodiscard]] ParticleEmitter& emitter() const { return *(*this)["Emitter"].get<ParticleEmitter>(); }

    [[nodiscard]] std::vector<Vec3> drawn(double time = 0) const { return drawn_quads(world(), time); }

    static std::string one_thrown(std::string_view more) {
        return concat(R"("rate": 0, "looping": false, "bursts": [{"count": 1}], "spread": 0, "lifetime": 5,
            "direction": [3, 4, 0], "speed": 5, )",
                      more);
    }
};

TEST_F(Particles, OneFollowsAParabolaAtAnyFrameRate) {
    for (const int frames : {10, 60, 240}) {
        start_with(one_thrown(R"("gravity": [0, -10, 0])"));
        for (int frame = 0; frame < frames; ++frame) {
            game->advance(1.0 / frames);
        }
        EXPECT_THAT(drawn(), ::testing::ElementsAre(IsNear(Vec3{3, 4 - 5, 0}))) << frames;
    }
}

TEST_F(Particles, DragSlowsOneExponentially) {
    start_with(one_thrown(R"("drag": 2)"));
    run(60);
    EXPECT_THAT(drawn().at(0), IsNear(Vec3{3, 4, 0} * (1 - std::exp(-2.0F)) / 2.0F));
}

TEST_F(Particles, ACurveScalesTheSpeedAndNoiseBendsThePath) {
    start_with(one_thrown(R"("noise": 0)"));
    emitter().speed_over_life.keys = {{.time = 0, .value = 0.5F}};
    run(60);
    EXPECT_THAT(drawn().at(0), IsNear(Vec3{1.5, 2, 0}));

    start_with(one_thrown(R"("noise": 2)"));
    run(60);
    EXPECT_THAT(glm::distance(drawn().at(0), Vec3{3, 4, 0}),
                ::testing::AllOf(::testing::Gt(0.01F), ::testing::Lt(2.0F)));
}

TEST_F(Particles, TheRateAndTheBurstsGiveTheCount) {
    start_with(R"("rate": 30, "lifetime": 1, "duration": 10, "bursts": [{"time": 1.5, "count": 100}])");
    run(31);
    EXPECT_EQ(emitter().particle_count(), 15);
    run(90);
    EXPECT_EQ(emitter().particle_count(), 130);
    run(60);
    EXPECT_EQ(emitter().particle_count(), 30);

    emitter().max_particles = 40;
    emitter().emit(1000);
    run();
    EXPECT_EQ(emitter().particle_count(), 40);
    emitter().stop();
    emitter().clear();
    run();
    EXPECT_EQ(emitter().particle_count(), 0);
}

TEST_F(Particles, EachShapeIsFilled) {
    const auto born_in = [&](std::string_view shape) {
        start_with(concat(
            R"("rate": 0, "bursts": [{"count": 500}], "speed": 0, "radius": 2, "box_size": [2, 4, 6], )",
            shape));
        run();
        Bounds bounds;
        std::ranges::for_each(drawn(), [&](const Vec3& point) { bounds.add(point); });
        return bounds;
    };
    EXPECT_TRUE(near(born_in(R"("shape": "box")").max, {1, 2, 3}, 0.1F));
    EXPECT_TRUE(near(born_in(R"("shape": "circle")").min, {-2, 0, -2}, 0.2F));
    EXPECT_TRUE(near(born_in(R"("shape": "sphere", "from_edge": true)").max, Vec3{2}, 0.1F));
    for (const Vec3& point : drawn()) {
        ASSERT_NEAR(glm::length(point), 2, 1e-3);
    }
}

TEST_F(Particles, OnlyThoseInLocalSpaceMoveWithTheirEmitter) {
    for (const auto& [space, x] : {std::pair{"world", 3}, {"local", 13}}) {
        start_with(one_thrown(concat(R"("space": ")", space, '"')));
        run(30);
        emitter().transform().set_position({10, 0, 0});
        run(30);
        EXPECT_THAT(drawn().at(0), IsNear(Vec3{x, 4, 0}));
    }
}

constexpr std::string_view wall =
    R"("2": {"position": [2, 0, 0], "scale": [1, 50, 50], "components": {"Collider": {}}})";

TEST_F(Particles, OneBouncesOffACollider) {
    start_with(one_thrown(R"("collision": "colliders", "bounce": 0.5, "friction": 0)"), wall);
    run(90);
    EXPECT_TRUE(near(drawn().at(0), {1.5F - 1.5F, 6, 0}, 0.1F));
}

TEST_F(Particles, ASubEmitterStartsWhereOneCollides) {
    start_with(one_thrown(R"("collision": "colliders", "die_on_collision": true,
            "sub_emitters": [{"trigger": "collision", "emitter": {"$entity": "3"}, "count": 7}])"),
               concat(wall, R"(, "3": {"components": {"ParticleEmitter": {"speed": 0}}})"));
    run(20);
    EXPECT_EQ(drawn().size(), 1U);
    run(20);
    ASSERT_EQ(drawn().size(), 7U);
    EXPECT_TRUE(near(drawn().front(), {1.5, 2, 0}));
}

TEST_F(Particles, AFinishedEffectCanDestroyItsEntity) {
    start_with(R"("looping": false, "duration": 0.5, "lifetime": 0.5, "destroy_when_finished": true)");
    run(55);
    EXPECT_GT(emitter().particle_count(), 0);
    run(10);
    EXPECT_FALSE((*this)["Emitter"]);
}

TEST_F(Particles, AnEffectIsNotFinishedWhileItsSubEmittersHaveParticles) {
    start_with(R"("looping": false, "duration": 0.5, "lifetime": 0.5, "destroy_when_finished": true,
        "sub_emitters": [{"emitter": {"$entity": "3"}}])",
               R"("3": {"components": {"ParticleEmitter": {"lifetime": 1}}})");
    run(100);
    EXPECT_FALSE(drawn().empty());
    run(30);
    EXPECT_FALSE((*this)["Emitter"]);
}

TEST_F(Particles, TheyNeverChangeTheGame) {
    const auto play = [&](int rate) {
        start_with(
            concat(R"("rate": )", rate, R"(, "spread": 180, "speed": 6, "collision": "colliders")"),
            concat(wall, R"(, "3": {"name": "Crate", "position": [2.2, 27, 0], "rotation": [10, 20, 30],
                       "components": {"Collider": {}, "RigidBody": {}}})"));
        std::vector<Vec3> path;
        for (int frame = 0; frame < 150; ++frame) {
            game->advance(0.011);
            path.push_back(position_of((*this)["Crate"]));
        }
        return std::pair{path, world().random()()};
    };
    const auto without_particles = play(0);
    EXPECT_EQ(play(500), without_particles);
    EXPECT_GT(drawn().size(), 500U);
}

TEST_F(Particles, TheyAreTheSameInEachRunAndAfterASavedGameIsLoaded) {
    start_with(R"("rate": 40, "lifetime": 1, "spread": 60, "gravity": [0, -3, 0], "speed_variation": 0.5)");
    run(100);
    const std::vector<Vec3> first = drawn();
    start();
    run(99);
    save_and_restart();
    run();
    const std::vector<Vec3> loaded = drawn();
    ASSERT_EQ(loaded.size(), first.size());
    for (const auto& [one, other] : std::views::zip(first, loaded)) {
        EXPECT_THAT(other, IsNear(one));
    }
}

TEST_F(Particles, TheyPreviewInEditMode) {
    settings.playing = false;
    start_with(R"("rate": 10, "lifetime": 2, "spread": 0, "speed": 1)");
    const std::vector<Vec3> first = drawn(5);
    EXPECT_NEAR(static_cast<double>(first.size()), 20, 1);
    EXPECT_THAT(drawn(5.03), ::testing::Contains(IsNear(first.back() + Vec3{0, 0.03, 0})));
}

TEST_F(Particles, APreviewBouncesOffWallsAndFollowsThemWhenTheyMove) {
    settings.playing = false;
    start_with(R"("rate": 30, "lifetime": 2, "spread": 0, "speed": 3, "direction": [1, 0, 0],
                  "collision": "colliders")",
               wall);
    const auto farthest = [this] { return std::ranges::max(drawn(1), {}, &Vec3::x).x; };
    EXPECT_NEAR(farthest(), 1.5, 0.1);
    world().entities_with<Collider>().at(0).transform().translate({1, 0, 0});
    EXPECT_NEAR(farthest(), 2.5, 0.1);
}

TEST(EffectsOnTheTimeline, APastFrameShowsATrailAsItWas) {
    TimelineProject project;
    project.folder.write("tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "a.scene"},
        "packages": [{"id": "tenon.effects"}, {"id": "tenon.jolt"}]})");
    project.folder.write(
        "a.scene",
        scene_text(
            R"("1": {"components": {"Collider": {}, "RigidBody": {"velocity": [30, 0, 0]}, "Trail": {}}})"));
    Workspace& workspace = project.start(project.folder.path());
    const auto trail = [&workspace] { return drawn_quads(workspace.world()); };
    project.run(10);
    const std::vector<Vec3> then = trail();
    ASSERT_GT(then.size(), 5U);
    project.run(10);
    EXPECT_GT(trail().size(), then.size());
    project.timeline().show(10);
    EXPECT_EQ(trail(), then);
}

TEST(EffectsOnTheTimeline, APastFrameShowsParticlesStoppedByAWall) {
    TimelineProject project;
    project.folder.write("tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "a.scene"},
        "packages": [{"id": "tenon.effects"}, {"id": "tenon.jolt"}]})");
    project.folder.write("a.scene",
                         scene_text(concat(wall, R"(, "1": {"components": {"ParticleEmitter": {"rate": 30,
        "lifetime": 2, "spread": 0, "speed": 3, "direction": [1, 0, 0], "collision": "colliders"}}})")));
    Workspace& workspace = project.start(project.folder.path());
    project.run(70);
    project.timeline().show(60);
    const std::vector<Vec3> places = drawn_quads(workspace.world(), workspace.world().time());
    ASSERT_FALSE(places.empty());
    EXPECT_NEAR(std::ranges::max(places, {}, &Vec3::x).x, 1.5, 0.1);
}

TEST_F(Particles, EmittersThatNameEachOtherStillEmit) {
    const auto naming = [](std::string_view id) {
        return concat(R"("rate": 0, "looping": false, "bursts": [{"count": 1}], "lifetime": 0.5,
            "sub_emitters": [{"count": 2, "emitter": {"$entity": ")",
                      id, R"("}}])");
    };
    start_with(naming("3"), concat(R"("3": {"components": {"ParticleEmitter": {)", naming("1"), "}}}"));
    run(10);
    EXPECT_EQ(drawn().size(), 2U);
    run(30);
    EXPECT_EQ(drawn().size(), 4U);
}

TEST_F(Particles, AbsurdValuesNeitherHangNorCrash) {
    start_with(
        R"("max_particles": 100, "sub_emitters": [{"emitter": {"$entity": "1"}, "count": 2000000000}])");
    const float infinity = std::numeric_limits<float>::infinity();
    for (const float value : {infinity, -infinity, std::nanf(""), 0.0F, 1e30F}) {
        emitter().rate = emitter().lifetime = emitter().duration = emitter().drag = emitter().noise = value;
        emitter().bursts = {{.time = value, .count = 2'000'000'000}};
        run(2);
        EXPECT_LE(emitter().particle_count(), 100);
    }
}

TEST_F(Particles, LuaControlsThem) {
    folder.write("gun.lua", R"(local Gun = tenon.component { name = "Gun" }
        function Gun:on_start() self.entity:get("ParticleEmitter"):emit(12) end
        function Gun:on_update() print(self.entity:get("ParticleEmitter"):particle_count()) end)");
    write_scene(R"("1": {"components": {"ParticleEmitter": {"play_on_start": false}, "Gun": {}}})");
    start();
    run(2);
    EXPECT_THAT(messages(), ::testing::EndsWith("Gun: 12"));
}

}  // namespace
}  // namespace tenon::testing
