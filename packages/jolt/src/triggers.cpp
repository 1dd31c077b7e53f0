#include "triggers.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CompoundShape.h>

namespace tenon::jolt {
namespace {

/// A ray from inside a mesh hits a back face first. Jolt's own test counts faces, and miscounts at an edge.
bool mesh_encloses(const JPH::Body& mesh, JPH::Vec3Arg point) {
    const JPH::AABox& bounds = mesh.GetWorldSpaceBounds();
    const JPH::RRayCast way_out{point, JPH::Vec3{0.36F, 0.8F, 0.48F} * bounds.GetSize().Length()};
    JPH::RayCastResult face;
    return bounds.Contains(point) && mesh.GetTransformedShape().CastRay(way_out, face) &&
           mesh.GetWorldSpaceSurfaceNormal(face.mSubShapeID2, way_out.GetPointOnRay(face.mFraction))
                   .Dot(way_out.mDirection) > 0;
}

bool holds(const JPH::Body& trigger, const JPH::Body& visitor) {
    if (!trigger.GetWorldSpaceBounds().Overlaps(visitor.GetWorldSpaceBounds())) {
        return false;
    }
    const JPH::TransformedShape volume = trigger.GetTransformedShape();
    const JPH::Vec3 centre = visitor.GetCenterOfMassPosition();
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> surface;
    volume.CollideShape(visitor.GetShape(), JPH::Vec3::sOne(), visitor.GetCenterOfMassTransform(), settings,
                        centre, surface);
    if (surface.HadHit() || trigger.GetShape()->GetVolume() > 0) {
        return surface.HadHit();
    }
    // A mesh is only a surface, so a part that is entirely inside the mesh does not touch it.
    if (visitor.GetShape()->GetType() != JPH::EShapeType::Compound) {
        return mesh_encloses(trigger, centre);
    }
    return std::ranges::any_of(static_cast<const JPH::CompoundShape*>(visitor.GetShape())->GetSubShapes(),
                               [&](const JPH::CompoundShape::SubShape& part) {
                                   return mesh_encloses(trigger, visitor.GetCenterOfMassTransform() *
                                                                     part.GetPositionCOM());
                               });
}

}  // namespace

void Triggers::add(BodyId trigger) {
    triggers_.insert(trigger);
}

void Triggers::remove(BodyId id) {
    mark_changed(id);
    triggers_.erase(id);
}

void Triggers::mark_changed(BodyId id) {
    if (!triggers_.empty()) {
        mark_dirty(id, (*bodies_)[id].body->GetCenterOfMassPosition());
    }
}

void Triggers::mark_all_changed() {
    for (const BodyId trigger : triggers_) {
        mark_moving(trigger);
    }
}

void Triggers::mark_moving(BodyId id) {
    if (!is_dirty(id)) {
        mark_changed(id);
    }
}

bool Triggers::is_dirty(BodyId id) const {
    return std::to_underlying(id) < trails_.size() && trails_[std::to_underlying(id)].dirty;
}

void Triggers::mark_dirty(BodyId id, JPH::Vec3Arg from) {
    trails_.resize(std::max<std::size_t>(trails_.size(), std::to_underlying(id) + 1));
    Trail& trail = trails_[std::to_underlying(id)];
    from.StoreFloat3(&trail.from);
    if (!std::exchange(trail.dirty, true)) {
        dirty_.push_back(id);
    }
}

void Triggers::before_step() {
    if (!triggers_.empty()) {
        for (const auto& [id, body] : bodies_->awake()) {
            mark_dirty(id, body->GetCenterOfMassPosition());
        }
    }
}

JPH::Vec3 Triggers::movement_of(BodyId id) const {
    const JPH::Body* body = (*bodies_)[id].body;
    return body != nullptr && is_dirty(id)
               ? body->GetCenterOfMassPosition() - JPH::Vec3{trails_[std::to_underlying(id)].from}
               : JPH::Vec3::sZero();
}

JPH::AABox Triggers::swept_bounds(BodyId id) const {
    JPH::AABox bounds = (*bodies_)[id].body->GetWorldSpaceBounds();
    JPH::AABox before = bounds;
    before.Translate(-movement_of(id));
    bounds.Encapsulate(before);
    return bounds;
}

/// Searches from whichever side has fewer members: the triggers, or the bodies that moved.
std::vector<Triggers::Pair> Triggers::pairs_to_test() const {
    const bool from_triggers = triggers_.size() <= dirty_.size();
    std::vector<Pair> pairs;
    std::vector<BodyId> searching;
    JPH::Vec3 longest_way = JPH::Vec3::sZero();
    for (const BodyId id : dirty_) {
        const BodyRecord& record = (*bodies_)[id];
        if (record.role == Role::trigger) {
            searching.push_back(id);
        } else if (record.body != nullptr && !record.body->IsStatic()) {
            longest_way = JPH::Vec3::sMax(longest_way, movement_of(id).Abs());
            for (const BodyId trigger :
                 from_triggers ? std::vector<BodyId>{} : bodies_->near(swept_bounds(id), Tree::triggers)) {
                pairs.emplace_back(trigger, id);
            }
        }
    }
    if (from_triggers) {
        searching.assign(triggers_.begin(), triggers_.end());
    }
    for (const BodyId trigger : searching) {
        JPH::AABox reach = swept_bounds(trigger);
        reach.ExpandBy(longest_way);
        for (const BodyId visitor : bodies_->near(reach, Tree::moving)) {
            pairs.emplace_back(trigger, visitor);
        }
    }
    pairs.append_range(inside_);
    std::erase_if(pairs,
                  [this](const Pair& pair) { return !is_dirty(pair.first) && !is_dirty(pair.second); });
    sort_unique(pairs);
    return pairs;
}

bool Triggers::sees(const Pair& pair) const {
    const BodyRecord& trigger = (*bodies_)[pair.first];
    const BodyRecord& visitor = (*bodies_)[pair.second];
    if (trigger.body == nullptr || visitor.body == nullptr || !bodies_->meet(*trigger.body, *visitor.body)) {
        return false;
    }
    return visitor.is_dynamic() || visitor.role == Role::character ||
           (trigger.sees_kinematic && visitor.body->IsKinematic());
}

bool Triggers::crossed(const Pair& pair) const {
    const JPH::Body& trigger = *(*bodies_)[pair.first].body;
    const JPH::Body& visitor = *(*bodies_)[pair.second].body;
    const JPH::Vec3 way = movement_of(pair.second) - movement_of(pair.first);
    if (way.Length() <= std::max(visitor.GetShape()->GetInnerRadius(), 0.001F)) {
        return false;  // The move is too short to have passed right through anything.
    }
    const JPH::RShapeCast cast{visitor.GetShape(), JPH::Vec3::sOne(),
                               visitor.GetCenterOfMassTransform().PostTranslated(-way), way};
    JPH::ShapeCastSettings settings;
    settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
    JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> first;
    trigger.GetTransformedShape().CastShape(cast, settings, visitor.GetCenterOfMassPosition(), first);
    return first.HadHit() && first.mHit.mFraction > 0;
}

void Triggers::after_step(float seconds, std::vector<BodyEvent>& events) {
    for (const auto& [id, body] : triggers_.empty() ? std::span<const Bodies::Awake>{} : bodies_->awake()) {
        if (!is_dirty(id)) {  // The body was woken during the step.
            mark_dirty(id, body->GetCenterOfMassPosition() - (seconds * body->GetLinearVelocity()));
        }
    }
    if (dirty_.empty()) {
        return;
    }
    std::vector<BodyEvent> arrivals;
    for (const Pair& pair : pairs_to_test()) {
        const auto event = [&pair](BodyEvent::Kind kind) {
            return BodyEvent{.kind = kind, .a = pair.first, .b = pair.second};
        };
        const bool seen = sees(pair);
        if (seen && holds(*(*bodies_)[pair.first].body, *(*bodies_)[pair.second].body)) {
            if (inside_.insert(pair).second) {
                arrivals.push_back(event(BodyEvent::Kind::entered));
            }
        } else if (inside_.erase(pair) > 0) {
            events.push_back(event(BodyEvent::Kind::exited));
        } else if (seen && crossed(pair)) {
            arrivals.push_back(event(BodyEvent::Kind::entered));
            arrivals.push_back(event(BodyEvent::Kind::exited));
        }
    }
    events.append_range(arrivals);
    for (const BodyId id : dirty_) {
        trails_[std::to_underlying(id)].dirty = false;
    }
    dirty_.clear();
}

}  // namespace tenon::jolt
