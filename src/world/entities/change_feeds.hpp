// The queues that implement a world's change feeds.
//
// An entity record has eight bits for each kind of change, so a world has eight channels. Each of the first
// seven feeds gets its own channel. All further feeds share the last channel, whose changes are distributed
// to all of them when any one of them takes its changes.
#pragma once

#include "world/entities/entity_record.hpp"

#include <tenon/change_feed.hpp>

#include <entt/container/dense_map.hpp>
#include <entt/container/dense_set.hpp>

#include <array>
#include <vector>

namespace tenon {

struct FeedChannel {
    std::uint8_t bit = 0;
    std::vector<FeedQueue*> queues;
    std::vector<TypeKey> watched;  ///< The registered types that any of the queues watches.
    std::vector<Entity> pending;
};

class FeedQueue {
public:
    FeedQueue(std::vector<TypeId> types, FeedChannel& channel, bool is_shared)
        : types_(std::move(types)), channel_(&channel), is_shared_(is_shared) {}

    [[nodiscard]] std::vector<EntityChange> take();

    /// Returns this queue's bit in a record's `watchers`, or 0 if other feeds may share that bit.
    [[nodiscard]] std::uint8_t own_bit() const { return is_shared_ ? 0 : channel_->bit; }

    /// Adds an existing entity to a new queue on the shared channel. That channel has already reported the
    /// entity to its other queues.
    void add_existing(EntityRecord& record);

private:
    friend class ChangeFeeds;

    void receive(const EntityChange& change);

    std::vector<TypeId> types_;
    FeedChannel* channel_;
    bool is_shared_;

    // Only a queue on the shared channel uses these.
    entt::dense_set<Entity> members_;  // The entities that had one of the watched types at their last change.
    entt::dense_map<Entity, EntityChange> received_;
};

class ChangeFeeds {
public:
    ChangeFeeds();

    /// After open() or close(), the caller must update the `watchers` of all records.
    [[nodiscard]] std::unique_ptr<FeedQueue> open(std::vector<TypeId> types, const SubclassIndex& subclasses);
    void close(FeedQueue& queue, const SubclassIndex& subclasses);

    /// Recomputes which registered types each channel watches. Call it after the code has changed.
    void match_types(const SubclassIndex& subclasses);

    /// Returns a bit mask of the channels that watch a registered type.
    [[nodiscard]] std::uint8_t watching(TypeKey type) const;

    void moved(EntityRecord& record);
    void edited(EntityRecord& record, std::uint8_t channels);

private:
    void enqueue(EntityRecord& record, std::uint8_t channels);

    std::array<FeedChannel, 8> channels_;
};

}  // namespace tenon
