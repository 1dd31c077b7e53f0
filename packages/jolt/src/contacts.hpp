// Turns Jolt's contact callbacks into events.
//
// Jolt calls from any thread and in any order, once for each pair of sub-shapes, and takes sleep for the end
// of a contact. So the callbacks only note what they see, and the events are worked out after the step.
#pragma once

#include "bodies.hpp"
#include "bounces.hpp"

#include <atomic>
#include <memory>

namespace tenon::jolt {

/// One sighting of two bodies that touch. It has no initialisers, so that a large buffer costs nothing
/// unused.
struct Touch {
    BodyId first;
    BodyId second;
    std::uint32_t first_part;
    std::uint32_t second_part;
    JPH::Float3 point;
    JPH::Float3 normal;  ///< From the first into the second.
    float speed;         ///< At which they close.
};

class Contacts final : JPH::ContactListener {
public:
    Contacts(Bodies& bodies, const PhysicsSettings& settings, bool is_threaded);

    /// For what Jolt's listener does not hear of: characters and soft bodies, which must be `first`, and must
    /// be sighted in each step that they are awake for the contact to last. Any thread may call it.
    void sight(const Touch& touch);

    /// The next step checks whether these still touch what they did.
    void suspect(std::span<const BodyId> ids) { suspects_.append_range(ids); }

    /// Ends the body's contacts, as it is about to be removed or to stop being dynamic.
    void release(BodyId id);

    void before_step(float seconds) {
        company_.resize(bodies_->id_count());
        bounces_.before_step(bodies_->system().GetGravity(), seconds);
    }

    /// For a dynamic body that was awake in the step that was last reported.
    [[nodiscard]] bool touches_anything(BodyId id) const {
        return company_[std::to_underlying(id)].before != 0;
    }

    /// Call it while the records still say who was awake when the step began.
    void report(float seconds, StepReport& report);

private:
    /// A contact that began, as one of its bodies keeps it: one that wakes whenever the two may part.
    struct Began {
        BodyId partner{};
        bool holder_is_a = true;
    };

    JPH::ValidateResult OnContactValidate(const JPH::Body& one, const JPH::Body& other, JPH::RVec3Arg offset,
                                          const JPH::CollideShapeResult& result) override;
    void OnContactAdded(const JPH::Body& one, const JPH::Body& other, const JPH::ContactManifold& manifold,
                        JPH::ContactSettings& settings) override;
    void OnContactPersisted(const JPH::Body& one, const JPH::Body& other,
                            const JPH::ContactManifold& manifold, JPH::ContactSettings& settings) override;

    void count_in(const JPH::Body& body, const JPH::Body& partner);
    void mix_surfaces(const JPH::Body& one, const JPH::Body& other, const JPH::ContactManifold& manifold,
                      JPH::ContactSettings& settings) const;
    void note(const JPH::Body& one, const JPH::Body& other, const JPH::ContactManifold& manifold);

    [[nodiscard]] std::vector<Began>& held_by(BodyId id);
    [[nodiscard]] bool has_parted(BodyId holder, BodyId partner, std::span<const Touch> touches) const;
    void end_parted(BodyId holder, std::span<const Touch> touches, std::vector<BodyEvent>& events);
    void report_touch(const Touch& touch, float seconds, std::vector<BodyEvent>& events);

    Bodies* bodies_;
    Bounces bounces_;
    bool is_threaded_;
    float min_speed_;
    bool reports_persisted_;

    std::uint32_t capacity_;
    std::unique_ptr<Touch[]> touches_;
    std::atomic<std::uint32_t> touch_count_ = 0;

    /// For each body, a sum of hashes of those that it touches. While that stays the same, it has left none.
    struct Company {
        std::uint64_t now = 0;
        std::uint64_t before = 0;
    };

    std::vector<Company> company_;

    std::vector<std::vector<Began>> began_;  // By the holder's id.
    std::vector<BodyId> suspects_;
    std::vector<BodyEvent> released_;
};

}  // namespace tenon::jolt
