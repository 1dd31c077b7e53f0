// Turns references into models, textures, materials and registered types of asset, loading each file once and
// on another thread. Any number of worlds can share one. All calls come from one thread.
//
// Asking never fails. A file that is missing or broken is reported once, and a magenta placeholder stands in
// until a refresh finds it mended.
#pragma once

#include "assets/image.hpp"
#include "assets/loading/data_cache.hpp"
#include "base/log.hpp"

#include <tenon/model.hpp>

#include <chrono>
#include <map>

namespace tenon {

class FileLoads;
enum class LoadAs : std::uint8_t;

class ModelCache {
public:
    ModelCache(AssetLibrary& assets, Log& log);
    ~ModelCache();

    // Each waits for its file, and is null only for an empty reference. It gives the same object for as long
    // as its files are unchanged.

    /// With a `node`, see Model::of_node().
    [[nodiscard]] std::shared_ptr<const Model> model(const MeshRef& reference, std::string_view node = {});
    [[nodiscard]] std::shared_ptr<const Image> texture(const AssetRef& reference);
    [[nodiscard]] std::shared_ptr<const HdrImage> panorama(const AssetRef& reference);
    [[nodiscard]] std::shared_ptr<const Material> material(const AssetRef& reference);

    /// An asset of the file asset type that was registered for that C++ type. It waits even within
    /// without_waiting(). There is no placeholder, so it is null if the load fails.
    [[nodiscard]] std::shared_ptr<const void> file_asset(const TypeId& type, const AssetRef& reference);

    [[nodiscard]] DataCache& data() { return data_; }

    /// What was reported when that model or file asset was loaded. Empty while it is loading, and for any
    /// other asset.
    [[nodiscard]] std::vector<Diagnostic> import_problems(const AssetRef& reference);

    /// Begins to load an asset, or what a data asset refers to, and returns at once.
    void preload(const AssetRef& reference);

    /// Forgets what changed, moved, appeared or vanished on disk, so that the next request loads it anew.
    /// Refresh the library first. True if anything may now look different.
    bool refresh();

    /// Rises whenever something that was loaded is forgotten.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Calls `draw`, within which all requests together wait no longer than `patience`. A file that takes
    /// longer goes on loading, and gives null until it has arrived.
    void without_waiting(const std::function<void()>& draw,
                         std::chrono::milliseconds patience = std::chrono::milliseconds{100});

    /// A file that is being loaded, or empty.
    [[nodiscard]] std::filesystem::path loading() const;
    [[nodiscard]] std::size_t files_loading() const;

    /// Takes up the files that have arrived. True if there were any.
    bool poll();

private:
    struct ByTarget {
        bool operator()(const AssetRef& left, const AssetRef& right) const;
    };

    struct KnownMaterial {
        AssetRef reference;
        DataCache::Loaded values;
        std::shared_ptr<const Material> material;
    };

    /// Null if it has not arrived by the deadline.
    template <class Asset>
    [[nodiscard]] std::shared_ptr<const Asset> load(LoadAs kind, const AssetRef& reference,
                                                    const std::shared_ptr<const Asset>& placeholder);

    /// Null if the reference leads nowhere.
    const std::string* locate(const AssetRef& reference);
    [[nodiscard]] DataCache::Loaded material_values(const AssetRef& reference);
    void preload_maps(const DataCache::Loaded& material);
    void preload(const AssetRef& reference, std::set<std::string>& seen_data);
    void report_once(const std::string& message);
    [[nodiscard]] std::shared_ptr<const Model> node_of(const std::shared_ptr<const Model>& whole,
                                                       const AssetRef& reference, std::string_view node);

    AssetLibrary* assets_;
    Log* log_;
    DataCache data_;
    std::set<std::string> reported_;
    std::uint64_t revision_ = 0;
    std::map<Primitive, std::shared_ptr<const Model>> primitives_;
    std::map<AssetRef, std::optional<std::string>, ByTarget> locations_;
    std::map<std::string, KnownMaterial> materials_;
    std::map<std::shared_ptr<const Model>, std::map<std::string, std::shared_ptr<const Model>, std::less<>>>
        nodes_;
    std::unique_ptr<FileLoads> loads_;
    std::optional<std::chrono::steady_clock::time_point> deadline_;
    bool refreshed_while_loading_ = false;
};

}  // namespace tenon
