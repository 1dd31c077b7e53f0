// Tells a system which of the entities that concern it have changed, so that it never looks at the rest.
#pragma once

#include <tenon/entity.hpp>

#include <array>
#include <vector>

namespace tenon {

struct EntityChange {
    /// Reads as empty if it was destroyed, but still equals the handle that the system knew it by.
    Entity entity;

    /// Its world matrix may differ, because it or something above it moved.
    bool moved = false;

    /// It gained or lost one of the feed's types, one of those was open to writing, it became active or
    /// inactive in the hierarchy, it or something above it got a new parent, or it was destroyed.
    bool edited = false;
};

class ChangeFeed {
public:
    /// Each changed entity once, in the order in which they first changed since the last call.
    [[nodiscard]] std::vector<EntityChange> take();

    /// Its bit among a record's watchers.
    [[nodiscard]] std::uint8_t bit() const { return bit_; }

private:
    friend class ChangeFeeds;

    std::vector<TypeKey> types_;
    std::vector<Entity> pending_;
    std::uint8_t bit_ = 0;
};

/// The feeds of one world.
class ChangeFeeds {
public:
    /// At most eight at once, as entities keep a bit for each.
    ChangeFeed& open(std::vector<TypeKey> types);
    static void close(ChangeFeed& feed);

    /// The feeds that watch a type, as a mask.
    [[nodiscard]] std::uint8_t watching(TypeKey type) const;

    void moved(EntityRecord& record);
    void edited(EntityRecord& record, std::uint8_t feeds);

private:
    void enqueue(EntityRecord& record, std::uint8_t feeds);

    std::array<ChangeFeed, 8> feeds_;
};

}  // namespace tenon
