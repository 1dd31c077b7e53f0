// Gives worlds and tools access to a project's assets. It resolves references to files, and caches documents.
#pragma once

#include "assets/asset_index.hpp"
#include "assets/asset_ledger.hpp"
#include "document/schema/check.hpp"

namespace tenon {

/// Writes an id to the .meta file of an asset that does not store its own id. Keeps the rest of that file.
[[nodiscard]] Result<> write_meta_id(const std::filesystem::path& asset, Id id);

[[nodiscard]] std::string shared_id_message(const AssetEntry& one, const AssetEntry& other);

class AssetLibrary final : public PrefabSource {
public:
    explicit AssetLibrary(const std::filesystem::path& root) : root_(full_path(root)) {}

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }

    /// The index is built on first use, so a scene that refers to no assets never causes a folder scan.
    [[nodiscard]] const AssetIndex& index() const {
        return index_ ? *index_ : index_.emplace(root_, shared_types());
    }

    /// Returns the asset types. These are the built-in types until a world sets the types of its registry.
    [[nodiscard]] const AssetTypes& types() const { return *types_.back(); }
    [[nodiscard]] const std::shared_ptr<const AssetTypes>& shared_types() const { return types_.back(); }

    /// Sets the asset types. If they differ from the current ones, this counts as a refresh.
    void use_types(std::shared_ptr<const AssetTypes> types);

    /// Returns the asset type that was registered for a C++ type, or null. Code that a hot reload has
    /// replaced gets the type that it registered itself, so it never receives an object with a newer layout.
    [[nodiscard]] const AssetType* type_of_code(const TypeId& type) const;

    /// Rescans the project for files that were added, moved or removed.
    void refresh();

    /// Refreshes one file, which is much faster in a large project.
    void refresh(const std::filesystem::path& file);

    /// See AssetIndex::refresh_changed().
    void refresh_changed(std::span<const std::filesystem::path> changed);

    /// Increases with each refresh. Use it to invalidate data that was derived from files.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Increases the revision without reading any file.
    void count_change() { ++revision_; }

    /// Returns the ledger that all assets are read through, or null. It must be unset before it is destroyed.
    [[nodiscard]] AssetLedger* ledger() const { return ledger_; }
    void set_ledger(AssetLedger* ledger) { ledger_ = ledger; }

    /// Notes the prefabs that are cached in the ledger.
    void note_cached_prefabs();

    /// Returns the full path of the file that a reference points to.
    [[nodiscard]] Result<std::filesystem::path> locate(const AssetRef& reference) const;

    /// Returns a reference to a file of the project. Writes the file's .meta if it needs one and has none.
    [[nodiscard]] Result<AssetRef> reference_to(const std::filesystem::path& file);

    /// Returns an unused id for the asset at this path. The id is derived from the path, so two people who
    /// add the same file on two branches give it the same id.
    [[nodiscard]] Id fresh_id(std::string_view path) const;

    /// Returns the prefab of a .prefab file or a model. Returns the same object while the file is unchanged.
    [[nodiscard]] Result<std::shared_ptr<const Document>> prefab(const AssetRef& reference) override;

    struct ModelChange {
        std::shared_ptr<const Document> before;
        std::shared_ptr<const Document> after;
    };

    /// Returns the models whose prefabs were in use and have changed since the last call. A model that fails
    /// to load is not returned until it loads again.
    [[nodiscard]] std::vector<ModelChange> take_model_changes();

    /// Copies the cached prefabs of another library of the same project, except those already cached here.
    void adopt_prefabs(const AssetLibrary& other) { prefabs_.insert_range(other.prefabs_); }

    /// Checks a reference that should point to an asset of this category. Returns the problem, if any.
    [[nodiscard]] std::optional<Diagnostic> check(const AssetRef& reference, AssetCategory category,
                                                  bool thorough) const;

    /// Returns settings that check references against this library.
    [[nodiscard]] CheckSettings check_settings(bool thorough) const;

private:
    struct CachedPrefab {
        SourceStamps sources;
        Result<std::shared_ptr<const Document>> document;
        // For a model, the prefab that take_model_changes() last saw.
        std::shared_ptr<const Document> last_taken;
    };

    [[nodiscard]] Result<std::shared_ptr<const Document>> read_prefab(const AssetRef& reference);
    [[nodiscard]] Result<Document> prefab_of_model(const AssetEntry& entry, SourceStamps& sources) const;

    std::filesystem::path root_;
    std::vector<std::shared_ptr<const AssetTypes>> types_{
        AssetTypes::built_in()};  // Every table used so far, oldest first.
    std::uint64_t revision_ = 0;
    AssetLedger* ledger_ = nullptr;
    mutable std::optional<AssetIndex> index_;
    std::map<std::string, CachedPrefab> prefabs_;
};

/// Returns a reference to a file of the project, or an empty reference for any other file. It writes nothing.
[[nodiscard]] AssetRef project_reference(const AssetLibrary& assets, const std::filesystem::path& file);

/// Returns the id for a file at this project path. It is derived from the path, so all branches get the same
/// id.
[[nodiscard]] Id first_free_id(std::string_view path, const std::function<bool(Id)>& is_taken);

}  // namespace tenon
