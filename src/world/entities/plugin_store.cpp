#include "world/entities/plugin_store.hpp"

#include "base/assert.hpp"

#include <sanitizer/asan_interface.h>

#include <ranges>

namespace tenon {
namespace {

const std::vector<Plugin*> no_plugins;

/// Removes the entries for which `is_gone` is true, all of which must be in `candidates`. If there are few
/// candidates, they are found by address, because reading every instance's flags costs ten times as much.
void drop(std::vector<Plugin*>& list, std::span<Plugin* const> candidates, const auto& is_gone) {
    constexpr std::size_t few = 4;
    if (candidates.size() > few) {
        std::erase_if(list, is_gone);
        return;
    }
    for (const Plugin* candidate : candidates | std::views::filter(is_gone)) {
        // The newest instances are the likeliest to be removed.
        if (const auto place = std::ranges::find_last(list, candidate).begin(); place != list.end()) {
            list.erase(place);
        }
    }
}

}  // namespace

void load_enabled_flag(Plugin& plugin, const RegisteredType& type, const Value& values) {
    if (const Value& flag = values[enabled_key]; flag && type.schema->value->has_enabled_flag) {
        PluginState::set(plugin, PluginState::switched_off, flag.as_bool() == false);
    }
}

Value with_enabled_flag(const Value& values, const Plugin& plugin, const RegisteredType& type) {
    return PluginState::has(plugin, PluginState::switched_off) && type.schema->value->has_enabled_flag
               ? with_member(values, enabled_key, Value::boolean(false))
               : values;
}

PluginStore::~PluginStore() {
    for (const auto& pool : pools_) {
        TENON_ASSERT(pool->instances.empty());
        for (void* memory : pool->free) {
            ASAN_UNPOISON_MEMORY_REGION(memory, pool->type->code.size);
        }
    }
}

void PluginStore::use(std::shared_ptr<const Registry> registry) {
    registry_ = std::move(registry);
    ++lists_revision_;
    for (const auto& [key, index] : std::exchange(current_pool_, {})) {
        Pool& pool = *pools_[index];
        if (const RegisteredType* type = registry_->find_counterpart(*pool.type);
            type != nullptr && type->same_code_as(*pool.type)) {
            pool.registry = registry_;
            pool.type = type;
            current_pool_.emplace(key, index);
        }
    }
}

Plugin& PluginStore::create(const RegisteredType& type, EntityRecord& record) {
    const auto [entry, is_new] =
        current_pool_.try_emplace(type.code.key, static_cast<std::uint32_t>(pools_.size()));
    const std::uint32_t index = entry->second;
    if (is_new) {
        pools_.push_back(std::make_unique<Pool>(registry_, &type));
    }
    Pool& pool = *pools_[index];
    if (pool.free.empty()) {
        auto* const added =
            static_cast<std::byte*>(pool.memory.allocate(type.code.size, type.code.alignment));
        if (pool.runs.empty() || std::to_address(pool.runs.back().end()) != added) {
            pool.runs.emplace_back(added, 0);
        }
        pool.runs.back() = {pool.runs.back().data(), added + type.code.size};
        pool.free.push_back(added);
    }
    void* const memory = pool.free.back();
    pool.free.pop_back();
    ASAN_UNPOISON_MEMORY_REGION(memory, type.code.size);
    Plugin& plugin = *type.code.construct(memory, type.code.context.get());
    PluginState::bind(plugin, record, index);
    pool.plugin_offset = reinterpret_cast<std::byte*>(&plugin) - static_cast<std::byte*>(memory);
    pool.instances.push_back(&plugin);
    pool.recent.push_back(instances_made_++);
    return plugin;
}

const Plugin* PluginStore::instance_holding(const void* address) const {
    for (const auto& pool : pools_) {
        for (const std::span<std::byte> run : pool->runs) {
            const std::size_t offset =
                reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(run.data());
            if (offset < run.size()) {
                const std::byte* const instance = &run[offset - (offset % pool->type->code.size)];
                return reinterpret_cast<const Plugin*>(instance + pool->plugin_offset);
            }
        }
    }
    return nullptr;
}

void PluginStore::retire(Plugin& plugin) {
    set_running(plugin, false);
    PluginState::set(plugin, PluginState::retired);
    pools_[PluginState::pool(plugin)]->has_retired = true;
    retired_.push_back(&plugin);
}

void PluginStore::set_running(Plugin& plugin, bool running) {
    if (PluginState::has(plugin, PluginState::running) == running) {
        return;
    }
    const PluginType& type = type_of(plugin).code;
    const std::array wanted{type.updates, type.fixed_updates, type.late_updates};
    if (!std::ranges::contains(wanted, true)) {
        return;
    }
    PluginState::set(plugin, PluginState::running, running);
    if (!running) {
        stopped_.push_back(&plugin);
    } else if (!PluginState::has(plugin, PluginState::listed)) {
        PluginState::set(plugin, PluginState::listed);
        ++lists_revision_;
        for (std::size_t phase = 0; phase < lists_.size(); ++phase) {
            if (wanted[phase]) {
                lists_[phase].push_back(&plugin);
            }
        }
        const EntityRecord& record = PluginState::record(plugin);
        for (auto later = std::ranges::rbegin(record.slots);
             later != std::ranges::rend(record.slots) && later->plugin != &plugin; ++later) {
            if (later->plugin != nullptr && PluginState::has(*later->plugin, PluginState::listed)) {
                disordered_.push_back(&record);
                break;
            }
        }
    }
}

void PluginStore::restore_order() {
    if (disordered_.empty()) {
        return;
    }
    ++lists_revision_;
    std::ranges::sort(disordered_);
    for (std::vector<Plugin*>& list : lists_) {
        entt::dense_map<const EntityRecord*, std::vector<Plugin**>> places;
        for (Plugin*& plugin : list) {
            if (const EntityRecord* record = &PluginState::record(*plugin);
                std::ranges::binary_search(disordered_, record)) {
                places[record].push_back(&plugin);
            }
        }
        for (const auto& [record, own] : places) {
            std::ranges::stable_sort(
                std::views::transform(own, [](Plugin** place) -> Plugin*& { return *place; }), {},
                [record](const Plugin* plugin) {
                    return std::ranges::find(record->slots, plugin, &Slot::plugin);
                });
        }
    }
    disordered_.clear();
}

void PluginStore::order_as(const Lists& former,
                           const entt::dense_map<const Plugin*, const Plugin*>& predecessors) {
    ++lists_revision_;
    for (auto&& [list, before] : std::views::zip(lists_, former)) {
        entt::dense_map<const Plugin*, std::size_t> places;
        for (const Plugin* plugin : before) {
            places.emplace(plugin, places.size());
        }
        std::vector<std::pair<std::size_t, Plugin*>> placed;
        placed.reserve(list.size());
        for (Plugin* plugin : list) {
            const auto predecessor = predecessors.find(plugin);
            const auto place = places.find(predecessor != predecessors.end() ? predecessor->second : plugin);
            placed.emplace_back(place != places.end() ? place->second : before.size() + placed.size(),
                                plugin);
            if (place == places.end()) {
                disordered_.push_back(&PluginState::record(*plugin));
            }
        }
        std::ranges::stable_sort(placed, {}, [](const auto& entry) { return entry.first; });
        list.assign_range(std::views::values(placed));
    }
    restore_order();
}

void PluginStore::collect(const std::function<void(std::span<Plugin* const>)>& destroy) {
    if (std::exchange(made_until_collect_, instances_made_) != instances_made_) {
        std::ranges::for_each(pools_, [](const auto& pool) { pool->recent.clear(); });
    }
    while (!stopped_.empty() || !retired_.empty()) {  // A destructor may retire more instances.
        if (!stopped_.empty()) {
            ++lists_revision_;
            for (std::vector<Plugin*>& list : lists_) {
                drop(list, stopped_,
                     [](const Plugin* plugin) { return !PluginState::has(*plugin, PluginState::running); });
            }
            for (Plugin* plugin : std::exchange(stopped_, {})) {
                PluginState::set(*plugin, PluginState::listed,
                                 PluginState::has(*plugin, PluginState::running));
            }
        }
        for (const auto& pool : pools_) {
            if (std::exchange(pool->has_retired, false)) {
                drop(pool->instances, retired_,
                     [](const Plugin* plugin) { return PluginState::has(*plugin, PluginState::retired); });
            }
        }
        const std::vector<Plugin*> retired = std::exchange(retired_, {});
        std::vector<std::pair<Pool*, void*>> freed;
        freed.reserve(retired.size());
        for (Plugin* plugin : retired) {
            freed.emplace_back(pools_[PluginState::pool(*plugin)].get(), dynamic_cast<void*>(plugin));
        }
        destroy(retired);
        for (const auto& [pool, memory] : freed) {
            ASAN_POISON_MEMORY_REGION(memory, pool->type->code.size);
            pool->free.push_back(memory);
        }
    }
}

std::size_t PluginStore::count_among_first(TypeKey key, std::uint64_t made) const {
    const auto found = current_pool_.find(key);
    if (found == current_pool_.end()) {
        return 0;
    }
    const Pool& pool = *pools_[found->second];
    const auto later = pool.recent.end() - std::ranges::lower_bound(pool.recent, made);
    return pool.instances.size() - static_cast<std::size_t>(later);
}

const std::vector<Plugin*>& PluginStore::list(FramePhase phase) const {
    constexpr std::array listed{FramePhase::update, FramePhase::fixed_update, FramePhase::late_update};
    const auto* const found = std::ranges::find(listed, phase);
    return found != listed.end() ? lists_[static_cast<std::size_t>(found - listed.begin())] : no_plugins;
}

const std::vector<Plugin*>& PluginStore::instances(TypeKey key) const {
    const auto found = current_pool_.find(key);
    return found == current_pool_.end() ? no_plugins : pools_[found->second]->instances;
}

}  // namespace tenon
