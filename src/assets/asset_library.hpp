// A project's assets, as worlds and tools reach them: references turned into files, and documents read once.
#pragma once

#include "assets/asset_index.hpp"
#include "document/schema/check.hpp"

namespace tenon {

/// Gives an asset that does not carry its own this id, in its .meta. Whatever else that holds stays.
[[nodiscard]] Result<> write_meta_id(const std::filesystem::path& asset, Id id);

[[nodiscard]] std::string shared_id_message(const AssetEntry& one, const AssetEntry& other);

class AssetLibrary final : public PrefabSource {
public:
    explicit AssetLibrary(const std::filesystem::path& root) : root_(full_path(root)) {}

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }

    /// Built on first use, so that a scene which names no asset never costs a walk of its folder.
    [[nodiscard]] const AssetIndex& index() const {
        return index_ ? *index_ : index_.emplace(root_, shared_types());
    }

    /// The built-in types at first. A world gives the library those of its registry.
    [[nodiscard]] const AssetTypes& types() const { return *types_.back(); }
    [[nodiscard]] const std::shared_ptr<const AssetTypes>& shared_types() const { return types_.back(); }

    /// It counts as a refresh if they are not the present ones.
    void use_types(std::shared_ptr<const AssetTypes> types);

    /// The type that was registered for that C++ type, or null. Code that a reload has replaced gets the type
    /// that it registered itself, so it is never handed an object with a newer layout.
    [[nodiscard]] const AssetType* type_of_code(const TypeId& type) const;

    /// Notices files that were added, moved or removed.
    void refresh();

    /// Likewise for one file, which is far quicker in a large project.
    void refresh(const std::filesystem::path& file);

    /// Counts refreshes, for those who keep what they derived from files.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// The full path of the file that a reference means.
    [[nodiscard]] Result<std::filesystem::path> locate(const AssetRef& reference) const;

    /// A reference to a file of the project. Writes its .meta if it needs one and has none.
    [[nodiscard]] Result<AssetRef> reference_to(const std::filesystem::path& file);

    /// An id that no file has, for the asset at that path. It follows from the path, so two people who add
    /// the same file on two branches give it the same id.
    [[nodiscard]] Id fresh_id(std::string_view path) const;

    /// Of a .prefab file or a model. The same object for as long as the file is unchanged.
    [[nodiscard]] Result<std::shared_ptr<const Document>> prefab(const AssetRef& reference) override;

    struct ModelChange {
        std::shared_ptr<const Document> before;
        std::shared_ptr<const Document> after;
    };

    /// The models whose prefabs were in use and have changed since the last call. A model that no longer
    /// loads waits until it does again.
    [[nodiscard]] std::vector<ModelChange> take_model_changes();

    /// Takes over the prefabs that another library of the same project has read, unless it has them.
    void adopt_prefabs(const AssetLibrary& other) { prefabs_.insert_range(other.prefabs_); }

    /// What is wrong with a reference that should lead to an asset of that category, if anything.
    [[nodiscard]] std::optional<Diagnostic> check(const AssetRef& reference, AssetCategory category,
                                                  bool thorough) const;

    /// Settings that check references against this library.
    [[nodiscard]] CheckSettings check_settings(bool thorough) const;

private:
    struct CachedPrefab {
        SourceStamps sources;
        Result<std::shared_ptr<const Document>> document;
        std::shared_ptr<const Document> last_taken;  // Of a model: as take_model_changes() last saw it.
    };

    [[nodiscard]] Result<Document> prefab_of_model(const AssetEntry& entry, SourceStamps& sources) const;

    std::filesystem::path root_;
    std::vector<std::shared_ptr<const AssetTypes>> types_{
        AssetTypes::built_in()};  // All so far, oldest first.
    std::uint64_t revision_ = 0;
    mutable std::optional<AssetIndex> index_;
    std::map<std::string, CachedPrefab> prefabs_;
};

/// The id that a file at that path of the project gets. It follows from the path, so that branches agree.
[[nodiscard]] Id first_free_id(std::string_view path, const std::function<bool(Id)>& is_taken);

}  // namespace tenon
