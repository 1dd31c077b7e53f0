// Divides the time of an update list among its component types, for the profiler.
//
// Reading the clock takes longer than a small update. So neighbours of one type are timed together. If the
// types alternate too often for that, only a sample of each common type is timed, and the rest is estimated.
#pragma once

#include "base/profiling/profiler.hpp"
#include "world/entities/plugin_store.hpp"

namespace tenon {

[[nodiscard]] ZoneKind zone_kind_of(const RegisteredType& type);

class UpdateProfile {
public:
    static constexpr std::size_t max_timed_stretches = 512;
    static constexpr std::size_t samples_per_type = 16;

    /// Updates a part of the list. For an empty part, it does all its other work, so that this can be
    /// measured.
    using Update = std::function<void(std::span<Plugin* const>)>;

    /// Updates the whole of `list`, in order. It must be the same one of the store's lists in each call.
    void run(Profiler& profiler, const PluginStore& store, std::span<Plugin* const> list,
             const Update& update);

private:
    struct TypeShare {
        const RegisteredType* type = nullptr;
        std::size_t instances = 0;
        std::size_t samples = 0;  // 0 if all its instances are timed.
        double sampled_time = 0;
    };

    /// Neighbours in the list that are timed together.
    struct Stretch {
        std::size_t first = 0;
        std::size_t count = 0;
        std::size_t share = 0;
    };

    void plan(const PluginStore& store, std::span<Plugin* const> list);
    void keep_only_samples();
    void add_estimates(Profiler& profiler, Profiler::Clock::time_point start,
                       Profiler::Clock::duration length);

    std::optional<std::uint64_t> planned_revision_;
    std::vector<TypeShare> shares_;
    std::vector<Stretch> stretches_;
    bool has_estimates_ = false;
};

}  // namespace tenon
