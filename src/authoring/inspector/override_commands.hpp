// Commands that revert and apply the overrides that the user chose, and the text that describes them. Each
// command is one undo step and logs any error.
#pragma once

#include "authoring/prefabs/family.hpp"
#include "authoring/prefabs/prefab_edit.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

/// A subset of the overrides of one instance.
struct ChosenOverrides {
    EntityKey instance;
    std::vector<Override> items;
};

/// Returns no overrides if the instance or its scene no longer exists.
[[nodiscard]] ChosenOverrides all_overrides(const Workspace& workspace, const EntityKey& instance);

/// Removes the overrides that Revert All and Apply All skip.
[[nodiscard]] ChosenOverrides without_placement_and_orphans(ChosenOverrides chosen);

struct ApplyTarget {
    PrefabLevel level;
    /// The prefab's name, plus the entity's name if the instance contains the prefab twice.
    std::string title;
    std::string refusal;  ///< The first reason that an override cannot be applied here. Empty if all can.
    bool takes_some = false;
};

/// Returns each prefab that at least one of the overridden parts comes from, outermost first.
[[nodiscard]] std::vector<ApplyTarget> apply_targets(const Workspace& workspace,
                                                     const ChosenOverrides& chosen);

void revert_overrides(Workspace& workspace, std::span<const ChosenOverrides> chosen);
void revert_all_overrides(Workspace& workspace, const EntityKey& instance);
Result<> apply_overrides(Workspace& workspace, const ChosenOverrides& chosen, const PrefabLevel& target);

/// Returns and logs the reason for each override that could not be applied.
Result<std::vector<Diagnostic>> apply_all_overrides(Workspace& workspace, const EntityKey& instance,
                                                    const PrefabLevel& target);

/// Returns the prefabs from family_of(), except those that would make the open prefab contain itself.
[[nodiscard]] std::vector<AssetRef> switch_choices(Workspace& workspace, const Scene& scene,
                                                   const AssetRef& prefab);
void switch_instances(Workspace& workspace, std::span<const EntityKey> instances, std::string_view path);

/// Returns "Lamp" for "props/Lamp.prefab".
[[nodiscard]] std::string prefab_title(std::string_view path);

/// Formats a value as one short line, with entities and assets shown by name.
[[nodiscard]] std::string value_in_words(const Value& value, const ResolvedScene& scene);

}  // namespace tenon
