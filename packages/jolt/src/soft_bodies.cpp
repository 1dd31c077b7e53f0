#include "soft_bodies.hpp"

#include <Jolt/Physics/SoftBody/SoftBodyCreationSettings.h>
#include <Jolt/Physics/SoftBody/SoftBodyManifold.h>
#include <Jolt/Physics/SoftBody/SoftBodyMotionProperties.h>

#include <queue>

namespace tenon::jolt {
namespace {

/// Metres per second. Jolt's default of 0.17 would freeze a rope that is still visibly swinging.
constexpr float resting_speed = 0.03F;

/// The speed, in metres per second, at which a stretched sheet may lift the body that stretched it.
constexpr float recovery_speed = 0.1F;

JPH::Array<JPH::SoftBodyVertex>& vertices_of(JPH::Body& body) {
    return static_cast<JPH::SoftBodyMotionProperties*>(body.GetMotionProperties())->GetVertices();
}

/// Limits each vertex's distance from its nearest pin to the total length of the rigid links between them.
/// The links alone would need many more iterations to stop a long rope from stretching.
void add_tethers(const SoftBodyDefinition& definition, JPH::SoftBodySharedSettings& settings) {
    std::vector<std::vector<std::pair<std::uint32_t, float>>> neighbours(definition.vertices.size());
    for (const SoftLink& link : definition.links) {
        if (link.compliance == 0) {
            neighbours[link.first].emplace_back(link.second, link.length);
            neighbours[link.second].emplace_back(link.first, link.length);
        }
    }
    // A path's length, its end vertex and its pin.
    using Way = std::tuple<float, std::uint32_t, std::uint32_t>;
    std::priority_queue<Way, std::vector<Way>, std::greater<>> ways;
    for (std::uint32_t vertex = 0; vertex < definition.vertices.size(); ++vertex) {
        if (definition.vertices[vertex].pinned) {
            ways.emplace(0.0F, vertex, vertex);
        }
    }
    std::vector<bool> reached(definition.vertices.size());
    while (!ways.empty()) {
        const auto [length, vertex, pin] = ways.top();
        ways.pop();
        if (reached[vertex]) {
            continue;
        }
        reached[vertex] = true;
        if (vertex != pin) {
            settings.mLRAConstraints.emplace_back(pin, vertex, length);
        }
        for (const auto& [next, step] : neighbours[vertex]) {
            ways.emplace(length + step, next, pin);
        }
    }
}

JPH::Ref<JPH::SoftBodySharedSettings> shared_settings(const SoftBodyDefinition& definition,
                                                      const Vec3& origin) {
    JPH::Ref settings = new JPH::SoftBodySharedSettings;
    for (const SoftVertex& vertex : definition.vertices) {
        const Vec3 place = vertex.position - origin;
        settings->mVertices.emplace_back(JPH::Float3{place.x, place.y, place.z}, JPH::Float3{0, 0, 0},
                                         vertex.pinned ? 0 : 1 / vertex.mass);
    }
    for (const SoftLink& link : definition.links) {
        settings->mEdgeConstraints.emplace_back(link.first, link.second, link.compliance);
        settings->mEdgeConstraints.back().mRestLength = link.length;
    }
    for (std::size_t first = 0; first + 2 < definition.faces.size(); first += 3) {
        settings->mFaces.emplace_back(definition.faces[first], definition.faces[first + 1],
                                      definition.faces[first + 2]);
    }
    add_tethers(definition, *settings);
    settings->Optimize();
    return settings;
}

}  // namespace

SoftBodies::SoftBodies(Bodies& bodies, Contacts& contacts) : bodies_(&bodies), contacts_(&contacts) {
    bodies.system().SetSoftBodyContactListener(this);
}

BackendResult<> SoftBodies::add(BodyId id, const SoftBodyDefinition& definition) {
    const BackendResult<JPH::ObjectLayer> layer = bodies_->check_room().and_then(
        [&] { return bodies_->object_layer(Tree::moving, definition.layer, definition.collision_mask); });
    if (!layer) {
        return std::unexpected{layer.error()};
    }
    const Vec3 origin = definition.vertices.front().position;
    JPH::SoftBodyCreationSettings settings{shared_settings(definition, origin), to_jolt(origin),
                                           JPH::Quat::sIdentity(), *layer};
    settings.mNumIterations = static_cast<JPH::uint32>(definition.iterations);
    settings.mLinearDamping = definition.damping;
    settings.mFriction = definition.friction;
    settings.mRestitution = definition.restitution;
    settings.mGravityFactor = definition.gravity_scale;
    settings.mVertexRadius = definition.vertex_radius;
    settings.mFacesDoubleSided = true;

    float mass = 0;
    for (const SoftVertex& vertex : definition.vertices) {
        mass += vertex.mass;
    }
    bodies_->adopt(id, *bodies_->interface().CreateSoftBody(settings), Role::soft).inverse_mass = 1 / mass;
    softs_[id].velocities.assign(definition.vertices.size(), Vec3{0});
    return {};
}

std::vector<Vec3> SoftBodies::vertices(BodyId id) const {
    JPH::Body& body = *(*bodies_)[id].body;
    std::vector<Vec3> positions;
    positions.reserve(vertices_of(body).size());
    for (const JPH::SoftBodyVertex& vertex : vertices_of(body)) {
        positions.push_back(from_jolt(body.GetCenterOfMassPosition() + vertex.mPosition));
    }
    return positions;
}

void SoftBodies::move_pinned_vertex(BodyId id, std::uint32_t vertex, const Vec3& target) {
    softs_.at(id).targets[vertex] = target;
    bodies_->wake(*(*bodies_)[id].body);
}

void SoftBodies::before_step(float seconds) {
    for (auto& [id, soft] : softs_) {
        JPH::Body& body = *(*bodies_)[id].body;
        if (!body.IsActive()) {
            continue;
        }
        JPH::Array<JPH::SoftBodyVertex>& vertices = vertices_of(body);
        for (const auto& [index, target] : soft.targets) {
            JPH::SoftBodyVertex& vertex = vertices[index];
            vertex.mVelocity =
                (to_jolt(target) - body.GetCenterOfMassPosition() - vertex.mPosition) / seconds;
        }
        float fastest = 0;
        for (std::size_t index = 0; index < vertices.size(); ++index) {
            soft.velocities[index] = from_jolt(vertices[index].mVelocity);
            fastest = std::max(fastest, vertices[index].mVelocity.Length());
        }
        if (const bool rests = fastest < resting_speed; rests != body.GetAllowSleeping()) {
            body.SetAllowSleeping(rests);
        }
        soft.drift = body.GetLinearVelocity();
        contacts_->recheck({&id, 1});
    }
}

void SoftBodies::after_step(float seconds) {
    for (auto& [id, soft] : softs_) {
        limit_rebounds(*(*bodies_)[id].body, soft, seconds);
        for (const auto& [index, target] : std::exchange(soft.targets, {})) {
            vertices_of(*(*bodies_)[id].body)[index].mVelocity = JPH::Vec3::sZero();
        }
    }
}

/// Jolt holds a rigid body still while the vertices push it, so a taut sheet throws it back faster than it
/// arrived. This limits the body's speed to what the sheet's motion and the restitution allow.
void SoftBodies::limit_rebounds(const JPH::Body& body, Soft& soft, float seconds) {
    for (const auto& [id, pushed] : std::exchange(soft.pushed, {})) {
        JPH::Body& other = *(*bodies_)[id].body;
        const JPH::Vec3 normal = pushed.direction.NormalizedOr(JPH::Vec3::sZero());
        float carried = std::max(soft.drift.Dot(normal), 0.0F);
        for (const auto& [index, target] : soft.targets) {
            carried = std::max(carried, to_jolt(soft.velocities[index]).Dot(normal));
        }
        const float before = pushed.velocity_before.Dot(normal);
        const float bounce =
            std::max(body.GetRestitution(), other.GetRestitution()) * std::max(carried - before, 0.0F);

        // The push is applied after the move, so it must compensate for the next step's gravity in advance.
        const float fall = other.GetMotionProperties()->GetGravityFactor() * seconds *
                           -bodies_->system().GetGravity().Dot(normal);
        const float allowed = std::max(before, carried + bounce + recovery_speed + std::max(fall, 0.0F));
        const float excess = other.GetLinearVelocity().Dot(normal) - allowed;
        if (excess > 0) {
            other.SetLinearVelocity(other.GetLinearVelocity() - (excess * normal));
        }
    }
}

JPH::SoftBodyValidateResult
SoftBodies::OnSoftBodyContactValidate(const JPH::Body& soft, const JPH::Body& other,
                                      JPH::SoftBodyContactSettings& /*settings*/) {
    return bodies_->ignores(soft, other) ? JPH::SoftBodyValidateResult::RejectContact
                                         : JPH::SoftBodyValidateResult::AcceptContact;
}

/// Records one contact for each body that the soft body touches, at the vertex that hit it hardest.
void SoftBodies::OnSoftBodyContactAdded(const JPH::Body& soft, const JPH::SoftBodyManifold& manifold) {
    Soft& record = softs_.at(id_of(soft));  // Only one thread processes a given soft body here.
    const std::vector<Vec3>& velocities = record.velocities;
    std::map<BodyId, Touch> hardest;
    for (std::size_t index = 0; index < velocities.size(); ++index) {
        const JPH::SoftBodyVertex& vertex = manifold.GetVertices()[index];
        if (!manifold.HasContact(vertex)) {
            continue;
        }
        const JPH::Body& other = *bodies_->find(manifold.GetContactBodyID(vertex));
        const JPH::Vec3 point = soft.GetCenterOfMassPosition() + manifold.GetLocalContactPoint(vertex);
        const JPH::Vec3 normal = manifold.GetContactNormal(vertex);
        if (other.IsDynamic()) {
            Pushed& pushed = record.pushed[id_of(other)];
            pushed.direction += normal;
            pushed.velocity_before = other.GetLinearVelocity();
        }
        Touch touch{.first = id_of(soft),
                    .second = id_of(other),
                    .speed = std::max(
                        (to_jolt(velocities[index]) - other.GetPointVelocity(point)).Dot(normal), 0.0F)};
        point.StoreFloat3(&touch.point);
        normal.StoreFloat3(&touch.normal);
        if (Touch& kept = hardest.try_emplace(touch.second, touch).first->second; touch.speed > kept.speed) {
            kept = touch;
        }
    }
    for (const auto& [other, touch] : hardest) {
        contacts_->record_touch(touch);
    }
}

}  // namespace tenon::jolt
