// The prefab commands, within a transaction. None changes an entity's id, so none breaks a reference, even
// from a file that is closed. After an error, undo the transaction.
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

    /// Writes the entities and all below them to a new file, and makes them an instance of it, whose id it
    /// returns. Several tops get a new parent. An instance's root gives a variant. A reference to something
    /// outside stays, as an override. Undo leaves the file.
    [[nodiscard]] Result<Id> create_prefab(std::span<const Id> entities, const std::filesystem::path& file);

    /// Makes the parts ordinary entities. Orphaned overrides stay on the former root. A nested instance
    /// becomes an added child of the instance around it, which stays an instance.
    [[nodiscard]] Result<> unpack(Id instance, Unpack depth);

    /// Keeps the overrides. Those for parts that the other prefab lacks are orphans until it is switched
    /// back.
    [[nodiscard]] Result<> switch_prefab(Id instance, const AssetRef& prefab);

    /// `items` come from list_overrides. A part that was unpacked cannot come back while it is in the scene.
    [[nodiscard]] Result<> revert(std::span<const Override> items);

    /// Leaves placement, and orphans, which may yet come back to life.
    [[nodiscard]] Result<> revert_all(Id instance);

    /// Moves the overrides into one of their levels_of(), and clears them at each level between.
    [[nodiscard]] Result<> apply(std::span<const Override> items, const PrefabLevel& target);

    /// Applies all that can go there, and returns why each of the others stays.
    [[nodiscard]] Result<std::vector<Diagnostic>> apply_all(Id instance, const PrefabLevel& target);

private:
    [[nodiscard]] const ResolvedScene& scene() const { return edit_->resolved(); }
    [[nodiscard]] Result<const Prefab*> prefab_of(Id instance) const;
    [[nodiscard]] Result<Id> single_top(std::span<const Id> entities, std::string_view name);

    /// Takes an override, other than an added child, out of its instance. It does not sync.
    void drop(const Override& item);

    /// Removes a nested instance from the instance around it, and stores it in the scene under the same ids.
    [[nodiscard]] Result<> detach(const ResolvedEntity& nested);

    /// Returns the instances that it laid bare.
    [[nodiscard]] Result<std::vector<Id>> unpack_level(Id instance);

    /// Writes each reference to, and parent among, those entities as the chain given for it.
    void respell(const IdMap<std::string>& chains);

    SceneEdit* edit_;
    Transaction* transaction_;
    AssetLibrary* assets_;
    IdSource* ids_;
};

/// Why PrefabEdit::apply would refuse that one override.
[[nodiscard]] Result<> can_apply(const ResolvedScene& scene, const Override& item, const PrefabLevel& target);

}  // namespace tenon
