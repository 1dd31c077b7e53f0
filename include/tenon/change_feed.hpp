// Change feeds tell a system which of its entities have changed, so that it does not have to check them all.
//
//     void on_attach() override { feed_ = world().watch<Obstacle>(); }
//     void on_update(float) override {
//         for (const tenon::EntityChange& change : feed_.take()) { ... }
//     }
#pragma once

#include <tenon/entity.hpp>

#include <memory>
#include <vector>

namespace tenon {

class FeedQueue;

/// One entry of a ChangeFeed: an entity, and how it changed.
struct EntityChange {
    /// The entity that changed. If it was destroyed, the handle is empty, but still compares equal to earlier
    /// handles of that entity.
    Entity entity;

    /// True if the entity or an ancestor moved, so its world matrix may have changed.
    bool moved = false;

    /// True if the entity gained or lost a component of a watched type, or code had write access to such a
    /// component. Also true if it became active or inactive in the hierarchy, if it or an ancestor got a new
    /// parent, or if it was destroyed.
    bool edited = false;
};

/// A list of the entities that have changed since the last call to take(). Get a feed from World::watch().
/// Destroying the feed closes it, and it must be destroyed before its world.
class ChangeFeed {
public:
    /// Constructs a feed that watches nothing.
    ChangeFeed() = default;
    explicit ChangeFeed(std::shared_ptr<FeedQueue> queue) : queue_(std::move(queue)) {}

    /// Returns the entities that have changed since the last call. Each is listed once, in the order in which
    /// they first changed.
    [[nodiscard]] std::vector<EntityChange> take();

    /// Calls `move()`, which changes that transform, without reporting the move to this feed. The feed still
    /// lists the entity's descendants, and other feeds list every move.
    ///
    /// This is an optimisation for a system that moves the entities that it watches. In a world with more
    /// than seven feeds, the later feeds may list the move anyway.
    template <class Move>
    void ignore_move(Transform& transform, Move move) const {
        const std::uint8_t muted = mute(transform);
        move();
        unmute(transform, muted);
    }

private:
    [[nodiscard]] std::uint8_t mute(Transform& transform) const;
    static void unmute(Transform& transform, std::uint8_t muted);

    std::shared_ptr<FeedQueue> queue_;
};

}  // namespace tenon
