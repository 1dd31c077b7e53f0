// Owns Jolt's simulation and its bodies, indexed by the engine's ids. Adds and removes bodies, and tracks
// which of them are awake.
#pragma once

#include <Jolt/Jolt.h>

#include "conversions.hpp"
#include "layers.hpp"

#include <tenon/physics_backend.hpp>

#include <Jolt/Physics/Body/BodyActivationListener.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <span>

namespace tenon::jolt {

enum class Role : std::uint8_t { rigid, trigger, character, soft };

struct Surface {
    float friction = 0;
    float restitution = 0;

    bool operator==(const Surface&) const = default;
};

struct BodyRecord {
    JPH::Body* body = nullptr;  ///< Null after the body is removed.
    std::uint64_t serial = 0;   ///< Increases with each body that is added.
    float inverse_mass = 0;     ///< Zero for a body that contacts cannot move.
    Role role = Role::rigid;
    bool sees_kinematic = false;
    bool pending = false;  ///< The body is created, but not yet in the broad phase.
    bool awake = false;    ///< The body is in Bodies::awake().
    bool slept = false;    ///< The body's last event reported that it fell asleep.

    /// The velocity after the last step in which the body was slow enough to fall asleep.
    BodyVelocity slow_velocity;

    /// One surface for each part, if the parts differ. Jolt stores only one surface per body.
    std::vector<Surface> surfaces;
    std::vector<BodyId> ignored;

    [[nodiscard]] bool is_dynamic() const {
        return role == Role::rigid && body != nullptr && body->IsDynamic();
    }
};

/// A Jolt body's user data holds its id and these flags, so that most callbacks need not fetch its record.
enum class BodyFlag : std::uint64_t { mixed_surfaces = 1ULL << 32U, ignores = 1ULL << 33U };

[[nodiscard]] inline BodyId id_of(const JPH::Body& body) {
    return static_cast<BodyId>(static_cast<std::uint32_t>(body.GetUserData()));
}

[[nodiscard]] inline bool has(const JPH::Body& body, BodyFlag flag) {
    return (body.GetUserData() & std::to_underlying(flag)) != 0;
}

inline void set_flag(JPH::Body& body, BodyFlag flag, bool on) {
    const std::uint64_t bit = std::to_underlying(flag);
    body.SetUserData(on ? body.GetUserData() | bit : body.GetUserData() & ~bit);
}

/// A query filter that passes the bodies that a function accepts.
template <class Accepts>
class BodiesWhere final : public JPH::BodyFilter {
public:
    explicit BodiesWhere(Accepts accepts) : accepts_(accepts) {}
    [[nodiscard]] bool ShouldCollideLocked(const JPH::Body& body) const override { return accepts_(body); }

private:
    Accepts accepts_;
};

class Bodies final : JPH::BodyActivationListener {
public:
    struct Awake {
        BodyId id{};
        const JPH::Body* body = nullptr;
    };

    explicit Bodies(const PhysicsSettings& settings);
    ~Bodies() override;

    [[nodiscard]] JPH::PhysicsSystem& system() { return system_; }
    [[nodiscard]] const JPH::PhysicsSystem& system() const { return system_; }
    [[nodiscard]] Layers& layers() { return layers_; }

    /// Returns the interface without locks. Only a step uses threads, so code outside a step needs no locks.
    [[nodiscard]] JPH::BodyInterface& interface() { return system_.GetBodyInterfaceNoLock(); }

    [[nodiscard]] BodyRecord& operator[](BodyId id) { return records_[std::to_underlying(id)]; }
    [[nodiscard]] const BodyRecord& operator[](BodyId id) const { return records_[std::to_underlying(id)]; }

    [[nodiscard]] float max_speed() const { return max_speed_; }

    /// Returns a number that is greater than every id.
    [[nodiscard]] std::size_t id_count() const { return records_.size(); }

    /// Returns null if the body has been removed.
    [[nodiscard]] const JPH::Body* find(const JPH::BodyID& id) const {
        return system_.GetBodyLockInterfaceNoLock().TryGetBody(id);
    }

    [[nodiscard]] BackendResult<JPH::ObjectLayer> object_layer(Tree tree, int layer, LayerMask mask);

    /// To add a body: call check_room(), get a blank static body from take_blank() or create a soft body, and
    /// pass it to adopt().
    [[nodiscard]] BackendResult<> check_room() const;
    [[nodiscard]] JPH::Body& take_blank();
    BodyRecord& adopt(BodyId id, JPH::Body& body, Role role);
    void remove(BodyId id);

    /// Adds the adopted bodies to the broad phase, where steps and queries find them.
    void add_pending_bodies();
    void note_step() { batches_since_step_ = 0; }

    void wake(const JPH::Body& body);

    /// Wakes the bodies near `body`, and `body` itself if it is dynamic. Jolt leaves a sleeping body in
    /// mid-air when its support is removed.
    void wake_neighbours(const JPH::Body& body);
    void wake_layers(LayerMask layers);

    /// Returns the bodies in `tree` whose bounds overlap the box, sorted by id.
    [[nodiscard]] std::vector<BodyId> near(const JPH::AABox& box, Tree tree) const;

    void ignore(BodyId one, BodyId other, bool ignore);
    [[nodiscard]] bool ignores(const JPH::Body& one, const JPH::Body& other) const;

    /// Whether two bodies can collide: their layers and masks allow it, and neither ignores the other.
    [[nodiscard]] bool meet(const JPH::Body& one, const JPH::Body& other) const {
        return layers_.meet(one.GetObjectLayer(), other.GetObjectLayer()) && !ignores(one, other);
    }

    /// Returns the awake bodies, sorted by id. Only the two functions below change the list, so right after a
    /// step it still includes the bodies that fell asleep.
    [[nodiscard]] std::span<const Awake> awake() const { return awake_; }

    /// Adds the bodies that Jolt has woken to awake(), and returns them.
    std::vector<BodyId> list_woken(std::vector<BodyEvent>& events);
    void drop_sleepers(std::vector<BodyEvent>& events);

private:
    // Jolt calls these from any thread, but under a lock.
    void OnBodyActivated(const JPH::BodyID& id, JPH::uint64 user_data) override;
    void OnBodyDeactivated(const JPH::BodyID& id, JPH::uint64 user_data) override;

    void report_sleep(BodyId id, bool asleep, std::vector<BodyEvent>& events);

    Layers layers_;
    JPH::PhysicsSystem system_;
    std::vector<BodyRecord> records_;
    std::vector<JPH::Body*> blanks_;
    std::vector<BodyId> pending_;
    std::vector<Awake> awake_;
    std::vector<BodyId> activated_;
    std::vector<BodyId> deactivated_;
    bool awake_is_outdated_ = false;
    std::uint32_t max_bodies_;
    float max_speed_;
    float max_spin_;  // Radians per second.
    std::uint64_t serial_ = 0;
    int batches_since_step_ = 0;
};

/// Sorts the list and removes duplicates.
template <class T>
void sort_unique(std::vector<T>& list) {
    std::ranges::sort(list);
    list.erase(std::ranges::unique(list).begin(), list.end());
}

}  // namespace tenon::jolt
