// Jolt's simulation and the bodies in it, by the engine's ids: their coming and going, and who is awake.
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
    JPH::Body* body = nullptr;  ///< Null once it is removed.
    std::uint64_t serial = 0;   ///< Counts up as bodies are added.
    float inverse_mass = 0;     ///< Zero for what no contact moves.
    Role role = Role::rigid;
    bool sees_kinematic = false;
    bool arriving = false;  ///< Made, but not yet in the broad phase.
    bool awake = false;     ///< It is in Bodies::awake().
    bool slept = false;     ///< The last event about it said so.

    BodyVelocity slow_velocity;  ///< After the last step in which it was slow enough to fall asleep.

    std::vector<Surface> surfaces;  ///< One for each part, where they differ: Jolt keeps only one for a body.
    std::vector<BodyId> ignored;

    [[nodiscard]] bool is_dynamic() const {
        return role == Role::rigid && body != nullptr && body->IsDynamic();
    }
};

/// A Jolt body's user data is its id and these, so that most callbacks need not fetch its record.
enum class Mark : std::uint64_t { mixed_surfaces = 1ULL << 32U, ignores = 1ULL << 33U };

[[nodiscard]] inline BodyId id_of(const JPH::Body& body) {
    return static_cast<BodyId>(static_cast<std::uint32_t>(body.GetUserData()));
}

[[nodiscard]] inline bool has(const JPH::Body& body, Mark mark) {
    return (body.GetUserData() & std::to_underlying(mark)) != 0;
}

inline void set_mark(JPH::Body& body, Mark mark, bool on) {
    const std::uint64_t bit = std::to_underlying(mark);
    body.SetUserData(on ? body.GetUserData() | bit : body.GetUserData() & ~bit);
}

/// Lets a query see the bodies that a function accepts.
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

    /// Only a step is threaded, so nothing outside one needs locks.
    [[nodiscard]] JPH::BodyInterface& interface() { return system_.GetBodyInterfaceNoLock(); }

    [[nodiscard]] BodyRecord& operator[](BodyId id) { return records_[std::to_underlying(id)]; }
    [[nodiscard]] const BodyRecord& operator[](BodyId id) const { return records_[std::to_underlying(id)]; }

    [[nodiscard]] float max_speed() const { return max_speed_; }

    /// Every id is below this.
    [[nodiscard]] std::size_t id_count() const { return records_.size(); }

    /// Null if it is gone.
    [[nodiscard]] const JPH::Body* find(const JPH::BodyID& id) const {
        return system_.GetBodyLockInterfaceNoLock().TryGetBody(id);
    }

    [[nodiscard]] BackendResult<JPH::ObjectLayer> object_layer(Tree tree, int layer, LayerMask mask);

    /// Ask for room, take a blank static body or make a soft one, and then have it adopted.
    [[nodiscard]] BackendResult<> check_room() const;
    [[nodiscard]] JPH::Body& take_blank();
    BodyRecord& adopt(BodyId id, JPH::Body& body, Role role);
    void remove(BodyId id);

    /// Puts what was adopted into the broad phase, where steps and queries find it.
    void admit_arrivals();
    void note_step() { batches_since_step_ = 0; }

    void wake(const JPH::Body& body);

    /// And the body itself, if it is dynamic. Jolt leaves a sleeper hanging when its support goes.
    void wake_neighbours(const JPH::Body& body);
    void wake_layers(LayerMask layers);

    /// Those of that tree whose bounds overlap the box, by id.
    [[nodiscard]] std::vector<BodyId> near(const JPH::AABox& box, Tree tree) const;

    void ignore(BodyId one, BodyId other, bool ignore);
    [[nodiscard]] bool ignores(const JPH::Body& one, const JPH::Body& other) const;

    /// By their layers and masks, and unless one ignores the other.
    [[nodiscard]] bool meet(const JPH::Body& one, const JPH::Body& other) const {
        return layers_.meet(one.GetObjectLayer(), other.GetObjectLayer()) && !ignores(one, other);
    }

    /// By id. It changes only in the two calls below, so after a step it still has those that fell asleep.
    [[nodiscard]] std::span<const Awake> awake() const { return awake_; }

    /// Adds those that Jolt has woken, and returns them.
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
    std::vector<BodyId> arrivals_;
    std::vector<Awake> awake_;
    std::vector<BodyId> activated_;
    std::vector<BodyId> deactivated_;
    bool awake_is_outdated_ = false;
    std::uint32_t max_bodies_;
    float max_speed_;
    float max_spin_;  // Radians a second.
    std::uint64_t serial_ = 0;
    int batches_since_step_ = 0;
};

/// Sorts them, and leaves each once.
template <class T>
void sort_unique(std::vector<T>& list) {
    std::ranges::sort(list);
    list.erase(std::ranges::unique(list).begin(), list.end());
}

}  // namespace tenon::jolt
