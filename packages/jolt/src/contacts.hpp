// Turns Jolt's contact callbacks into events.
//
// Jolt calls back from any thread, in any order, and once for each pair of sub-shapes. It also treats falling
// asleep as the end of a contact. So the callbacks only record the contacts, and the events are computed
// after the step.
#pragma once

#include "bodies.hpp"
#include "bounces.hpp"

#include <atomic>
#include <memory>

namespace tenon::jolt {

/// One recorded contact between two bodies. It has no initialisers, so that the unused part of a large buffer
/// costs nothing.
struct Touch {
    BodyId first;
    BodyId second;
    std::uint32_t first_part;
    std::uint32_t second_part;
    JPH::Float3 point;
    JPH::Float3 normal;  ///< Points from the first body into the second.
    float speed;         ///< The speed at which the bodies approach each other.
};

class Contacts final : JPH::ContactListener {
public:
    Contacts(Bodies& bodies, const PhysicsSettings& settings, bool is_threaded);

    /// Records a contact that Jolt's listener does not report: that of a character or a soft body, which must
    /// be `first`. For the contact to persist, it must be recorded in every step in which that body is awake.
    /// Any thread may call this.
    void record_touch(const Touch& touch);

    /// Makes the next step check whether the contacts of these bodies have ended.
    void recheck(std::span<const BodyId> ids) { to_recheck_.append_range(ids); }

    /// Ends the body's contacts, because it is about to be removed or to stop being dynamic.
    void release(BodyId id);

    void before_step(float seconds) {
        contact_hashes_.resize(bodies_->id_count());
        bounces_.before_step(bodies_->system().GetGravity(), seconds);
    }

    /// Valid only for a dynamic body that was awake in the last reported step.
    [[nodiscard]] bool touches_anything(BodyId id) const {
        return contact_hashes_[std::to_underlying(id)].before != 0;
    }

    /// Call this while the body records still show which bodies were awake when the step began.
    void report(float seconds, StepReport& report);

private:
    /// A contact that has begun. One of its two bodies stores it: the holder, which is a body that wakes
    /// whenever the two might separate.
    struct ActiveContact {
        BodyId partner{};
        bool holder_is_a = true;
    };

    JPH::ValidateResult OnContactValidate(const JPH::Body& one, const JPH::Body& other, JPH::RVec3Arg offset,
                                          const JPH::CollideShapeResult& result) override;
    void OnContactAdded(const JPH::Body& one, const JPH::Body& other, const JPH::ContactManifold& manifold,
                        JPH::ContactSettings& settings) override;
    void OnContactPersisted(const JPH::Body& one, const JPH::Body& other,
                            const JPH::ContactManifold& manifold, JPH::ContactSettings& settings) override;

    void prepare_contact(const JPH::Body& one, const JPH::Body& other, const JPH::ContactManifold& manifold,
                         JPH::ContactSettings& settings);
    void add_to_hash(const JPH::Body& body, const JPH::Body& partner);
    void mix_surfaces(const JPH::Body& one, const JPH::Body& other, const JPH::ContactManifold& manifold,
                      JPH::ContactSettings& settings) const;
    void note(const JPH::Body& one, const JPH::Body& other, const JPH::ContactManifold& manifold);

    [[nodiscard]] std::vector<ActiveContact>& held_by(BodyId id);
    [[nodiscard]] bool has_separated(BodyId holder, BodyId partner, std::span<const Touch> touches) const;
    void end_separated(BodyId holder, std::span<const Touch> touches, std::vector<BodyEvent>& events);
    void report_touch(const Touch& touch, float seconds, std::vector<BodyEvent>& events);

    Bodies* bodies_;
    Bounces bounces_;
    bool is_threaded_;
    float min_speed_;
    bool reports_persisted_;

    std::uint32_t capacity_;
    std::unique_ptr<Touch[]> touches_;
    std::atomic<std::uint32_t> touch_count_ = 0;

    /// For each body, the sum of the hashes of the bodies that it touches. While the sum stays the same, none
    /// of its contacts has ended.
    struct ContactHash {
        std::uint64_t now = 0;
        std::uint64_t before = 0;
    };

    std::vector<ContactHash> contact_hashes_;

    std::vector<std::vector<ActiveContact>> active_contacts_;  // Indexed by the holder's id.
    std::vector<BodyId> to_recheck_;
    std::vector<BodyEvent> released_;
};

}  // namespace tenon::jolt
