#include "contacts.hpp"

#include "shape_builder.hpp"

#include <cmath>
#include <tuple>

namespace tenon::jolt {
namespace {

using Kind = BodyEvent::Kind;

std::uint64_t pair_key(BodyId one, BodyId other) {
    const std::uint64_t low = std::to_underlying(std::min(one, other));
    return (low << 32U) | std::to_underlying(std::max(one, other));
}

std::uint64_t key_of(const Touch& touch) {
    return pair_key(touch.first, touch.second);
}

/// Sorts by pair, and within a pair puts the hardest impact first. The other fields only break ties
/// deterministically.
bool comes_before(const Touch& left, const Touch& right) {
    if (key_of(left) != key_of(right)) {
        return key_of(left) < key_of(right);
    }
    const auto rest = [](const Touch& touch) {
        return std::tuple{-touch.speed,  touch.first,   touch.first_part, touch.second_part, touch.point.x,
                          touch.point.y, touch.point.z, touch.normal.x,   touch.normal.y,    touch.normal.z};
    };
    return rest(left) < rest(right);
}

BodyEvent ending(BodyId holder, BodyId partner, bool holder_is_a) {
    return {.kind = Kind::ended, .a = holder_is_a ? holder : partner, .b = holder_is_a ? partner : holder};
}

/// Of the two bodies in a contact, the one with the higher rank stores the contact.
int rank_as_holder(const BodyRecord& record) {
    if (record.role != Role::rigid) {
        return record.role == Role::character ? 3 : 2;
    }
    return record.is_dynamic() ? 1 : 0;
}

}  // namespace

Contacts::Contacts(Bodies& bodies, const PhysicsSettings& settings, bool is_threaded)
    : bodies_(&bodies), bounces_(settings.min_bounce_speed), is_threaded_(is_threaded),
      min_speed_(settings.min_contact_speed), reports_persisted_(settings.persisted_contacts),
      capacity_((2 * settings.max_contacts) + 4096),
      touches_(std::make_unique_for_overwrite<Touch[]>(capacity_)) {
    bodies.system().SetContactListener(this);
}

JPH::ValidateResult Contacts::OnContactValidate(const JPH::Body& one, const JPH::Body& other,
                                                JPH::RVec3Arg /*offset*/,
                                                const JPH::CollideShapeResult& /*result*/) {
    return bodies_->ignores(one, other) ? JPH::ValidateResult::RejectAllContactsForThisBodyPair
                                        : JPH::ValidateResult::AcceptAllContactsForThisBodyPair;
}

void Contacts::OnContactAdded(const JPH::Body& one, const JPH::Body& other,
                              const JPH::ContactManifold& manifold, JPH::ContactSettings& settings) {
    prepare_contact(one, other, manifold, settings);
    note(one, other, manifold);
}

/// Jolt creates a contact when bodies are 2 cm apart. So if a bat rested that close to a ball, its hit
/// arrives as a persisted contact.
void Contacts::OnContactPersisted(const JPH::Body& one, const JPH::Body& other,
                                  const JPH::ContactManifold& manifold, JPH::ContactSettings& settings) {
    prepare_contact(one, other, manifold, settings);
    const float speed = (one.GetLinearVelocity() - other.GetLinearVelocity()).Dot(manifold.mWorldSpaceNormal);
    if (reports_persisted_ || speed >= min_speed_) {
        note(one, other, manifold);
    }
}

void Contacts::prepare_contact(const JPH::Body& one, const JPH::Body& other,
                               const JPH::ContactManifold& manifold, JPH::ContactSettings& settings) {
    add_to_hash(one, other);
    add_to_hash(other, one);
    mix_surfaces(one, other, manifold, settings);
    bounces_.correct(one, other, manifold, settings);
}

void Contacts::add_to_hash(const JPH::Body& body, const JPH::Body& partner) {
    if (!body.IsDynamic()) {
        return;
    }
    std::uint64_t& sum = contact_hashes_[std::to_underlying(id_of(body))].now;
    const std::uint64_t hash = JPH::Hash64(partner.GetID().GetIndexAndSequenceNumber());
    if (is_threaded_) {
        std::atomic_ref{sum}.fetch_add(hash, std::memory_order_relaxed);
    } else {
        sum += hash;
    }
}

void Contacts::mix_surfaces(const JPH::Body& one, const JPH::Body& other,
                            const JPH::ContactManifold& manifold, JPH::ContactSettings& settings) const {
    if (!has(one, BodyFlag::mixed_surfaces) && !has(other, BodyFlag::mixed_surfaces)) {
        return;
    }
    const auto surface_at = [this](const JPH::Body& body, const JPH::SubShapeID& place) {
        return has(body, BodyFlag::mixed_surfaces)
                   ? (*bodies_)[id_of(body)].surfaces[ShapeBuilder::part_at(*body.GetShape(), place)]
                   : Surface{.friction = body.GetFriction(), .restitution = body.GetRestitution()};
    };
    const Surface first = surface_at(one, manifold.mSubShapeID1);
    const Surface second = surface_at(other, manifold.mSubShapeID2);
    settings.mCombinedFriction = std::sqrt(first.friction * second.friction);
    settings.mCombinedRestitution = std::max(first.restitution, second.restitution);
}

void Contacts::note(const JPH::Body& one, const JPH::Body& other, const JPH::ContactManifold& manifold) {
    const JPH::Vec3 point = middle_of(manifold);
    const auto velocity_of = [&point](const JPH::Body& body) {
        return body.IsSoftBody() ? body.GetLinearVelocity() : body.GetPointVelocity(point);
    };
    const float speed =
        std::max((velocity_of(one) - velocity_of(other)).Dot(manifold.mWorldSpaceNormal), 0.0F);
    if (speed < min_speed_ && !reports_persisted_) {
        return;
    }
    Touch touch{.first = id_of(one),
                .second = id_of(other),
                .first_part = ShapeBuilder::part_at(*one.GetShape(), manifold.mSubShapeID1),
                .second_part = ShapeBuilder::part_at(*other.GetShape(), manifold.mSubShapeID2),
                .speed = speed};
    point.StoreFloat3(&touch.point);
    manifold.mWorldSpaceNormal.StoreFloat3(&touch.normal);
    record_touch(touch);
}

void Contacts::record_touch(const Touch& touch) {
    if (const std::uint32_t index = touch_count_.fetch_add(1, std::memory_order_relaxed); index < capacity_) {
        touches_[index] = touch;
    }
}

std::vector<Contacts::ActiveContact>& Contacts::held_by(BodyId id) {
    if (std::to_underlying(id) >= active_contacts_.size()) {
        active_contacts_.resize(std::to_underlying(id) + 1);
    }
    return active_contacts_[std::to_underlying(id)];
}

void Contacts::release(BodyId id) {
    for (const ActiveContact& began : std::exchange(held_by(id), {})) {
        released_.push_back(ending(id, began.partner, began.holder_is_a));
    }
}

void Contacts::report(float seconds, StepReport& report) {
    const std::uint32_t seen = touch_count_.exchange(0);
    report.dropped_events += seen - std::min(seen, capacity_);
    std::span<Touch> touches{touches_.get(), std::min(seen, capacity_)};
    std::ranges::sort(touches, comes_before);
    touches = {touches.begin(), std::ranges::unique(touches, {}, key_of).begin()};

    std::vector<BodyEvent>& events = report.events;
    const std::ptrdiff_t first_ending = std::ssize(events);
    events.append_range(std::exchange(released_, {}));
    for (const Bodies::Awake& awake : bodies_->awake()) {
        ContactHash& hashes = contact_hashes_[std::to_underlying(awake.id)];
        if (hashes.now != hashes.before) {
            to_recheck_.push_back(awake.id);
        }
        hashes = {.before = hashes.now};
    }
    for (const BodyId id : std::exchange(to_recheck_, {})) {
        end_separated(id, touches, events);
    }
    std::ranges::sort(events.begin() + first_ending, events.end(), {},
                      [](const BodyEvent& event) { return pair_key(event.a, event.b); });

    for (const Touch& touch : touches) {
        report_touch(touch, seconds, events);
    }
}

bool Contacts::has_separated(BodyId holder, BodyId partner, std::span<const Touch> touches) const {
    const BodyRecord& one = (*bodies_)[holder];
    const BodyRecord& other = (*bodies_)[partner];
    if (other.body == nullptr) {
        return true;
    }
    const bool was_tested = one.awake || other.awake || one.role == Role::character;
    return was_tested && !bodies_->system().WereBodiesInContact(one.body->GetID(), other.body->GetID()) &&
           !std::ranges::binary_search(touches, pair_key(holder, partner), {}, key_of);
}

void Contacts::end_separated(BodyId holder, std::span<const Touch> touches, std::vector<BodyEvent>& events) {
    std::erase_if(held_by(holder), [&](const ActiveContact& began) {
        const bool ends = has_separated(holder, began.partner, touches);
        if (ends) {
            events.push_back(ending(holder, began.partner, began.holder_is_a));
        }
        return ends;
    });
}

void Contacts::report_touch(const Touch& touch, float seconds, std::vector<BodyEvent>& events) {
    const bool had_begun =
        std::ranges::contains(held_by(touch.first), touch.second, &ActiveContact::partner) ||
        std::ranges::contains(held_by(touch.second), touch.first, &ActiveContact::partner);
    if (had_begun && !reports_persisted_) {
        return;
    }
    const BodyRecord& first = (*bodies_)[touch.first];
    const BodyRecord& second = (*bodies_)[touch.second];
    const JPH::Vec3 normal{touch.normal};

    // Jolt adds one step of gravity before it looks for contacts. With long steps, that speed alone would
    // count as an impact.
    const auto fall_of = [](const BodyRecord& record) {
        return record.awake && record.is_dynamic() ? record.body->GetMotionProperties()->GetGravityFactor()
                                                   : 0.0F;
    };
    const bool is_rigid = first.role == Role::rigid && second.role == Role::rigid;
    const float fall = is_rigid ? (fall_of(first) - fall_of(second)) * seconds : 0;
    const float speed =
        std::max(touch.speed - std::max(fall * bodies_->system().GetGravity().Dot(normal), 0.0F), 0.0F);
    const bool begins = !had_begun && speed >= min_speed_;
    if (!begins && !reports_persisted_) {
        return;
    }

    const bool first_is_a = first.body->IsDynamic() != second.body->IsDynamic()
                                ? first.body->IsDynamic()
                                : first.serial > second.serial;
    const float inverse_mass = first.inverse_mass + second.inverse_mass;
    events.push_back({.kind = begins ? Kind::began : Kind::persisted,
                      .a = first_is_a ? touch.first : touch.second,
                      .b = first_is_a ? touch.second : touch.first,
                      .part_a = first_is_a ? touch.first_part : touch.second_part,
                      .part_b = first_is_a ? touch.second_part : touch.first_part,
                      .point = from_jolt(JPH::Vec3{touch.point}),
                      .normal = from_jolt(first_is_a ? -normal : normal),
                      .speed = speed,
                      .impulse = inverse_mass > 0 ? speed / inverse_mass : 0});
    if (begins) {
        const bool first_holds = rank_as_holder(first) >= rank_as_holder(second);
        held_by(first_holds ? touch.first : touch.second)
            .push_back({.partner = first_holds ? touch.second : touch.first,
                        .holder_is_a = first_holds == first_is_a});
    }
}

}  // namespace tenon::jolt
