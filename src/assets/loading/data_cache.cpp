#include "assets/loading/data_cache.hpp"

#include "assets/loading/check_data.hpp"

#include <tenon/text.hpp>

#include <mutex>

namespace tenon {
namespace {

struct LiveDataCaches {
    std::recursive_mutex mutex;  // A data type's constructor may read another data asset.
    std::vector<DataCache*> oldest_first;
};

LiveDataCaches& live_data_caches() {
    static LiveDataCaches caches;
    return caches;
}

// This pointer may dangle, so it is only compared and never dereferenced.
thread_local const AssetLibrary* library_of_this_thread = nullptr;

}  // namespace

const void* detail::find_data(const TypeId& type, const AssetRef& reference) {
    return reference ? DataCache::find(type, reference) : nullptr;
}

DataCache::DataCache(AssetLibrary& assets, Log& log) : assets_(&assets), log_(&log) {
    const std::scoped_lock lock{live_data_caches().mutex};
    live_data_caches().oldest_first.push_back(this);
}

DataCache::~DataCache() {
    const std::scoped_lock lock{live_data_caches().mutex};
    std::erase(live_data_caches().oldest_first, this);
}

void DataCache::select_for_this_thread(const AssetLibrary& assets) {
    library_of_this_thread = &assets;
}

const void* DataCache::find(const TypeId& type, const AssetRef& reference) {
    auto& [mutex, caches] = live_data_caches();
    const std::scoped_lock lock{mutex};
    if (caches.empty()) {
        return nullptr;
    }
    const auto selected = std::ranges::find(caches, library_of_this_thread, &DataCache::assets_);
    DataCache& cache = selected != caches.end() ? **selected : *caches.back();
    const AssetType* registered = cache.assets_->type_of_code(type);
    const void* object = nullptr;
    if (registered != nullptr && is_data(registered->category)) {
        object = cache.current(*registered, reference).object.get();
    } else {
        cache.queue_once({.message = concat("cannot read ", quote(reference.path),
                                            ": the type of its DataRef is not registered with TENON_DATA")});
    }
    if (selected != caches.end() ||
        cache.owner_ == std::this_thread::get_id()) {  // Other threads must not use the log.
        cache.log_queued();
    }
    return object;
}

DataCache::Loaded DataCache::load(const AssetType& type, const AssetRef& reference) {
    const std::scoped_lock lock{live_data_caches().mutex};
    Loaded loaded = current(type, reference);
    log_queued();
    return loaded;
}

std::pair<const AssetType*, DataCache::Loaded> DataCache::load(const AssetRef& reference) {
    const std::scoped_lock lock{live_data_caches().mutex};
    const Result<const AssetEntry*> entry = assets_->index().find(reference);
    if (!entry) {
        queue_once(entry.error());
    } else if (const AssetCategory& category = (*entry)->category; !is_data(category)) {
        queue_once(
            {.message = concat(quote((*entry)->path), " is not a data asset", plain_data_hint(**entry))});
    } else if (const AssetType* type = assets_->types().find(category)) {
        return {type, load(*type, reference)};
    } else {
        queue_once({.message = concat("cannot read the data asset, because no code defines the data type ",
                                      quote(category.name())),
                    .file = assets_->root() / (*entry)->path});
    }
    log_queued();
    return {};
}

DataCache::Loaded DataCache::current(const AssetType& type, const AssetRef& reference) {
    AssetLedger* const ledger = assets_->ledger();
    if (ledger == nullptr || type.category == AssetCategory::material) {  // Materials affect only the look.
        return from_files(type, reference);
    }
    Loaded loaded;
    loaded.object = ledger->read<void>({AssetLedger::Kind::data, reference, &type}, [&] {
        loaded = from_files(type, reference);
        return loaded.object;
    });
    return loaded;
}

const DataCache::Loaded& DataCache::from_files(const AssetType& type, const AssetRef& reference) {
    auto found = entries_.find(std::tuple{&type, reference.id, std::string_view{reference.path}});
    if (found == entries_.end()) {
        found = entries_.try_emplace({&type, reference.id, reference.path}).first;
    }
    Entry& entry = found->second;
    if (std::exchange(entry.revision, assets_->revision()) != assets_->revision()) {
        const auto is_current = [this](const DataLink& link) { return link.is_current(assets_->index()); };
        if (entry.chain.empty() || !std::ranges::all_of(entry.chain, is_current)) {
            read(type, reference, entry);
        }
    }
    return entry.loaded;
}

void DataCache::read(const AssetType& type, const AssetRef& reference, Entry& entry) {
    ResolvedData data = resolve_data(assets_->index(), reference, type.category);
    entry.chain = std::move(data.chain);
    entry.loaded.has_unreadable_file = data.has_unreadable_file;
    if (data.problem) {
        queue_once(*data.problem);
    }
    if (!type.instantiate || (data.has_unreadable_file && entry.loaded.object)) {
        return;
    }
    for (const DataLink& link : entry.chain) {
        const SettingsPlace place{assets_->root() / link.path, std::string{data_values_key(type.category)}};
        for (const Diagnostic& problem : link.values ? check_stored_values(place, link.values, *type.values,
                                                                           {}, &link != &entry.chain.back())
                                                     : std::vector<Diagnostic>{}) {
            queue_once(problem);
        }
    }
    const Result<AssetType::Object> made = data.values ? type.instantiate(data.values) : nullptr;
    if (!made) {
        queue_once(made.error());
    }
    replaced_.push_back(std::exchange(entry.loaded.object, made.value_or(nullptr)));
}

void DataCache::queue_once(const Diagnostic& problem) {
    if (std::exchange(reported_revision_, assets_->revision()) != assets_->revision()) {
        reported_.clear();
    }
    if (reported_.insert(to_string(problem)).second) {
        queued_.push_back(problem);
    }
}

void DataCache::log_queued() {
    for (const Diagnostic& problem : std::exchange(queued_, {})) {
        log_->report(problem);
    }
}

}  // namespace tenon
