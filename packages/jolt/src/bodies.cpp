#include "bodies.hpp"

#include "seams.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/Shape/EmptyShape.h>

#include <ranges>

namespace tenon::jolt {
namespace {

/// How far resting bodies may overlap, in metres. Jolt's default of 2 cm is visible.
constexpr float penetration_slop = 0.005F;

/// Each batch of added bodies takes a node from a pool that is refilled only when the trees are rebuilt, and
/// Jolt aborts when the pool is empty. Code that alternates between spawning and querying can create any
/// number of batches between two steps.
constexpr int max_batches = 256;
constexpr std::uint32_t spare_bodies = 8 * max_batches;

constexpr std::size_t blanks_at_a_time = 256;

}  // namespace

Bodies::Bodies(const PhysicsSettings& settings)
    : layers_(settings.layer_matrix), max_bodies_(settings.max_bodies), max_speed_(settings.max_speed),
      max_spin_(glm::radians(settings.max_angular_speed)) {
    const JPH::uint max_near_pairs = 2 * settings.max_contacts;
    system_.Init(settings.max_bodies + spare_bodies, 0, max_near_pairs, settings.max_contacts, layers_,
                 layers_, layers_);
    system_.SetGravity(to_jolt(settings.gravity));
    system_.SetBodyActivationListener(this);
    smooth_seams(system_);

    JPH::PhysicsSettings tuning;
    tuning.mPenetrationSlop = penetration_slop;
    tuning.mMinVelocityForRestitution = settings.min_bounce_speed;
    system_.SetPhysicsSettings(tuning);
}

Bodies::~Bodies() {
    for (JPH::Body* blank : blanks_) {
        interface().DestroyBodyWithoutID(blank);
    }
}

/// Blank bodies are allocated many at a time so that they are close together in memory. If they are scattered
/// among the engine's own allocations, each of Jolt's passes over them is slower.
JPH::Body& Bodies::take_blank() {
    if (blanks_.empty()) {
        JPH::BodyCreationSettings settings{new JPH::EmptyShape, JPH::Vec3::sZero(), JPH::Quat::sIdentity(),
                                           JPH::EMotionType::Static, 0};
        settings.mAllowDynamicOrKinematic = true;
        settings.mMaxLinearVelocity = max_speed_;
        settings.mMaxAngularVelocity = max_spin_;
        blanks_.resize(blanks_at_a_time);
        for (JPH::Body*& blank : std::views::reverse(blanks_)) {
            blank = interface().CreateBodyWithoutID(settings);
        }
    }
    JPH::Body& body = *blanks_.back();
    blanks_.pop_back();
    interface().AssignBodyID(&body);
    return body;
}

BackendResult<JPH::ObjectLayer> Bodies::object_layer(Tree tree, int layer, LayerMask mask) {
    if (const std::optional<JPH::ObjectLayer> number = layers_.number_of(tree, layer, mask)) {
        return *number;
    }
    return std::unexpected{
        "cannot add the body: Jolt supports at most 65,535 combinations of layer and collision_mask; "
        "use fewer different masks"};
}

BackendResult<> Bodies::check_room() const {
    if (system_.GetNumBodies() < max_bodies_) {
        return {};
    }
    return std::unexpected{
        "cannot add the body: the world already has the " + std::to_string(max_bodies_) +
        " bodies that max_bodies allows; raise that setting, or combine colliders under one RigidBody"};
}

BodyRecord& Bodies::adopt(BodyId id, JPH::Body& body, Role role) {
    records_.resize(std::max<std::size_t>(records_.size(), std::to_underlying(id) + 1));
    body.SetUserData(std::to_underlying(id));
    pending_.push_back(id);
    return (*this)[id] = {.body = &body, .serial = ++serial_, .role = role, .pending = true};
}

void Bodies::remove(BodyId id) {
    BodyRecord& record = (*this)[id];
    for (const BodyId other : record.ignored) {
        std::erase((*this)[other].ignored, id);
        set_flag(*(*this)[other].body, BodyFlag::ignores, !(*this)[other].ignored.empty());
    }
    if (record.body->IsInBroadPhase()) {
        wake_neighbours(*record.body);
        interface().RemoveBody(record.body->GetID());
    }
    interface().DestroyBody(record.body->GetID());
    awake_is_outdated_ = awake_is_outdated_ || record.awake;
    record = {};
}

/// Adds all bodies in one batch, because adding them one by one builds a deep, slow tree.
void Bodies::add_pending_bodies() {
    JPH::BodyIDVector batch;
    for (const BodyId id : std::exchange(pending_, {})) {
        if (std::exchange((*this)[id].pending, false)) {
            batch.push_back((*this)[id].body->GetID());
        }
    }
    if (batch.empty()) {
        return;
    }
    const bool has_sleepers = system_.GetNumBodies() > batch.size();
    const auto count = static_cast<int>(batch.size());
    JPH::BodyInterface::AddState prepared = interface().AddBodiesPrepare(batch.data(), count);
    interface().AddBodiesFinalize(batch.data(), count, prepared, JPH::EActivation::Activate);
    for (const JPH::BodyID& id : batch) {
        if (const JPH::Body& body = *find(id); has_sleepers && !body.IsDynamic()) {
            wake_neighbours(body);  // A dynamic body wakes its neighbours by touching them.
        }
    }
    if (++batches_since_step_ == max_batches) {
        system_.OptimizeBroadPhase();
        batches_since_step_ = 0;
    }
}

void Bodies::wake(const JPH::Body& body) {
    if (body.IsInBroadPhase() && !body.IsStatic()) {
        interface().ActivateBody(body.GetID());
    }
}

void Bodies::wake_neighbours(const JPH::Body& body) {
    if (!body.IsInBroadPhase() || body.IsSensor()) {
        return;
    }
    JPH::AABox reach = body.GetWorldSpaceBounds();
    reach.ExpandBy(JPH::Vec3::sReplicate(2 * system_.GetPhysicsSettings().mSpeculativeContactDistance));
    for (const BodyId id : near(reach, Tree::moving)) {
        if (const JPH::Body& neighbour = *(*this)[id].body; neighbour.IsDynamic()) {
            wake(neighbour);
        }
    }
}

void Bodies::wake_layers(LayerMask layers) {
    for (const BodyRecord& record : records_) {
        if (record.body != nullptr && record.body->IsDynamic() &&
            layers_.is_in(record.body->GetObjectLayer(), layers)) {
            wake(*record.body);
        }
    }
}

/// The tree's bounding boxes are too large by amounts that depend on thread timing, and so does the order of
/// its results. The results are filtered and sorted to make them deterministic.
std::vector<BodyId> Bodies::near(const JPH::AABox& box, Tree tree) const {
    JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> found;
    system_.GetBroadPhaseQuery().CollideAABox(box, found,
                                              JPH::SpecifiedBroadPhaseLayerFilter{Layers::broad(tree)});
    std::vector<BodyId> ids;
    for (const JPH::BodyID& id : found.mHits) {
        if (const JPH::Body* body = find(id); body != nullptr && body->GetWorldSpaceBounds().Overlaps(box)) {
            ids.push_back(id_of(*body));
        }
    }
    std::ranges::sort(ids);
    return ids;
}

void Bodies::ignore(BodyId one, BodyId other, bool ignore) {
    for (const auto& [id, partner] : {std::pair{one, other}, std::pair{other, one}}) {
        BodyRecord& record = (*this)[id];
        if (ignore) {
            record.ignored.push_back(partner);
        } else if (const auto found = std::ranges::find(record.ignored, partner);
                   found != record.ignored.end()) {
            record.ignored.erase(found);
        }
        set_flag(*record.body, BodyFlag::ignores, !record.ignored.empty());
        interface().InvalidateContactCache(record.body->GetID());
        wake(*record.body);
    }
}

bool Bodies::ignores(const JPH::Body& one, const JPH::Body& other) const {
    return has(one, BodyFlag::ignores) && has(other, BodyFlag::ignores) &&
           std::ranges::contains((*this)[id_of(one)].ignored, id_of(other));
}

void Bodies::OnBodyActivated(const JPH::BodyID& /*id*/, JPH::uint64 user_data) {
    activated_.push_back(static_cast<BodyId>(static_cast<std::uint32_t>(user_data)));
}

void Bodies::OnBodyDeactivated(const JPH::BodyID& /*id*/, JPH::uint64 user_data) {
    deactivated_.push_back(static_cast<BodyId>(static_cast<std::uint32_t>(user_data)));
}

std::vector<BodyId> Bodies::list_woken(std::vector<BodyEvent>& events) {
    if (std::exchange(awake_is_outdated_, false)) {
        std::erase_if(awake_, [this](const Awake& entry) { return !(*this)[entry.id].awake; });
    }
    std::vector<BodyId> woken = std::exchange(activated_, {});
    sort_unique(woken);
    std::erase_if(woken, [this](BodyId id) { return (*this)[id].body == nullptr || (*this)[id].awake; });

    const std::ptrdiff_t known = std::ssize(awake_);
    for (const BodyId id : woken) {
        (*this)[id].awake = true;
        awake_.push_back({.id = id, .body = (*this)[id].body});
        report_sleep(id, false, events);
    }
    std::ranges::inplace_merge(awake_, awake_.begin() + known, {}, &Awake::id);
    return woken;
}

void Bodies::drop_sleepers(std::vector<BodyEvent>& events) {
    sort_unique(deactivated_);
    for (const BodyId id : std::exchange(deactivated_, {})) {
        if (BodyRecord& record = (*this)[id]; record.awake && !record.body->IsActive()) {
            record.awake = false;
            awake_is_outdated_ = true;
            report_sleep(id, true, events);
        }
    }
}

void Bodies::report_sleep(BodyId id, bool asleep, std::vector<BodyEvent>& events) {
    if (BodyRecord& record = (*this)[id];
        record.body->IsDynamic() && std::exchange(record.slept, asleep) != asleep) {
        events.push_back({.kind = asleep ? BodyEvent::Kind::slept : BodyEvent::Kind::woke, .a = id});
    }
}

}  // namespace tenon::jolt
