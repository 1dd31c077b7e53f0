#include "render/frame/batch_builder.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// Adds a copy of `batch` for each of the wanted parts of its model.
void add_for_parts(std::vector<Batch>& batches, Batch batch, BatchBuilder::Parts parts) {
    for (; batch.part < batch.group->states.size(); ++batch.part) {
        if (parts == BatchBuilder::Parts::all ||
            batch.state().is_transparent == (parts == BatchBuilder::Parts::transparent)) {
            batches.push_back(batch);
        }
        batch.matrix_offset += pose_size_of(batch.model_part());
    }
}

int order_of(const BatchGroup& group) {
    const auto first = std::ranges::find_if(group.states, &MaterialState::is_transparent);
    return first != group.states.end() ? first->order : 0;
}

}  // namespace

void BatchBuilder::begin(const ObjectTable& objects, const View& view, float detail_error) {
    objects_ = &objects;
    camera_ = view.position();
    forward_ = view.forward();
    is_orthographic_ = view.is_orthographic();
    allowed_error_ = detail_error * 2 / (view.projection[1][1] * static_cast<float>(view.size.height));
    buckets_.resize(objects.groups.index_limit() * max_detail_levels);
    indices_.clear();
}

std::size_t BatchBuilder::level_by_distance(const CullingEntry& entry) const {
    const float distance =
        is_orthographic_ ? 1 : glm::length(glm::max(glm::abs(entry.center - camera_) - entry.reach, 0.0F));
    const float allowed = distance * allowed_error_;
    return static_cast<std::size_t>(
        std::ranges::count_if(objects_->groups[entry.group].level_errors,
                              [&](float error) { return error * entry.scale < allowed; }));
}

std::vector<Batch> BatchBuilder::finish(Parts parts) {
    std::vector<Batch> batches;
    std::ranges::sort(used_buckets_);
    for (const std::size_t index : used_buckets_) {
        std::vector<std::uint32_t>& records = buckets_[index];
        add_for_parts(batches,
                      {.group = &objects_->groups[static_cast<std::uint32_t>(index / max_detail_levels)],
                       .level = index % max_detail_levels,
                       .first = indices_.size(),
                       .count = records.size()},
                      parts);
        indices_.append_range(records);
        records.clear();
    }
    for (const CullingEntry* entry : with_quads_) {
        add_for_parts(batches, quad_batch(*entry, false), parts);
    }
    used_buckets_.clear();
    with_quads_.clear();
    return batches;
}

std::vector<Batch> BatchBuilder::sort_transparent(std::span<const CullingEntry* const> entries) {
    struct Sorted {
        std::tuple<int, float, ObjectId> key;
        const CullingEntry* entry = nullptr;
    };
    std::vector<Sorted> sorted;
    sorted.reserve(entries.size());
    for (const CullingEntry* entry : entries) {
        const Vec3 offset = entry->center - camera_;
        const float distance = is_orthographic_ ? glm::dot(offset, forward_) : glm::length(offset);
        sorted.push_back({{order_of(objects_->groups[entry->group]), -distance, entry->object}, entry});
    }
    std::ranges::sort(sorted, {}, &Sorted::key);

    std::vector<Batch> batches;
    for (const CullingEntry* entry : std::views::transform(sorted, &Sorted::entry)) {
        const Parts parts = entry->is_faded ? Parts::all : Parts::transparent;
        if (entry->has_quads) {
            add_for_parts(batches, quad_batch(*entry, true), parts);
            continue;
        }
        const Batch own{.group = &objects_->groups[entry->group],
                        .level = level_of(*entry),
                        .first = indices_.size(),
                        .count = 1,
                        .is_faded = entry->is_faded};
        Batch* last = batches.empty() ? nullptr : &batches.back();
        if (last != nullptr && last->group == own.group && own.group->states.size() == 1 &&
            last->quads == nullptr && last->level == own.level && last->is_faded == own.is_faded) {
            ++last->count;  // This is safe, because a draw call draws its instances in order.
        } else {
            add_for_parts(batches, own, parts);
        }
        indices_.push_back(entry->record);
    }
    return batches;
}

Batch BatchBuilder::quad_batch(const CullingEntry& entry, bool may_sort) {
    const QuadDraw& draw = *(*objects_)[entry.object].quads;
    const bool is_ribbon = draw.facing == QuadFacing::ribbon;
    const Batch batch{.group = &objects_->groups[entry.group],
                      .first = indices_.size(),
                      .count = draw.quads->size() - (is_ribbon ? 1 : 0),
                      .quads = &draw,
                      .quad_object = entry.record,
                      .is_sorted = may_sort && draw.sorted && !is_ribbon,
                      .is_faded = entry.is_faded};
    if (batch.is_sorted) {
        const Vec3 backwards = -forward_ * glm::mat3{draw.matrix};
        std::vector<std::pair<float, std::uint32_t>> order;
        order.reserve(batch.count);
        for (const Quad& quad : *draw.quads) {
            const float nearness = glm::dot(quad.position, backwards);
            order.emplace_back(std::isnan(nearness) ? 0 : nearness, order.size());
        }
        std::ranges::sort(order);
        indices_.append_range(std::views::values(order));
    }
    return batch;
}

}  // namespace tenon
