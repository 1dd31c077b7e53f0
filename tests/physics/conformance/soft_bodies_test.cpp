// Tests soft bodies, and that results do not depend on the number of threads.
#include "physics/conformance/rig.hpp"

#include <bit>
#include <cmath>

namespace tenon::conformance {
namespace {

/// Defines a horizontal rope along X that is pinned at its start.
SoftBodyDefinition rope_from(const Vec3& start, float length, std::uint32_t pieces) {
    SoftBodyDefinition rope{.damping = 2};
    const float piece = length / static_cast<float>(pieces);
    for (std::uint32_t index = 0; index <= pieces; ++index) {
        rope.vertices.push_back(
            {.position = start + Vec3{piece * static_cast<float>(index), 0, 0}, .pinned = index == 0});
        if (index > 0) {
            rope.links.push_back({.first = index - 1, .second = index, .length = piece});
        }
    }
    return rope;
}

/// Defines a slightly slack sheet, two metres square, that is pinned along all its edges.
SoftBodyDefinition sheet_at(const Vec3& centre) {
    const CollisionMesh grid = grid_mesh(2, 12);
    SoftBodyDefinition sheet{.faces = grid.indices};
    for (const Vec3& vertex : grid.vertices) {
        sheet.vertices.push_back({.position = centre + vertex,
                                  .pinned = std::max(std::abs(vertex.x), std::abs(vertex.z)) > 0.99F});
    }
    for (std::size_t corner = 0; corner < grid.indices.size(); ++corner) {
        const std::uint32_t first = grid.indices[corner];
        const std::uint32_t second = grid.indices[corner % 3 == 2 ? corner - 2 : corner + 1];
        sheet.links.push_back({.first = first,
                               .second = second,
                               .length = 1.02F * glm::distance(grid.vertices[first], grid.vertices[second])});
    }
    return sheet;
}

TEST(ConformanceSoftBodies, ARopeHangsAtItsLengthAndFollowsItsPin) {
    TENON_NEEDS(soft_bodies);
    Rig rig;
    const BodyId rope = rig.add(rope_from({0, 10, 0}, 4, 40));
    rig.run(10);
    EXPECT_TRUE(near(rig->soft_body_vertices(rope).front(), {0, 10, 0}, 0.001F));
    EXPECT_TRUE(near(rig->soft_body_vertices(rope).back(), {0, 6, 0}, 0.02F));
    EXPECT_TRUE(rig->is_asleep(rope));

    rig->move_pinned_vertex(rope, 0, {0, 10.2F, 0.1F});
    rig.run(10);
    EXPECT_TRUE(near(rig->soft_body_vertices(rope).front(), {0, 10.2F, 0.1F}, 0.001F));
    EXPECT_TRUE(near(rig->soft_body_vertices(rope).back(), {0, 6.2F, 0.1F}, 0.02F));
}

TEST(ConformanceSoftBodies, VerticesRestOnABodyAtTheirRadius) {
    TENON_NEEDS(soft_bodies);
    Rig rig;
    const BodyId ground = rig.floor();
    SoftBodyDefinition loose = rope_from({0, 1, 0}, 1, 5);
    loose.vertices.front().pinned = false;
    loose.vertex_radius = 0.1F;
    const BodyId rope = rig.add(loose);
    loose.collision_mask = 0;
    const BodyId ghost = rig.add(loose);
    rig.run(3);
    for (const Vec3& vertex : rig->soft_body_vertices(rope)) {
        EXPECT_NEAR(vertex.y, 0.1F, 0.005F);
    }
    EXPECT_LT(rig->soft_body_vertices(ghost).front().y, -1);
    if (backend_under_test().capabilities.events) {
        EXPECT_EQ(rig.story(rope, ground), "began");
    }
}

TEST(ConformanceSoftBodies, ASheetCatchesABallAndDropsItWhenRemoved) {
    TENON_NEEDS(soft_bodies);
    Rig rig;
    const BodyId sheet = rig.add(sheet_at({0, 5, 0}));
    rig.run(3);
    const float empty = rig->soft_body_vertices(sheet).at(84).y;
    const BodyId ball = rig.add(dynamic(sphere(0.3F)), {0, 7, 0});
    float lowest = empty;
    rig.run(5, [&] { lowest = std::min(lowest, rig->soft_body_vertices(sheet).at(84).y); });
    EXPECT_TRUE(near(rig.position(ball), {0, 5.1F, 0}, 0.3F));
    EXPECT_LT(lowest, empty - 0.02F);  // The ball pushed back.
    if (backend_under_test().capabilities.events) {
        EXPECT_THAT(rig.story(sheet, ball), ::testing::MatchesRegex("began( ended began)*"));
    }
    if (backend_under_test().capabilities.rays) {
        const BodyHit hit = rig->cast_ray({0.5F, 0, 0.4F}, {0, 1, 0}, 100, {}, false).at(0);
        EXPECT_EQ(hit.body, sheet);
        EXPECT_LT(hit.normal.y, 0);
    }
    rig->remove_body(sheet);
    rig.run(1);
    EXPECT_LT(rig.position(ball).y, 1);
}

/// Simulates a busy scene for five seconds, and hashes every bit that the backend reports.
std::uint64_t hash_of_a_busy_run(std::uint32_t threads) {
    const PhysicsCapabilities& can = backend_under_test().capabilities;
    Rig rig{{.worker_threads = threads, .persisted_contacts = true}};
    rig.floor();
    const BodyId paddle = rig.add(kinematic(box({0.5F, 1, 12})), {-6, 0.5F, 0});
    for (int index = 0; index < 300; ++index) {
        const Vec3 place(index % 5, index / 25, (index / 5) % 5);
        BodyShape shape = index % 3 == 0 ? sphere(0.4F) : box({0.7F, 0.5F, 0.6F});
        shape.restitution = index % 2 == 0 ? 0.4F : 0;
        const BodyId id = rig.add(dynamic(shape), place + Vec3{-2 + (0.07F * place.y), 3, -2},
                                  turned(7 * place.y, {0, 1, 0}));
        if (can.joints && index % 10 == 1) {
            rig->set_joint(JointId{std::to_underlying(id)}, {.kind = JointKind::distance,
                                                             .body = id,
                                                             .other = BodyId{std::to_underlying(id) - 1},
                                                             .limited = true,
                                                             .maximum = 1.2F});
        }
    }
    if (can.triggers) {
        rig.add(trigger(box({3, 0.1F, 3})), {0, 2, 0});
    }
    const std::optional<BodyId> sheet =
        can.soft_bodies ? std::optional{rig.add(sheet_at({1, 2.5F, 1}))} : std::nullopt;
    if (can.characters) {
        rig->walk(rig.add({.motion = Motion::kinematic,
                           .character = CharacterDefinition{},
                           .mass = 70,
                           .shapes = {{.kind = ColliderShape::capsule, .radius = 0.5F, .height = 2}}},
                          {0, 1, 7}),
                  {0, 0, -2}, 0);
    }

    std::uint64_t hash = 0xcbf29ce484222325;
    const auto mix = [&hash](auto... numbers) {
        ((hash = (hash ^ std::bit_cast<std::uint32_t>(numbers)) * 0x100000001b3), ...);
    };
    const auto mix_vector = [&mix](const Vec3& vector) { mix(vector.x, vector.y, vector.z); };
    for (int step = 0; step < 300; ++step) {
        rig.drive(paddle, {0.03F, 0, 0});
        if (step % 20 == 19) {
            rig->remove_body(BodyId{static_cast<std::uint32_t>(step) - 2});
        }
        rig.step();
        for (const BodyState& state : rig.report.moved) {
            mix(state.body, state.pose.rotation.w);
            mix_vector(state.pose.position);
        }
        for (const BodyEvent& event : rig.report.events) {
            mix(std::uint32_t{std::to_underlying(event.kind)}, event.a, event.b, event.impulse);
            mix_vector(event.point);
        }
        std::ranges::for_each(rig.report.characters, mix_vector, &CharacterState::position);
        for (const BodyHit& hit :
             can.rays ? rig->cast_ray({-9, 0.3F, 0}, {1, 0, 0}, 20, {}, true) : std::vector<BodyHit>{}) {
            mix(hit.body, hit.distance);
        }
    }
    std::ranges::for_each(sheet ? rig->soft_body_vertices(*sheet) : std::vector<Vec3>{}, mix_vector);
    EXPECT_TRUE(!can.events || rig.events.size() > 10'000);
    return hash;
}

TEST(ConformanceDeterminism, PosesEventsAndQueriesAreTheSameForAnyNumberOfThreads) {
    const std::uint64_t alone = hash_of_a_busy_run(0);
    EXPECT_EQ(hash_of_a_busy_run(1), alone);
    EXPECT_EQ(hash_of_a_busy_run(3), alone);
    EXPECT_EQ(hash_of_a_busy_run(7), alone);
}

}  // namespace
}  // namespace tenon::conformance
