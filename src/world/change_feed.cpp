#include "world/change_feed.hpp"

#include "base/assert.hpp"
#include "world/entity_record.hpp"

#include <algorithm>

namespace tenon {

std::vector<EntityChange> ChangeFeed::take() {
    std::vector<EntityChange> changes;
    changes.reserve(pending_.size());
    for (const Entity& entity : pending_) {
        EntityRecord* record = EntityRecord::of(entity);
        if (record == nullptr) {
            changes.push_back({.entity = entity, .edited = true});
            continue;
        }
        changes.push_back({.entity = entity,
                           .moved = (record->pending_moved & bit_) != 0,
                           .edited = (record->pending_edited & bit_) != 0});
        record->pending_moved &= static_cast<std::uint8_t>(~bit_);
        record->pending_edited &= static_cast<std::uint8_t>(~bit_);
        record->settle();
    }
    pending_.clear();
    return changes;
}

ChangeFeed& ChangeFeeds::open(std::vector<TypeKey> types) {
    auto* feed = std::ranges::find(feeds_, 0, &ChangeFeed::bit_);
    TENON_ASSERT(feed != feeds_.end());
    feed->types_ = std::move(types);
    feed->bit_ = static_cast<std::uint8_t>(1U << static_cast<unsigned>(feed - feeds_.begin()));
    return *feed;
}

void ChangeFeeds::close(ChangeFeed& feed) {
    static_cast<void>(feed.take());
    feed = {};
}

std::uint8_t ChangeFeeds::watching(TypeKey type) const {
    std::uint8_t mask = 0;
    for (const ChangeFeed& feed : feeds_) {
        mask |= std::ranges::contains(feed.types_, type) ? feed.bit_ : std::uint8_t{0};
    }
    return mask;
}

void ChangeFeeds::moved(EntityRecord& record) {
    enqueue(record, record.watchers);
    record.pending_moved |= record.watchers;
}

void ChangeFeeds::edited(EntityRecord& record, std::uint8_t feeds) {
    enqueue(record, feeds);
    record.pending_edited |= feeds;
}

void ChangeFeeds::enqueue(EntityRecord& record, std::uint8_t feeds) {
    for (unsigned fresh = feeds & ~unsigned{record.pending_moved} & ~unsigned{record.pending_edited};
         fresh != 0; fresh &= fresh - 1) {
        feeds_[static_cast<std::size_t>(std::countr_zero(fresh))].pending_.push_back(record.handle());
    }
}

}  // namespace tenon
