// Turns references to data assets into objects of their types, and makes them again when a file or the code
// has changed.
#pragma once

#include "assets/asset_library.hpp"
#include "assets/loading/resolved_data.hpp"
#include "base/log.hpp"

#include <thread>

namespace tenon {

class DataCache {
public:
    struct Loaded {
        /// Null if the asset cannot be read. While a file has a syntax error, it is the last good object.
        AssetType::Object object;
        bool has_unreadable_file = false;

        bool operator==(const Loaded&) const = default;
    };

    /// Both must outlive it.
    DataCache(AssetLibrary& assets, Log& log);
    DataCache(const DataCache&) = delete;
    DataCache& operator=(const DataCache&) = delete;
    ~DataCache();

    /// Logs each problem once. The object lasts as long as the cache, so game code may keep a pointer to it.
    [[nodiscard]] Loaded load(const AssetType& type, const AssetRef& reference);

    /// As that, for the type that the file names. The type is null if there is none, and the cause is logged.
    [[nodiscard]] std::pair<const AssetType*, Loaded> load(const AssetRef& reference);

    /// A DataRef is a plain value that knows no world. So a world calls this before it runs plugin code, and
    /// a DataRef on this thread then reads from that library. Other threads read from the newest cache.
    static void select_for_this_thread(const AssetLibrary& assets);

    /// For DataRef. Unlike the rest, it may be called from the threads that a callback waits for.
    [[nodiscard]] static const void* find(const TypeId& type, const AssetRef& reference);

private:
    struct Entry {
        std::optional<std::uint64_t> revision;  // Of the library, when the chain was last seen to be current.
        std::vector<DataLink> chain;
        Loaded loaded;
    };

    /// Unlike load(), these only queue their problems.
    [[nodiscard]] const Loaded& current(const AssetType& type, const AssetRef& reference);
    void read(const AssetType& type, const AssetRef& reference, Entry& entry);
    void queue_once(const Diagnostic& problem);
    void log_queued();

    AssetLibrary* assets_;
    Log* log_;
    std::thread::id owner_ = std::this_thread::get_id();
    std::map<std::tuple<const AssetType*, std::optional<Id>, std::string>, Entry, std::less<>> entries_;
    std::vector<AssetType::Object> replaced_;
    std::vector<Diagnostic> queued_;
    std::set<std::string> reported_;  // Since the library was last refreshed.
    std::uint64_t reported_revision_ = 0;
};

}  // namespace tenon
