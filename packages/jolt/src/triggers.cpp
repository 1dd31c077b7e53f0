#include "triggers.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CompoundShape.h>

namespace tenon::jolt {
namespace {

/// From within, a ray first meets the back of a face. Jolt's own test counts faces, and miscounts at an edge.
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
    // A mesh has only its surface, which a part that lies wholly within it does not touch.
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
    disturb(id);
    triggers_.erase(id);
}

void Triggers::disturb(BodyId id) {
    if (!triggers_.empty()) {
        stir(id, (*bodies_)[id].body->GetCenterOfMassPosition());
    }
}

void Triggers::disturb_all() {
    for (const BodyId trigger : triggers_) {
        depart(trigger);
    }
}

void Triggers::depart(BodyId id) {
    if (!is_stirred(id)) {
        disturb(id);
    }
}

bool Triggers::is_stirred(BodyId id) const {
    return std::to_underlying(id) < trails_.size() && trails_[std::to_underlying(id)].stirred;
}

void Triggers::stir(BodyId id, JPH::Vec3Arg from) {
    trails_.resize(std::max<std::size_t>(trails_.size(), std::to_underlying(id) + 1));
    Trail& trail = trails_[std::to_underlying(id)];
    from.StoreFloat3(&trail.from);
    if (!std::exchange(trail.stirred, true)) {
        stirred_.push_back(id);
    }
}

void Triggers::before_step() {
    if (!triggers_.empty()) {
        for (const auto& [id, body] : bodies_->awake()) {
            stir(id, body->GetCenterOfMassPosition());
        }
    }
}

JPH::Vec3 Triggers::way_of(BodyId id) const {
    const JPH::Body* body = (*bodies_)[id].body;
    return body != nullptr && is_stirred(id)
               ? body->GetCenterOfMassPosition() - JPH::Vec3{trails_[std::to_underlying(id)].from}
               : JPH::Vec3::sZero();
}

JPH::AABox Triggers::swept_bounds(BodyId id) const {
    JPH::AABox bounds = (*bodies_)[id].body->GetWorldSpaceBounds();
    JPH::AABox before = bounds;
    before.Translate(-way_of(id));
    bounds.Encapsulate(before);
    return bounds;
}

/// Searches from whichever side has fewer members: the triggers, or the bodies that moved.
std::vector<Triggers::Pair> Triggers::pairs_to_test() const {
    const bool from_triggers = triggers_.size() <= stirred_.size();
    std::vector<Pair> pairs;
    std::vector<BodyId> searching;
    JPH::Vec3 longest_way = JPH::Vec3::sZero();
    for (const BodyId id : stirred_) {
        const BodyRecord& record = (*bodies_)[id];
        if (record.role == Role::trigger) {
            searching.push_back(id);
        } else if (record.body != nullptr && !record.body->IsStatic()) {
            longest_way = JPH::Vec3::sMax(longest_way, way_of(id).Abs());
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
                  [this](const Pair& pair) { return !is_stirred(pair.first) && !is_stirred(pair.second); });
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
    const JPH::Vec3 way = way_of(pair.second) - way_of(pair.first);
    if (way.Length() <= std::max(visitor.GetShape()->GetInnerRadius(), 0.001F)) {
        return false;  // Too short a way to have passed anything whole.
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
        if (!is_stirred(id)) {  // It was woken in the course of the step.
            stir(id, body->GetCenterOfMassPosition() - (seconds * body->GetLinearVelocity()));
        }
    }
    if (stirred_.empty()) {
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
    for (const BodyId id : stirred_) {
        trails_[std::to_underlying(id)].stirred = false;
    }
    stirred_.clear();
}

}  // namespace tenon::jolt
