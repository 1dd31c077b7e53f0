// Loads and caches models, textures, materials and registered asset types. Each file is loaded once, on a
// worker thread. Any number of worlds can share a cache. All calls must come from one thread.
//
// A request never fails. A missing or broken file is reported once, and a magenta placeholder is used until a
// refresh finds that the file is fixed.
#pragma once

#include "assets/image.hpp"
#include "assets/loading/data_cache.hpp"
#include "base/log.hpp"

#include <tenon/model.hpp>

#include <chrono>
#include <map>

namespace tenon {

class FileLoads;
struct FileLoad;
struct MaterialValues;
enum class LoadAs : std::uint8_t;

class ModelCache {
public:
    ModelCache(AssetLibrary& assets, Log& log);
    ~ModelCache();

    // Each of these waits for its file to load, and returns null only for an empty reference. It returns the
    // same object while the asset's files are unchanged.

    /// If `node` is given, returns only that node. See Model::of_node().
    [[nodiscard]] std::shared_ptr<const Model> model(const MeshRef& reference, std::string_view node = {});
    [[nodiscard]] std::shared_ptr<const Image> texture(const AssetRef& reference);
    [[nodiscard]] std::shared_ptr<const HdrImage> panorama(const AssetRef& reference);
    [[nodiscard]] std::shared_ptr<const Material> material(const AssetRef& reference);

    /// Returns whether the image stands for one that could not be loaded.
    [[nodiscard]] bool is_placeholder(const Image& image) const;

    /// Returns the latest version of the shader that compiled, or null if none has. It waits even inside
    /// without_waiting().
    [[nodiscard]] std::shared_ptr<const Shader> shader(const AssetRef& reference);

    /// Returns an asset of the file asset type that was registered for this C++ type. It waits even inside
    /// without_waiting(). There is no placeholder, so it returns null if the load fails.
    [[nodiscard]] std::shared_ptr<const void> file_asset(const TypeId& type, const AssetRef& reference);

    [[nodiscard]] DataCache& data() { return data_; }

    /// Returns the problems that were reported when a model or file asset was loaded. Returns none while it
    /// is loading, and for any other asset.
    [[nodiscard]] std::vector<Diagnostic> import_problems(const AssetRef& reference);

    /// Starts loading an asset, or the assets that a data asset refers to, and returns immediately.
    void preload(const AssetRef& reference);

    /// Evicts the assets whose files changed, moved, appeared or were deleted, so that the next request
    /// reloads them. Refresh the library first. Returns true if anything may now look different.
    bool refresh();

    /// Increases whenever a loaded asset is evicted.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    void count_change() { ++revision_; }

    /// Calls `draw`, and limits the total waiting time of all requests inside it to `patience`. A file that
    /// takes longer continues to load, and requests for it return null until it has finished.
    void without_waiting(const std::function<void()>& draw,
                         std::chrono::milliseconds patience = std::chrono::milliseconds{100});

    /// Returns how many requests have returned null because their file was still loading.
    [[nodiscard]] std::uint64_t missed_requests() const { return missed_requests_; }

    /// Returns a file that is being loaded, or an empty path.
    [[nodiscard]] std::filesystem::path loading() const;
    [[nodiscard]] std::size_t files_loading() const;

    [[nodiscard]] std::vector<std::shared_ptr<const FileLoad>> loaded() const;

    /// Collects the loads that have finished, and logs their problems. Returns true if there were any.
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

    /// Returns null if the load has not finished by the deadline.
    template <class Asset>
    [[nodiscard]] std::shared_ptr<const Asset> load(LoadAs kind, const AssetRef& reference,
                                                    const std::shared_ptr<const Asset>& placeholder);

    [[nodiscard]] std::shared_ptr<const void> read_file_asset(const TypeId& type, const AssetRef& reference);

    /// Returns null if the reference cannot be resolved.
    const std::string* locate(const AssetRef& reference);
    [[nodiscard]] DataCache::Loaded material_values(const AssetRef& reference);
    void preload_maps(const DataCache::Loaded& material);
    void check_parameters(const MaterialValues& values, const Shader& shader, const std::string& file);
    void preload(const AssetRef& reference, std::set<std::string>& seen_data);
    void report_once(const std::string& message);
    [[nodiscard]] std::shared_ptr<const Model> node_of(const std::shared_ptr<const Model>& whole,
                                                       const AssetRef& reference, std::string_view node);

    AssetLibrary* assets_;
    Log* log_;
    DataCache data_;
    std::set<std::string> reported_;
    std::uint64_t revision_ = 0;
    std::uint64_t missed_requests_ = 0;
    std::map<Primitive, std::shared_ptr<const Model>> primitives_;
    std::map<AssetRef, std::optional<std::string>, ByTarget> locations_;
    std::map<std::string, KnownMaterial> materials_;
    std::map<std::string, std::shared_ptr<const Shader>> good_shaders_;  // By file.
    std::set<std::string> broken_shaders_;
    std::map<std::shared_ptr<const Model>, std::map<std::string, std::shared_ptr<const Model>, std::less<>>>
        nodes_;
    std::unique_ptr<FileLoads> loads_;
    std::optional<std::chrono::steady_clock::time_point> deadline_;
    bool refreshed_while_loading_ = false;
};

}  // namespace tenon
