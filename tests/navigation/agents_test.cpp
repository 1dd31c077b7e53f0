// Agents that walk the navigation mesh.
#include "authoring/timeline/timeline_project.hpp"
#include "characters/figure.hpp"
#include "navigation/nav_game.hpp"

namespace tenon::testing {
namespace {

using navigation::NavAgent;
using ::testing::ElementsAre;

struct WalkListener : ComponentPlugin {
    std::vector<std::string> heard;
    void on_start() override {
        note<navigation::NavArrived>("arrived");
        note<navigation::NavUnreachable>("unreachable");
        note<navigation::NavLinkEntered>("entered");
        note<navigation::NavLinkExited>("exited");
    }
    template <class Event>
    void note(const char* word) {
        listen<Event>([this, word](const Event& /*event*/) { heard.emplace_back(word); });
    }
};
TENON_COMPONENT(WalkListener, "Tests/Walk Listener");

/// Each test runs with an agent that moves its transform, and with one that steers a controller.
struct NavAgents : NavGame, ::testing::WithParamInterface<bool> {
    void place_agent(const Vec3& from, const Vec3& to, std::string_view name = "Agent") {
        place(name, from,
              std::format(R"("WalkListener": {{}}, "NavAgent": {{"destination": [{}, {}, {}]}}{})", to.x,
                          to.y, to.z,
                          GetParam() ? R"(, "CharacterController": {"vertical_offset": 1})" : ""));
    }

    [[nodiscard]] NavAgent& agent() const { return *(*this)["Agent"].get<NavAgent>(); }
    [[nodiscard]] Vec3 feet() const { return position_of((*this)["Agent"]); }
    [[nodiscard]] const std::vector<std::string>& heard() const {
        return (*this)["Agent"].read<WalkListener>()->heard;
    }

    /// Returns the seconds that it took, or 30 if it did not arrive.
    float walk(const std::function<void()>& each = [] {}) const {
        int frames = 0;
        for (; frames < 1800 && agent().status() != NavAgent::Status::arrived; ++frames) {
            run();
            each();
        }
        return static_cast<float>(frames) * step_seconds;
    }

    void wall_and_agent() {
        floor();
        block({-15, 0, -0.5}, {5, 3, 0.5});
        place_agent({0, 0, 6}, {0, 0, -6});
    }
};

INSTANTIATE_TEST_SUITE_P(, NavAgents, ::testing::Bool(),
                         [](const auto& each) { return each.param ? "Controller" : "Transform"; });

TEST_P(NavAgents, OneWalksAroundAWallAtItsSpeedAndReportsItsArrival) {
    wall_and_agent();
    start_level();
    const float length = navigation().find_path(feet(), {0, 0, -6}).length;
    EXPECT_NEAR(walk(), length / 3.5F, 0.7);
    run(60);
    EXPECT_TRUE(near(feet(), {0, 0, -6}, 0.12F));
    EXPECT_LT((agent().transform().rotation() * Vec3{0, 0, -1}).x, -0.5F);
    EXPECT_EQ(agent().velocity(), Vec3{0});
    EXPECT_THAT(heard(), ElementsAre("arrived"));
    EXPECT_EQ(messages(), "");
}

TEST_P(NavAgents, AnUnreachableGoalIsReportedAndReachedOnceTheWayOpens) {
    wall_and_agent();
    place("Gate", {10, 1, 0}, R"("NavObstacle": {"size": [11, 2, 1]}, "Collider": {"size": [11, 2, 1]})");
    start_level();
    run(200);
    EXPECT_EQ(agent().status(), NavAgent::Status::unreachable);
    EXPECT_TRUE(near(feet(), {0, 0, 1}, 2 * cell));
    (*this)["Gate"].set_active(false);
    EXPECT_LT(walk(), 7);
    EXPECT_THAT(heard(), ElementsAre("unreachable", "arrived"));
}

TEST_P(NavAgents, ARingOfThemSwapsSidesWithoutWalkingThroughEachOther) {
    floor();
    for (int index = 0; index < 10; ++index) {
        const Vec3 start = from_euler_angles({0, 36 * index, 0}) * Vec3{8, 0, 0};
        place_agent(start, -start, index == 0 ? "Agent" : "Other");
    }
    start_level();
    const std::vector<Entity> all = world().entities_with<NavAgent>();
    float closest = HUGE_VALF;
    for (int frame = 0; frame < 900; ++frame) {
        run();
        for (const auto& [one, other] : std::views::cartesian_product(all, all)) {
            closest = one != other ? std::min(closest, glm::distance(position_of(one), position_of(other)))
                                   : closest;
        }
    }
    EXPECT_GT(closest, 0.8F);
    for (const Entity each : all) {
        EXPECT_EQ(each.read<NavAgent>()->status(), NavAgent::Status::arrived);
    }
}

TEST_P(NavAgents, OneJumpsAGapAndClimbsALadder) {
    block({-5, -1, 2}, {5, 0, 10});
    block({-5, -1, -6}, {5, 0, -2});
    block({-5, -1, -12}, {5, 4, -6});
    place("Jump", {0, 0, 0}, R"("NavLink": {"start": [0, 0, 3], "end": [0, 0, -3], "jump_height": 1.5})");
    place("Ladder", {2, 0, -6},
          R"("NavLink": {"start": [0, 0, 0.7], "end": [0, 4, -1], "travel": "ladder"})");
    place_agent({0, 0, 8}, {0, 4, -10});
    start_level();
    float top_of_jump = 0;
    EXPECT_LT(walk([&] { top_of_jump = std::max(top_of_jump, feet().z > -4 ? feet().y : 0); }), 12);
    EXPECT_NEAR(top_of_jump, 1.5, 0.1);
    EXPECT_TRUE(near(feet(), {0, 4, -10}, 0.15F));
    EXPECT_THAT(heard(), ElementsAre("entered", "exited", "entered", "exited", "arrived"));
    EXPECT_EQ(messages(), "");
}

TEST_P(NavAgents, OneFollowsAMovingTargetAndCanBeTeleportedOrStopped) {
    wall_and_agent();
    place("Prey", {10, 0, 10}, "");
    start_level();
    agent().target = (*this)["Prey"];
    agent().stopping_distance = 1.5F;
    for (int frame = 0; frame < 600; ++frame) {
        (*this)["Prey"].transform().translate({0, 0, frame < 400 ? -0.05F : 0});
        run();
    }
    EXPECT_NEAR(glm::distance(feet(), Vec3{10, 0, -10}), 1.4, 0.4);

    agent().transform().set_position({-10, 0, 10});
    run(30);
    EXPECT_NEAR(glm::distance(feet(), Vec3{-10, 0, 10}), 1.4, 0.4);
    agent().target = {};
    agent().destination.reset();
    run(30);
    const Vec3 stopped = feet();
    run(30);
    EXPECT_TRUE(near(feet(), stopped, 1e-3F));
    EXPECT_EQ(agent().status(), NavAgent::Status::idle);
}

TEST_P(NavAgents, OneDodgesACharacterInItsWayAndArrivesWhenItTouchesItsTarget) {
    floor();
    place_agent({0, 0, 8}, {});
    place("Bystander", {0, 1, 2}, R"("CharacterController": {})");
    place("Player", {0, 1, -6}, R"("CharacterController": {})");
    start_level();
    agent().target = (*this)["Player"];
    float closest = HUGE_VALF;
    EXPECT_LT(walk([&] { closest = std::min(closest, glm::distance(feet(), Vec3{0, 0, 2})); }), 7);
    EXPECT_GT(closest, 0.95F);
    run(60);
    EXPECT_NEAR(glm::distance(feet(), Vec3{0, 0, -6}), 1, 0.3);
    EXPECT_EQ(agent().velocity(), Vec3{0});
    EXPECT_THAT(heard(), ElementsAre("arrived"));
}

TEST_P(NavAgents, AControllerThatCannotClimbWhatTheMeshCanIsBlocked) {
    set_settings(R"({"agent_types": {"default": {"step_height": 0.9}}, "areas": {"mud": 2}})");
    floor();
    block({-15, 0, -15}, {15, 0.8F, 0});
    place("Area", {9, 0, 9}, R"("NavArea": {})");
    place_agent({0, 0, 4}, {0, 0.8F, -4});
    start_level();
    run(240);
    EXPECT_EQ(agent().status(), GetParam() ? NavAgent::Status::blocked : NavAgent::Status::arrived);
    EXPECT_TRUE(near(agent().velocity(), Vec3{0}, 0.05F));
    EXPECT_THAT(heard(), ElementsAre(GetParam() ? "unreachable" : "arrived"));
    EXPECT_EQ(messages(), "");
}

TEST_P(NavAgents, RootMotionMovesTheAgentAndNotItsModel) {
    write_figure(folder, "figure");
    floor();
    place(
        "Agent", {},
        concat(R"("NavAgent": {})", GetParam() ? R"(, "CharacterController": {"vertical_offset": 1})" : ""));
    level +=
        R"(, "f": {"name": "Model", "parent": "a2", "components": {"RootMotion": {}, "Animator": {"clip": "walk"},
        "MeshRenderer": {"mesh": {"$asset": "figure.gltf"}}}})";
    start_level();
    run(119);
    EXPECT_TRUE(near(feet(), {0, 0, 3}, 0.06F));
    EXPECT_EQ((*this)["Model"].transform().position(), Vec3{0});
}

TEST_P(NavAgents, TheyWalkTheSameInEachRunAndGoOnAfterASavedGame) {
    wall_and_agent();
    place_agent({1, 0, -6}, {1, 0, 6}, "Other");
    place("Crate", {8, 1, 8}, R"("NavObstacle": {"size": [2, 2, 2]})");
    const auto play = [this] {
        start_level();
        run(30);
        (*this)["Crate"].transform().set_position({6, 1, 0});
        run(120);
        return dump();
    };
    EXPECT_EQ(play(), play());
    const Vec3 velocity = agent().velocity();
    save_and_restart();
    run();
    EXPECT_TRUE(near(agent().velocity(), velocity, 0.5F));
    EXPECT_LT(walk(), 6);
    EXPECT_EQ(messages(), "");
}

TEST_P(NavAgents, TheyGoOnThroughAHotReloadAndTheTimelineRepeatsTheirWalk) {
    wall_and_agent();
    place_agent({1, 0, -6}, {1, 0, 6}, "Other");
    write_scene(level);
    folder.write("idle.lua", "tenon.component { name = 'Idle' }");
    TimelineProject editor;
    editor.start(folder.path());
    editor.run(100);
    const std::string then = editor.dump();
    editor.run(20);
    editor.resume_at(100);
    EXPECT_EQ(editor.dump(), then);

    const Vec3 velocity = editor["Agent"].read<NavAgent>()->velocity();
    folder.write("idle.lua", "tenon.component { name = 'Idle', attributes = { { 'more', 1 } } }");
    editor.workspace->poll_files();
    editor.workspace->code().wait_for_build();
    editor.run(1);
    EXPECT_TRUE(near(editor["Agent"].read<NavAgent>()->velocity(), velocity, 0.5F));
    editor.run(400);
    EXPECT_TRUE(near(position_of(editor["Agent"]), {0, 0, -6}, 0.12F));
    EXPECT_EQ(editor.log.errors(), 0U) << editor.said();
}

TEST_P(NavAgents, LuaSendsOneAndHearsItArrive) {
    floor();
    folder.write("guard.lua", R"(local Guard = tenon.component { name = "Guard" }
        function Guard:on_start()
            local agent, mesh = self.entity:get("NavAgent"), tenon.service("tenon.navigation")
            agent.destination = mesh:random_point(vec3(5, 0, 5), 2)
            print(agent:status(), mesh:raycast(vec3(0, 0, 0), vec3(1, 0, 0)),
                  mesh:nearest_point(vec3(1, 3, 1), 5).x)
            self:listen("NavArrived", function() print(agent:status()) end)
        end)");
    place("Agent", {},
          concat(R"("Guard": {}, "NavAgent": {})",
                 GetParam() ? R"(, "CharacterController": {"vertical_offset": 1})" : ""));
    start_level();
    run(240);
    EXPECT_EQ(messages(), "'Agent': Guard: moving\tnil\t1\n'Agent': Guard: arrived");
}

}  // namespace
}  // namespace tenon::testing
