// Loads data assets as objects of their C++ types, and recreates the objects when a file or the code changes.
#pragma once

#include "assets/asset_library.hpp"
#include "assets/loading/resolved_data.hpp"
#include "base/log.hpp"

#include <thread>

namespace tenon {

class DataCache {
public:
    struct Loaded {
        /// Null if the asset cannot be read. While a file has a syntax error, this is the last valid object.
        AssetType::Object object;
        bool has_unreadable_file = false;

        bool operator==(const Loaded&) const = default;
    };

    /// `assets` and `log` must outlive the cache.
    DataCache(AssetLibrary& assets, Log& log);
    DataCache(const DataCache&) = delete;
    DataCache& operator=(const DataCache&) = delete;
    ~DataCache();

    /// Logs each problem once. The object lives as long as the cache, so game code may keep a pointer to it.
    [[nodiscard]] Loaded load(const AssetType& type, const AssetRef& reference);

    /// Loads the asset as the type that its file names. If there is no such type, logs the cause and returns
    /// a null type.
    [[nodiscard]] std::pair<const AssetType*, Loaded> load(const AssetRef& reference);

    /// Selects the library that DataRefs on this thread read from. A DataRef is a plain value with no link to
    /// a world, so a world calls this before it runs plugin code. Other threads read from the newest cache.
    static void select_for_this_thread(const AssetLibrary& assets);

    /// Implements DataRef. Unlike the other functions, it may be called from worker threads that a callback
    /// waits for.
    [[nodiscard]] static const void* find(const TypeId& type, const AssetRef& reference);

private:
    struct Entry {
        // The library's revision when the chain was last found to be up to date.
        std::optional<std::uint64_t> revision;
        std::vector<DataLink> chain;
        Loaded loaded;
    };

    /// Unlike load(), these functions queue their problems instead of logging them.
    [[nodiscard]] Loaded current(const AssetType& type, const AssetRef& reference);
    [[nodiscard]] const Loaded& from_files(const AssetType& type, const AssetRef& reference);
    void read(const AssetType& type, const AssetRef& reference, Entry& entry);
    void queue_once(const Diagnostic& problem);
    void log_queued();

    AssetLibrary* assets_;
    Log* log_;
    std::thread::id owner_ = std::this_thread::get_id();
    std::map<std::tuple<const AssetType*, std::optional<Id>, std::string>, Entry, std::less<>> entries_;
    std::vector<AssetType::Object> replaced_;
    std::vector<Diagnostic> queued_;
    std::set<std::string> reported_;  // The problems reported since the library was last refreshed.
    std::uint64_t reported_revision_ = 0;
};

}  // namespace tenon
