#include "characters.hpp"

#include "shape_builder.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

namespace tenon::jolt {
namespace {

/// A contact persists within this distance, in metres, as it does between other bodies.
constexpr float touching_distance = 0.02F;

JPH::Vec3 level(JPH::Vec3Arg velocity) {
    return {velocity.GetX(), 0, velocity.GetZ()};
}

JPH::Ref<JPH::CharacterVirtual> create_character(const BodyDefinition& definition, const BodyRecord& record,
                                                 JPH::PhysicsSystem& system) {
    const BodyShape& capsule = definition.shapes.front();
    JPH::CharacterVirtualSettings settings;
    // Jolt's own id counter is global, so it is not used.
    settings.mID = JPH::CharacterID{static_cast<JPH::uint32>(record.serial)};

    // Jolt keeps a gap of the padding around the shape, and lifts the shape by the same amount.
    settings.mCharacterPadding = std::min(0.02F, capsule.radius / 4);
    const float half_straight = std::max((capsule.height / 2) - capsule.radius, 0.001F);
    settings.mShape = new JPH::CapsuleShape{half_straight, capsule.radius - settings.mCharacterPadding};
    settings.mShapeOffset =
        to_jolt(capsule.pose.position) - (settings.mCharacterPadding * JPH::Vec3::sAxisY());
    settings.mSupportingVolume = {JPH::Vec3::sAxisY(), half_straight - capsule.pose.position.y};

    // Jolt treats a maximum slope of less than one degree as no limit.
    settings.mMaxSlopeAngle = std::max(definition.character->max_slope, JPH::DegreesToRadians(1));
    settings.mMaxStrength = definition.character->push_force;
    settings.mMass = definition.mass;
    settings.mEnhancedInternalEdgeRemoval = true;
    return new JPH::CharacterVirtual{&settings, record.body->GetPosition(), JPH::Quat::sIdentity(),
                                     std::to_underlying(id_of(*record.body)), &system};
}

}  // namespace

JPH::Vec3 Characters::clamped(JPH::Vec3Arg velocity) const {
    const float speed = velocity.Length();
    return speed > bodies_->max_speed() ? velocity * (bodies_->max_speed() / speed) : velocity;
}

void Characters::define(BodyId id, const BodyDefinition& definition) {
    Walker& walker = walkers_[id];
    walker.character = create_character(definition, (*bodies_)[id], bodies_->system());
    walker.character->SetListener(this);
    walker.step_height = definition.character->step_height;
    walker.gravity_scale = definition.gravity_scale;
    walker.radius = definition.shapes.front().radius;
    walker.feet = definition.shapes.front().pose.position.y - (definition.shapes.front().height / 2);
}

void Characters::follow_body(BodyId id) {
    Walker& walker = walkers_.at(id);
    walker.character->SetPosition((*bodies_)[id].body->GetPosition());
    walker.ground.reset();
}

void Characters::walk(BodyId id, const Vec3& velocity, float jump_speed) {
    Walker& walker = walkers_.at(id);
    walker.walk = clamped({velocity.x, 0, velocity.z});
    walker.jump_speed = jump_speed;
}

void Characters::set_velocity(BodyId id, const Vec3& velocity) {
    Walker& walker = walkers_.at(id);
    const JPH::Vec3 wanted = clamped(to_jolt(velocity));
    if (walker.ground && !walker.thrown && wanted.GetY() <= walker.flight.GetY()) {
        walker.slide = level(wanted - walker.flight);  // `flight` is the ground's velocity here.
        return;
    }
    walker.flight = wanted;
    walker.slide = JPH::Vec3::sZero();
    walker.thrown = true;
}

void Characters::before_step() {
    for (auto& [id, walker] : walkers_) {
        if (const JPH::Body* ground = walker.ground ? bodies_->find(walker.ground->body) : nullptr) {
            walker.foothold = ground->GetInverseCenterOfMassTransform() *
                              (walker.character->GetPosition() + JPH::Vec3{0, walker.feet, 0});
        } else {
            walker.ground.reset();
        }
    }
}

void Characters::after_step(float seconds, std::vector<CharacterState>& states) {
    for (auto& [id, walker] : walkers_) {
        const JPH::Body& body = *(*bodies_)[id].body;
        const JPH::Vec3 start = body.GetPosition();
        move(id, walker, ride(walker, seconds), seconds);

        const JPH::Vec3 end = walker.character->GetPosition();
        if (end != start) {
            triggers_->mark_moving(id);
            bodies_->wake_neighbours(body);
            bodies_->interface().SetPosition(body.GetID(), end, JPH::EActivation::DontActivate);
        }
        CharacterState& state = states.emplace_back(id, from_jolt(end), from_jolt((end - start) / seconds));
        if (walker.ground) {
            state.ground = id_of(*bodies_->find(walker.ground->body));
            state.ground_normal = from_jolt(walker.ground->normal);
        }
        contacts_->recheck({&id, 1});
    }
}

/// If the character stays on the ground, moves it with the ground and returns true. Otherwise gives it the
/// velocity of a jump or a fall.
bool Characters::ride(Walker& walker, float seconds) const {
    const bool thrown = std::exchange(walker.thrown, false);
    const float jump_speed = std::exchange(walker.jump_speed, 0);
    float rise = 0;
    if (walker.ground && !thrown) {
        const JPH::Vec3 position = walker.character->GetPosition();
        const JPH::Body& ground = *bodies_->find(walker.ground->body);
        const JPH::Vec3 carried =
            ground.IsStatic() || (!ground.IsActive() && (*bodies_)[id_of(ground)].role == Role::rigid)
                ? JPH::Vec3::sZero()
                : (ground.GetCenterOfMassTransform() * walker.foothold) -
                      (position + JPH::Vec3{0, walker.feet, 0});
        walker.flight = clamped(carried / seconds);
        if (jump_speed <= 0) {
            const float braking = ground.GetFriction() * bodies_->system().GetGravity().Length() * seconds;
            const float speed = walker.slide.Length();
            walker.slide *= speed > braking ? 1 - (braking / speed) : 0;
            walker.character->SetPosition(position + carried);
            return true;
        }
        rise = std::max(walker.flight.GetY(), 0.0F);  // A descending platform does not weaken a jump.
    }
    walker.flight += std::exchange(walker.slide, JPH::Vec3::sZero());
    if (jump_speed > 0) {
        walker.flight.SetY(rise + jump_speed);
    }
    walker.flight =
        clamped(walker.flight + (walker.gravity_scale * seconds * bodies_->system().GetGravity()));
    return false;
}

void Characters::move(BodyId id, Walker& walker, bool standing, float seconds) {
    JPH::CharacterVirtual& character = *walker.character;
    const JPH::Body& own = *(*bodies_)[id].body;
    const BodiesWhere solid{[&](const JPH::Body& body) {
        return &body != &own && !body.IsSensor() && !body.IsSoftBody() && bodies_->meet(own, body);
    }};

    // The character sticks to ground that drops by at most one step, or as much as a walkable slope does.
    const float slope_drop =
        (walker.walk + walker.slide).Length() * seconds / std::max(character.GetCosMaxSlopeAngle(), 0.2F);
    const JPH::Vec3 reach_down{0, -(walker.step_height + slope_drop + touching_distance), 0};
    const JPH::Vec3 start = character.GetPosition();

    character.StartTrackingContactChanges();
    character.SetLinearVelocity(
        character.CancelVelocityTowardsSteepSlopes(walker.walk + (standing ? walker.slide : walker.flight)));
    character.Update(seconds, walker.gravity_scale * bodies_->system().GetGravity(), {}, {}, solid, {},
                     *scratch_);
    if (standing && character.GetGroundState() != JPH::CharacterBase::EGroundState::OnGround) {
        character.StickToFloor(reach_down, {}, {}, solid, {}, *scratch_);
    }
    if (standing && walker.step_height > 0 && character.CanWalkStairs(walker.walk)) {
        climb(walker, character.GetPosition() - start, seconds, solid);
    }
    character.FinishTrackingContactChanges();

    walker.ground = find_ground(walker, standing, solid);
    for (const JPH::CharacterVirtual::Contact& contact : character.GetActiveContacts()) {
        const JPH::Body& other = *bodies_->find(contact.mBodyB);
        const JPH::Vec3 normal = contact.mContactNormal;
        if (contact.mDistance < touching_distance) {
            record_touch(id, other, contact.mSubShapeIDB, contact.mPosition, -normal, 0);
        }
        if (contact.mHadCollision && character.IsSlopeTooSteep(normal)) {
            const JPH::Vec3 wall = level(normal).NormalizedOr(JPH::Vec3::sZero());
            walker.slide -= std::min(walker.slide.Dot(wall), 0.0F) * wall;
        }
        // A ceiling or a wall cancels the velocity towards it.
        if (contact.mHadCollision && !walker.ground) {
            const float into = (walker.flight - other.GetPointVelocity(contact.mPosition)).Dot(normal);
            walker.flight -= std::min(std::max(into, walker.flight.Dot(normal)), 0.0F) * normal;
        }
    }
}

/// Tries the rest of the move one step higher. Jolt's ExtendedUpdate does this before it has found the floor
/// again, so at a high step rate the character gets stuck on an edge permanently.
void Characters::climb(Walker& walker, JPH::Vec3Arg covered, float seconds, const JPH::BodyFilter& solid) {
    // When it steps back down, the character would slip past an edge that is only under its padding.
    const float least_advance = 1.25F * walker.character->GetCharacterPadding();
    const JPH::Vec3 forward = walker.walk.Normalized();
    const float left = (walker.walk.Length() * seconds) - std::max(covered.Dot(forward), 0.0F);
    if (left < 1e-4F) {
        return;
    }
    // Test for a floor on top of the step well past the edge, and at a right angle to it.
    JPH::CharacterVirtual& character = *walker.character;
    const JPH::Vec3 across = (character.GetGroundNormal() * JPH::Vec3{-1, 0, -1}).NormalizedOr(forward);
    const JPH::Vec3 look = (across.Dot(forward) > 0.25F ? across : forward) * (0.6F * walker.radius);
    character.WalkStairs(seconds, {0, walker.step_height, 0}, forward * std::max(left, least_advance), look,
                         JPH::Vec3::sZero(), {}, {}, solid, {}, *scratch_);
}

std::optional<Characters::Ground> Characters::find_ground(const Walker& walker, bool standing,
                                                          const JPH::BodyFilter& solid) const {
    const JPH::CharacterVirtual& character = *walker.character;
    if (!character.IsSupported()) {
        return std::nullopt;
    }
    if (character.GetGroundState() == JPH::CharacterBase::EGroundState::OnGround) {
        const JPH::Body& ground = *bodies_->find(character.GetGroundBodyID());
        const float rise = (walker.flight - ground.GetPointVelocity(character.GetGroundPosition())).GetY();
        return standing || rise <= 0 ? std::optional{Ground{ground.GetID(), character.GetGroundNormal()}}
                                     : std::nullopt;
    }
    // To the round end of a capsule, the edge of a step is as steep as a cliff. Check whether there is a
    // floor just below.
    const JPH::RRayCast down{character.GetPosition() + JPH::Vec3{0, walker.feet + touching_distance, 0},
                             {0, -(walker.step_height + (2 * touching_distance)), 0}};
    JPH::RayCastResult hit;
    if (!standing || !bodies_->system().GetNarrowPhaseQueryNoLock().CastRay(down, hit, {}, {}, solid)) {
        return std::nullopt;
    }
    const JPH::Vec3 normal =
        bodies_->find(hit.mBodyID)
            ->GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, down.GetPointOnRay(hit.mFraction));
    return character.IsSlopeTooSteep(normal) ? std::nullopt : std::optional{Ground{hit.mBodyID, normal}};
}

/// A kinematic body has already moved by now, and pushes the character by overlapping it.
void Characters::OnAdjustBodyVelocity(const JPH::CharacterVirtual* /*character*/, const JPH::Body& body,
                                      JPH::Vec3& linear, JPH::Vec3& angular) {
    if (body.IsKinematic()) {
        linear = angular = JPH::Vec3::sZero();
    }
}

void Characters::OnContactAdded(const JPH::CharacterVirtual* character, const JPH::BodyID& other,
                                const JPH::SubShapeID& place, JPH::RVec3Arg point, JPH::Vec3Arg normal,
                                JPH::CharacterContactSettings& settings) {
    const auto id = static_cast<BodyId>(character->GetUserData());
    const Walker& walker = walkers_.at(id);
    const JPH::Body& body = *bodies_->find(other);
    // Otherwise a pebble would push the character as hard as a boulder.
    settings.mCanPushCharacter = !body.IsDynamic();
    // The character pushes only the bodies that it moves into. Other bodies just bounce off it.
    settings.mCanReceiveImpulses = (walker.walk + walker.slide + walker.flight).Dot(normal) > 0;

    // Walking up a slope does not count as an impact with the slope.
    const bool is_floor = walker.ground && !character->IsSlopeTooSteep(-normal);
    const float speed =
        (walker.walk + walker.slide + walker.flight - body.GetPointVelocity(point)).Dot(normal);
    record_touch(id, body, place, point, normal, is_floor ? 0 : std::max(speed, 0.0F));
}

void Characters::OnContactPersisted(const JPH::CharacterVirtual* character, const JPH::BodyID& other,
                                    const JPH::SubShapeID& place, JPH::RVec3Arg point, JPH::Vec3Arg normal,
                                    JPH::CharacterContactSettings& settings) {
    OnContactAdded(character, other, place, point, normal, settings);
}

void Characters::record_touch(BodyId id, const JPH::Body& other, const JPH::SubShapeID& place,
                              JPH::Vec3Arg point, JPH::Vec3Arg normal, float speed) {
    Touch touch{.first = id,
                .second = id_of(other),
                .second_part = ShapeBuilder::part_at(*other.GetShape(), place),
                .speed = speed};
    point.StoreFloat3(&touch.point);
    normal.StoreFloat3(&touch.normal);
    contacts_->record_touch(touch);
}

}  // namespace tenon::jolt
