// A project's assets, as worlds and tools reach them: references turned into files, and documents read once.
#pragma once

#include "assets/asset_index.hpp"
#include "document/prefab_source.hpp"

namespace tenon {

class AssetLibrary final : public PrefabSource {
public:
    explicit AssetLibrary(const std::filesystem::path& root) : index_(root) {}

    [[nodiscard]] const std::filesystem::path& root() const { return index_.root(); }
    [[nodiscard]] const AssetIndex& index() const { return index_; }

    /// Notices files that were added, moved or removed.
    void refresh() { index_.refresh(); }

    /// The full path of the file that a reference means.
    [[nodiscard]] Result<std::filesystem::path> locate(const AssetRef& reference) const;

    /// A reference to a file of the project. Writes its .meta if it needs one and has none.
    [[nodiscard]] Result<AssetRef> reference_to(const std::filesystem::path& file);

    /// The same object for as long as the file is unchanged.
    [[nodiscard]] Result<std::shared_ptr<const Document>> prefab(const AssetRef& reference) override;

private:
    struct CachedPrefab {
        std::optional<FileStamp> stamp;
        Result<std::shared_ptr<const Document>> document;
    };

    AssetIndex index_;
    std::map<std::string, CachedPrefab> prefabs_;
};

}  // namespace tenon
