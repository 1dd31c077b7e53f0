// Tells a system which of the entities that concern it have changed, so that it never looks at the rest.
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

struct EntityChange {
    /// It reads as empty if the entity was destroyed, but still equals the handle that the system knew.
    Entity entity;

    /// Its world matrix may differ, because it or something above it moved.
    bool moved = false;

    /// It gained or lost one of the feed's types, code had write access to one of them, it became active or
    /// inactive in the hierarchy, it or something above it got a new parent, or it was destroyed.
    bool edited = false;
};

/// Get one from World::watch(). It closes when it is destroyed, which must be before its world is.
class ChangeFeed {
public:
    /// A feed that watches nothing.
    ChangeFeed() = default;
    explicit ChangeFeed(std::shared_ptr<FeedQueue> queue) : queue_(std::move(queue)) {}

    /// Each changed entity once, in the order in which they first changed since the last call.
    [[nodiscard]] std::vector<EntityChange> take();

    /// Calls `move()`, which changes that transform, and spares this feed the news of it. The feed still
    /// lists the entities below it, and other feeds list all. It is an optimisation for a system that moves
    /// what it watches: in a world with more than seven feeds, the later ones may list the move anyway.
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
