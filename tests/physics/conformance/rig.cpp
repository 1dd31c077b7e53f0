#include "physics/conformance/rig.hpp"

#include <cmath>

namespace tenon::conformance {
namespace {

std::string words_for(std::span<const BodyEvent> events,
                      const std::function<bool(const BodyEvent&)>& counts) {
    constexpr std::array names{"began", "persisted", "ended", "entered", "exited", "slept", "woke"};
    std::string words;
    for (const BodyEvent& event : events) {
        if (counts(event)) {
            words.append(words.empty() ? "" : " ").append(names.at(std::to_underlying(event.kind)));
        }
    }
    return words;
}

bool is_about_sleep(const BodyEvent& event) {
    return event.kind == Kind::slept || event.kind == Kind::woke;
}

template <class T>
T or_throw(BackendResult<T> result) {
    if (!result) {
        throw std::runtime_error{result.error()};
    }
    return *std::move(result);
}

}  // namespace

BodyShape box(const Vec3& size, const Vec3& offset) {
    return {.kind = ColliderShape::box, .pose = {.position = offset}, .size = size, .friction = 0.5F};
}

BodyShape sphere(float radius) {
    return {.kind = ColliderShape::sphere, .radius = radius, .friction = 0.5F};
}

BodyShape mesh(CollisionMesh triangles, ColliderShape kind) {
    return {.kind = kind, .mesh = std::make_shared<CollisionMesh>(std::move(triangles)), .friction = 0.5F};
}

CollisionMesh box_mesh(const Vec3& size) {
    CollisionMesh made{.indices = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                                   2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6}};
    for (unsigned corner = 0; corner < 8; ++corner) {
        made.vertices.push_back((Vec3(corner & 1U, (corner >> 1U) & 1U, corner >> 2U) - 0.5F) * size);
    }
    return made;
}

CollisionMesh grid_mesh(float size, std::uint32_t cells) {
    CollisionMesh made;
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const Vec2 place = ((Vec2(column, row) / static_cast<float>(cells)) - 0.5F) * size;
            made.vertices.emplace_back(place.x, 0, place.y);
            if (const std::uint32_t here = (row * (cells + 1)) + column; row < cells && column < cells) {
                const std::uint32_t behind = here + cells + 1;
                made.indices.insert(made.indices.end(),
                                    {here, behind, behind + 1, here, behind + 1, here + 1});
            }
        }
    }
    return made;
}

BodyDefinition fixed(BodyShape shape) {
    return {.shapes = {std::move(shape)}};
}

BodyDefinition dynamic(BodyShape shape, float mass) {
    return {.motion = Motion::dynamic, .mass = mass, .shapes = {std::move(shape)}};
}

BodyDefinition kinematic(BodyShape shape) {
    return {.motion = Motion::kinematic, .shapes = {std::move(shape)}};
}

BodyDefinition trigger(BodyShape shape) {
    return {.trigger = true, .shapes = {std::move(shape)}};
}

Quat turned(float degrees, const Vec3& axis) {
    return glm::angleAxis(glm::radians(degrees), axis);
}

::testing::AssertionResult near(const Vec3& actual, const Vec3& expected, float tolerance) {
    if (glm::distance(actual, expected) <= tolerance) {
        return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure()
           << "(" << actual.x << ", " << actual.y << ", " << actual.z << ") is not near (" << expected.x
           << ", " << expected.y << ", " << expected.z << ")";
}

Rig::Rig(const PhysicsSettings& settings)
    : backend(or_throw(backend_under_test().create(settings))),
      seconds_a_step(1 / static_cast<float>(settings.steps_per_second)) {}

BodyId Rig::add(const BodyDefinition& definition, const Vec3& position, const Quat& rotation) {
    const BodyPose pose{.position = position, .rotation = rotation};
    const BodyId id = or_throw(backend->add_body(BodyId{ids_used}, definition, pose).transform([this] {
        return BodyId{ids_used++};
    }));
    poses[id] = pose;
    return id;
}

BodyId Rig::add(const SoftBodyDefinition& definition) {
    return or_throw(backend->add_soft_body(BodyId{ids_used}, definition).transform([this] {
        return BodyId{ids_used++};
    }));
}

BodyId Rig::floor(float friction) {
    BodyShape slab = box({200, 1, 200});
    slab.friction = friction;
    return add(fixed(slab), {0, -0.5F, 0});
}

void Rig::step() {
    report = {};
    backend->step(seconds_a_step, report);
    events.append_range(report.events);
    for (const BodyState& state : report.moved) {
        poses[state.body] = state.pose;
    }
    for (const CharacterState& state : report.characters) {
        poses[state.body].position = state.position;
        characters[state.body] = state;
    }
}

void Rig::run(float seconds, const std::function<void()>& each) {
    for (long steps = std::lround(seconds / seconds_a_step); steps > 0; --steps) {
        if (each) {
            each();
        }
        step();
    }
}

void Rig::drive(BodyId body, const Vec3& offset) {
    poses.at(body).position += offset;
    backend->move_kinematic(body, poses.at(body), seconds_a_step);
}

std::string Rig::story(BodyId one, BodyId other) const {
    return words_for(events, [&](const BodyEvent& event) {
        return !is_about_sleep(event) && std::minmax(event.a, event.b) == std::minmax(one, other);
    });
}

std::string Rig::story(BodyId body) const {
    return words_for(events,
                     [&](const BodyEvent& event) { return is_about_sleep(event) && event.a == body; });
}

const BodyEvent& Rig::first(Kind kind) const {
    return events.at(
        static_cast<std::size_t>(std::ranges::find(events, kind, &BodyEvent::kind) - events.begin()));
}

}  // namespace tenon::conformance
