// The prefab commands, which run inside a transaction. They never change an entity's id, so they break no
// references, even from closed files. After an error, undo the transaction.
#pragma once

#include "assets/asset_library.hpp"
#include "authoring/edits/scene_edit.hpp"
#include "authoring/prefabs/overrides.hpp"

namespace tenon {

enum class Unpack : std::uint8_t { one_level, completely };

class PrefabEdit {
public:
    PrefabEdit(SceneEdit& edit, Transaction& transaction, AssetLibrary& assets, IdSource& ids)
        : edit_(&edit), transaction_(&transaction), assets_(&assets), ids_(&ids) {}

    /// Writes the entities and their descendants to a new prefab, replaces them with an instance of it, and
    /// returns the instance's id. Several top-level entities get a new common parent. The root of an instance
    /// produces a variant. References to outside entities are kept as overrides. Undo does not delete the
    /// file.
    [[nodiscard]] Result<Id> create_prefab(std::span<const Id> entities, const std::filesystem::path& file);

    /// Turns the parts into ordinary entities. Orphaned overrides stay on the former root. A nested instance
    /// becomes an added child of the outer instance, which stays an instance.
    [[nodiscard]] Result<> unpack(Id instance, Unpack depth);

    /// Keeps the overrides. Overrides of parts that the new prefab lacks are orphans until the instance is
    /// switched back.
    [[nodiscard]] Result<> switch_prefab(Id instance, const AssetRef& prefab);

    /// `items` come from list_overrides(). An unpacked part cannot be restored while it is still in the
    /// scene.
    [[nodiscard]] Result<> revert(std::span<const Override> items);

    /// Keeps the placement, and keeps orphans because their targets may come back.
    [[nodiscard]] Result<> revert_all(Id instance);

    /// Moves the overrides into one of their levels_of(), and clears them at each level in between.
    [[nodiscard]] Result<> apply(std::span<const Override> items, const PrefabLevel& target);

    /// Applies every override that can be applied to `target`, and returns the reason for each one that
    /// cannot.
    [[nodiscard]] Result<std::vector<Diagnostic>> apply_all(Id instance, const PrefabLevel& target);

private:
    [[nodiscard]] const ResolvedScene& scene() const { return edit_->resolved(); }
    [[nodiscard]] Result<const Prefab*> prefab_of(Id instance) const;
    [[nodiscard]] Result<Id> single_top(std::span<const Id> entities, std::string_view name);

    /// Removes an override, other than an added child, from its instance. Does not call sync().
    void drop(const Override& item);

    /// Removes a nested instance from the outer instance, and stores it in the scene with the same ids.
    [[nodiscard]] Result<> detach(const ResolvedEntity& nested);

    /// Unpacks one level, and returns the nested instances that this exposes.
    [[nodiscard]] Result<std::vector<Id>> unpack_level(Id instance);

    /// Rewrites each reference or parent that names an entity in `chains`, using the chain given for it.
    void respell(const IdMap<std::string>& chains);

    SceneEdit* edit_;
    Transaction* transaction_;
    AssetLibrary* assets_;
    IdSource* ids_;
};

/// Returns the error that PrefabEdit::apply would give for this override alone, if any.
[[nodiscard]] Result<> can_apply(const ResolvedScene& scene, const Override& item, const PrefabLevel& target);

}  // namespace tenon
