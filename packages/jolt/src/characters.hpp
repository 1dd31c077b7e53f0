// Moves the character controllers.
//
// Each character is a CharacterVirtual, which moves by making collision queries, plus a kinematic body that
// follows it so that rays and other bodies can hit it. Characters move after the step, when the platforms
// under them have already moved.
#pragma once

#include "bodies.hpp"
#include "contacts.hpp"
#include "triggers.hpp"

#include <Jolt/Physics/Character/CharacterVirtual.h>

namespace tenon::jolt {

class Characters final : JPH::CharacterContactListener {
public:
    Characters(Bodies& bodies, Contacts& contacts, Triggers& triggers, JPH::TempAllocator& scratch)
        : bodies_(&bodies), contacts_(&contacts), triggers_(&triggers), scratch_(&scratch) {}

    /// Adds or updates a character. Its body must already match the definition.
    void define(BodyId id, const BodyDefinition& definition);
    void remove(BodyId id) { walkers_.erase(id); }

    /// Moves the character to its body, after the body was teleported.
    void follow_body(BodyId id);

    void walk(BodyId id, const Vec3& velocity, float jump_speed);
    [[nodiscard]] Vec3 velocity(BodyId id) const {
        return from_jolt(walkers_.at(id).flight + walkers_.at(id).slide);
    }
    void set_velocity(BodyId id, const Vec3& velocity);

    void before_step();
    void after_step(float seconds, std::vector<CharacterState>& states);

private:
    struct Ground {
        JPH::BodyID body;
        JPH::Vec3 normal;
    };

    struct Walker {
        JPH::Ref<JPH::CharacterVirtual> character;
        float radius = 0;
        float step_height = 0;
        float gravity_scale = 1;
        float feet = 0;  ///< How far the capsule's lowest point is above the body's position.

        JPH::Vec3 walk = JPH::Vec3::sZero();
        float jump_speed = 0;

        /// The character's velocity apart from walking. While it stands, this is the ground's velocity.
        JPH::Vec3 flight = JPH::Vec3::sZero();
        bool thrown = false;

        /// The velocity relative to the ground that a push gave it. Friction reduces it. Zero in the air.
        JPH::Vec3 slide = JPH::Vec3::sZero();

        std::optional<Ground> ground;
        JPH::Vec3 foothold = JPH::Vec3::sZero();  ///< Where it stood before the step, in the ground's space.
    };

    void OnAdjustBodyVelocity(const JPH::CharacterVirtual* character, const JPH::Body& body,
                              JPH::Vec3& linear, JPH::Vec3& angular) override;
    void OnContactAdded(const JPH::CharacterVirtual* character, const JPH::BodyID& other,
                        const JPH::SubShapeID& place, JPH::RVec3Arg point, JPH::Vec3Arg normal,
                        JPH::CharacterContactSettings& settings) override;
    void OnContactPersisted(const JPH::CharacterVirtual* character, const JPH::BodyID& other,
                            const JPH::SubShapeID& place, JPH::RVec3Arg point, JPH::Vec3Arg normal,
                            JPH::CharacterContactSettings& settings) override;

    [[nodiscard]] JPH::Vec3 clamped(JPH::Vec3Arg velocity) const;
    [[nodiscard]] bool ride(Walker& walker, float seconds) const;
    void move(BodyId id, Walker& walker, bool standing, float seconds);
    void climb(Walker& walker, JPH::Vec3Arg covered, float seconds, const JPH::BodyFilter& solid);
    [[nodiscard]] std::optional<Ground> find_ground(const Walker& walker, bool standing,
                                                    const JPH::BodyFilter& solid) const;
    void record_touch(BodyId id, const JPH::Body& other, const JPH::SubShapeID& place, JPH::Vec3Arg point,
                      JPH::Vec3Arg normal, float speed);

    Bodies* bodies_;
    Contacts* contacts_;
    Triggers* triggers_;
    JPH::TempAllocator* scratch_;
    std::map<BodyId, Walker> walkers_;
};

}  // namespace tenon::jolt
