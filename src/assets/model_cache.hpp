// Turns references into models and textures, loading each file once. Any number of worlds can share one.
//
// Asking never fails. A file that is missing or broken is reported once, and a magenta placeholder stands in
// until a refresh finds it mended.
#pragma once

#include "assets/asset_library.hpp"
#include "assets/model.hpp"
#include "base/log.hpp"

#include <map>

namespace tenon {

class ModelCache {
public:
    ModelCache(AssetLibrary& assets, Log& log);
    ~ModelCache();

    /// Null only for an empty reference. The same object for as long as its files are unchanged.
    [[nodiscard]] std::shared_ptr<const Model> model(const MeshRef& reference);
    [[nodiscard]] std::shared_ptr<const Image> texture(const AssetRef& reference);

    /// Forgets what changed, moved, appeared or vanished on disk, so that the next request loads it anew.
    /// Refresh the library first. True if anything may now look different.
    bool refresh();

    /// Calls `draw`, within which asking waits only a moment: a file that takes longer goes on loading on
    /// another thread, and gives null until then.
    void without_waiting(const std::function<void()>& draw);

    /// The file that another thread is loading, or empty.
    [[nodiscard]] std::filesystem::path loading() const;

    /// Takes up that file if it is ready. True if it was.
    bool poll();

private:
    struct ByTarget {
        bool operator()(const AssetRef& left, const AssetRef& right) const;
    };

    class Loader;

    /// Null if the reference leads nowhere.
    const std::string* locate(const AssetRef& reference);

    AssetLibrary* assets_;
    Log* log_;
    std::map<Primitive, std::shared_ptr<const Model>> primitives_;
    std::map<AssetRef, std::optional<std::string>, ByTarget> locations_;
    std::unique_ptr<Loader> loader_;
};

}  // namespace tenon
