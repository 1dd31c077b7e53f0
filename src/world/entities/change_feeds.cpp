#include "world/entities/change_feeds.hpp"

#include "world/types/subclass_index.hpp"

#include <algorithm>

namespace tenon {
namespace {

std::vector<EntityChange> drain(FeedChannel& channel) {
    std::vector<EntityChange> changes;
    changes.reserve(channel.pending.size());
    for (const Entity& entity : channel.pending) {
        EntityRecord* record = EntityRecord::of(entity);
        if (record == nullptr) {
            changes.push_back({.entity = entity, .edited = true});
            continue;
        }
        changes.push_back({.entity = entity,
                           .moved = (record->pending_moved & channel.bit) != 0,
                           .edited = (record->pending_edited & channel.bit) != 0});
        record->pending_moved &= static_cast<std::uint8_t>(~channel.bit);
        record->pending_edited &= static_cast<std::uint8_t>(~channel.bit);
        record->settle();
    }
    channel.pending.clear();
    return changes;
}

}  // namespace

std::vector<EntityChange> ChangeFeed::take() {
    return queue_ ? queue_->take() : std::vector<EntityChange>{};
}

std::uint8_t ChangeFeed::mute(Transform& transform) const {
    auto& record = static_cast<EntityRecord&>(transform);
    const auto muted = static_cast<std::uint8_t>(queue_ ? record.watchers & queue_->own_bit() : 0);
    record.watchers ^= muted;
    return muted;
}

void ChangeFeed::unmute(Transform& transform, std::uint8_t muted) {
    auto& record = static_cast<EntityRecord&>(transform);
    record.settle();  // A transform that is already stale would not report its next move.
    record.watchers |= muted;
}

std::vector<EntityChange> FeedQueue::take() {
    if (!is_shared_) {
        return drain(*channel_);
    }
    for (const EntityChange& change : drain(*channel_)) {
        for (FeedQueue* queue : channel_->queues) {
            queue->receive(change);
        }
    }
    std::vector<EntityChange> changes;
    changes.reserve(received_.size());
    for (const auto& [entity, change] : std::exchange(received_, {})) {
        changes.push_back(change);
    }
    return changes;
}

void FeedQueue::add_existing(EntityRecord& record) {
    if (is_shared_) {
        receive({.entity = record.handle(), .edited = true});
    }
}

void FeedQueue::receive(const EntityChange& change) {
    EntityRecord* record = EntityRecord::of(change.entity);
    const bool has_type = record != nullptr && std::ranges::any_of(types_, [record](const TypeId& type) {
                              return record->find_slot(type) != nullptr;
                          });
    if (has_type) {
        members_.insert(change.entity);
    } else if (members_.erase(change.entity) == 0) {
        return;
    }
    EntityChange& merged = received_.try_emplace(change.entity, change).first->second;
    merged.moved = merged.moved || change.moved;
    merged.edited = merged.edited || change.edited;
}

ChangeFeeds::ChangeFeeds() {
    for (unsigned index = 0; FeedChannel& channel : channels_) {
        channel.bit = static_cast<std::uint8_t>(1U << index++);
    }
}

std::unique_ptr<FeedQueue> ChangeFeeds::open(std::vector<TypeId> types, const SubclassIndex& subclasses) {
    FeedChannel& channel = *std::ranges::find_if(channels_, [this](const FeedChannel& each) {
        return each.queues.empty() || &each == &channels_.back();
    });
    auto queue = std::make_unique<FeedQueue>(std::move(types), channel, &channel == &channels_.back());
    channel.queues.push_back(queue.get());
    match_types(subclasses);
    return queue;
}

void ChangeFeeds::close(FeedQueue& queue, const SubclassIndex& subclasses) {
    static_cast<void>(queue.take());
    std::erase(queue.channel_->queues, &queue);
    match_types(subclasses);
}

void ChangeFeeds::match_types(const SubclassIndex& subclasses) {
    for (FeedChannel& channel : channels_) {
        channel.watched.clear();
        for (const FeedQueue* queue : channel.queues) {
            for (const TypeId& type : queue->types_) {
                channel.watched.push_back(type.key);
                channel.watched.append_range(subclasses.subclasses_of(type));
            }
        }
    }
}

std::uint8_t ChangeFeeds::watching(TypeKey type) const {
    std::uint8_t mask = 0;
    for (const FeedChannel& channel : channels_) {
        mask |= std::ranges::contains(channel.watched, type) ? channel.bit : std::uint8_t{0};
    }
    return mask;
}

void ChangeFeeds::moved(EntityRecord& record) {
    enqueue(record, record.watchers);
    record.pending_moved |= record.watchers;
}

void ChangeFeeds::edited(EntityRecord& record, std::uint8_t channels) {
    enqueue(record, channels);
    record.pending_edited |= channels;
}

void ChangeFeeds::enqueue(EntityRecord& record, std::uint8_t channels) {
    for (unsigned fresh = channels & ~unsigned{record.pending_moved} & ~unsigned{record.pending_edited};
         fresh != 0; fresh &= fresh - 1) {
        channels_[static_cast<std::size_t>(std::countr_zero(fresh))].pending.push_back(record.handle());
    }
}

}  // namespace tenon
