// The queues behind a world's change feeds.
//
// An entity record has room for eight bits per kind of change, so a world has eight channels. Each of the
// first seven feeds gets a channel to itself. All further feeds share the last, whose changes are dealt out
// to them when one of them asks.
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

    /// Its bit among a record's watchers, or 0 if other feeds may depend on that bit too.
    [[nodiscard]] std::uint8_t own_bit() const { return is_shared_ ? 0 : channel_->bit; }

    /// For a queue that joins the shared channel, which has already reported the entity to the others.
    void add_existing(EntityRecord& record);

private:
    friend class ChangeFeeds;

    void receive(const EntityChange& change);

    std::vector<TypeId> types_;
    FeedChannel* channel_;
    bool is_shared_;

    // Only for a queue on the shared channel.
    entt::dense_set<Entity> members_;  // The entities that had one of its types when it last heard of them.
    entt::dense_map<Entity, EntityChange> received_;
};

class ChangeFeeds {
public:
    ChangeFeeds();

    /// Afterwards, and after close(), the caller must bring the watchers of all records up to date.
    [[nodiscard]] std::unique_ptr<FeedQueue> open(std::vector<TypeId> types, const SubclassIndex& subclasses);
    void close(FeedQueue& queue, const SubclassIndex& subclasses);

    /// Works out again which registered types each channel watches, after the code has changed.
    void match_types(const SubclassIndex& subclasses);

    /// The channels that watch a registered type, as a mask.
    [[nodiscard]] std::uint8_t watching(TypeKey type) const;

    void moved(EntityRecord& record);
    void edited(EntityRecord& record, std::uint8_t channels);

private:
    void enqueue(EntityRecord& record, std::uint8_t channels);

    std::array<FeedChannel, 8> channels_;
};

}  // namespace tenon
