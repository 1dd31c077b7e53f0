#include "world/calls/update_profile.hpp"

#include <algorithm>

namespace tenon {

ZoneKind zone_kind_of(const RegisteredType& type) {
    return type.code.cpp_type == nullptr ? ZoneKind::script : ZoneKind::component;
}

void UpdateProfile::plan(const PluginStore& store, std::span<Plugin* const> list) {
    shares_.clear();
    stretches_.clear();
    entt::dense_map<const RegisteredType*, std::size_t> share_of;
    for (std::size_t first = 0, end = 0; first < list.size(); first = end) {
        const std::uint32_t pool = PluginState::pool(*list[first]);
        while (end < list.size() && PluginState::pool(*list[end]) == pool) {
            ++end;
        }
        const auto [entry, is_new] = share_of.try_emplace(&store.type_of(*list[first]), shares_.size());
        if (is_new) {
            shares_.push_back({.type = entry->first});
        }
        shares_[entry->second].instances += end - first;
        stretches_.push_back({.first = first, .count = end - first, .share = entry->second});
    }
    has_estimates_ = stretches_.size() > max_timed_stretches;
    if (has_estimates_) {
        keep_only_samples();
    }
}

void UpdateProfile::keep_only_samples() {
    std::vector<std::size_t> seen(shares_.size());
    std::erase_if(stretches_, [&](Stretch& stretch) {
        TypeShare& share = shares_[stretch.share];
        if (share.instances <= samples_per_type) {
            return false;
        }
        seen[stretch.share] += std::exchange(stretch.count, 1);
        const bool is_due = share.samples * share.instances < seen[stretch.share] * samples_per_type;
        share.samples += is_due ? 1 : 0;
        return !is_due;
    });
}

void UpdateProfile::run(Profiler& profiler, const PluginStore& store, std::span<Plugin* const> list,
                        const Update& update) {
    using Clock = Profiler::Clock;
    if (std::exchange(planned_revision_, store.lists_revision()) != store.lists_revision()) {
        plan(store, list);
    }
    const auto now = [this] { return has_estimates_ ? Clock::now() : Clock::time_point{}; };
    const Clock::time_point start = now();
    Clock::duration exactly_timed{};
    std::size_t done = 0;
    for (const Stretch& stretch : stretches_) {
        if (done < stretch.first) {
            update(list.subspan(done, stretch.first - done));
        }
        done = stretch.first + stretch.count;
        TypeShare& share = shares_[stretch.share];
        const Clock::time_point before = now();
        if (share.samples == 0) {
            const Profiler::Ticket zone =
                profiler.begin(share.type->schema->name, zone_kind_of(*share.type), stretch.count);
            update(list.subspan(stretch.first, stretch.count));
            profiler.end(zone);
            exactly_timed += now() - before;
        } else {
            update({});
            const Clock::time_point between = now();
            update(list.subspan(stretch.first, 1));
            const Clock::duration without_overhead = (now() - between) - (between - before);
            share.sampled_time += static_cast<double>(std::max<Clock::rep>(without_overhead.count(), 1));
        }
    }
    if (has_estimates_) {
        update(list.subspan(done));
        add_estimates(profiler, start, now() - start - exactly_timed);
    }
}

void UpdateProfile::add_estimates(Profiler& profiler, Profiler::Clock::time_point start,
                                  Profiler::Clock::duration length) {
    const auto weight_of = [](const TypeShare& share) {
        return share.sampled_time * static_cast<double>(share.instances) / static_cast<double>(share.samples);
    };
    auto sampled = std::views::filter(shares_, [](const TypeShare& share) { return share.samples > 0; });
    const double weights =
        std::ranges::fold_left(std::views::transform(sampled, weight_of), 0.0, std::plus{});
    for (TypeShare& share : sampled) {
        const auto part =
            std::chrono::duration_cast<Profiler::Clock::duration>(length * (weight_of(share) / weights));
        profiler.add_estimate(share.type->schema->name, zone_kind_of(*share.type), start, part,
                              share.instances);
        start += part;
        share.sampled_time = 0;
    }
}

}  // namespace tenon
