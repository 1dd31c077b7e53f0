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

    /// Null only for an empty reference. The same object for as long as its files are unchanged.
    [[nodiscard]] std::shared_ptr<const Model> model(const MeshRef& reference);
    [[nodiscard]] std::shared_ptr<const Image> texture(const AssetRef& reference);

    /// Forgets what changed, moved, appeared or vanished on disk, so that the next request loads it anew.
    /// Refresh the library first. True if anything may now look different.
    bool refresh();

private:
    struct ByTarget {
        bool operator()(const AssetRef& left, const AssetRef& right) const;
    };

    template <class Asset>
    struct Loaded {
        std::shared_ptr<const Asset> asset;
        std::map<std::filesystem::path, std::optional<FileStamp>> sources;  ///< As they were when read.
    };

    /// Null if the reference leads nowhere.
    const std::string* locate(const AssetRef& reference);
    const Loaded<Model>& load_model(const std::string& file);
    const Loaded<Image>& load_image(const std::string& file);

    AssetLibrary* assets_;
    Log* log_;
    std::shared_ptr<const Image> placeholder_image_;
    std::shared_ptr<const Model> placeholder_model_;
    std::map<Primitive, std::shared_ptr<const Model>> primitives_;
    std::map<AssetRef, std::optional<std::string>, ByTarget> locations_;
    std::map<std::string, Loaded<Model>> models_;
    std::map<std::string, Loaded<Image>> images_;
};

}  // namespace tenon
