#include "world/calls/change_tracker.hpp"

namespace tenon {

void ChangeTracker::refresh_watchers(EntityRecord& record) {
    std::uint8_t watchers = 0;
    for (const Slot& slot : record.slots) {
        watchers |= slot.plugin != nullptr ? graph_->feeds().watching(slot.key) : std::uint8_t{0};
    }
    const auto gained = static_cast<std::uint8_t>(watchers & ~std::exchange(record.watchers, watchers));
    graph_->feeds().edited(record, gained);
}

ChangeFeed ChangeTracker::open_feed(std::vector<TypeId> types) {
    std::unique_ptr<FeedQueue> queue = graph_->feeds().open(std::move(types), graph_->subclasses());
    for (EntityRecord* record : graph_->all_records()) {
        refresh_watchers(*record);
        queue->add_existing(*record);
    }
    const auto close = [this](FeedQueue* open) {
        const std::unique_ptr<FeedQueue> owned{open};
        graph_->feeds().close(*owned, graph_->subclasses());
        for (EntityRecord* record : graph_->all_records()) {
            refresh_watchers(*record);
        }
    };
    return ChangeFeed{{queue.release(), close}};
}

}  // namespace tenon
