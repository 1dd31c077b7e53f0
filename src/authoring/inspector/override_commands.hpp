// Reverting and applying the overrides that a person chose, and the words in which they are offered. Each
// command is one undo step, and logs its error.
#pragma once

#include "authoring/prefabs/family.hpp"
#include "authoring/prefabs/prefab_edit.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

/// Some overrides of one instance.
struct ChosenOverrides {
    EntityKey instance;
    std::vector<Override> items;
};

/// None if the instance or its scene is gone.
[[nodiscard]] ChosenOverrides all_overrides(const Workspace& workspace, const EntityKey& instance);

/// Without those that Revert All and Apply All leave alone.
[[nodiscard]] ChosenOverrides without_placement_and_orphans(ChosenOverrides chosen);

struct ApplyTarget {
    PrefabLevel level;
    std::string title;    ///< The prefab's; and its entity's, where the instance holds that prefab twice.
    std::string refusal;  ///< Why the first that cannot go there cannot; empty if all can.
    bool takes_some = false;
};

/// Each prefab from which one of them comes, outermost first.
[[nodiscard]] std::vector<ApplyTarget> apply_targets(const Workspace& workspace,
                                                     const ChosenOverrides& chosen);

void revert_overrides(Workspace& workspace, std::span<const ChosenOverrides> chosen);
void revert_all_overrides(Workspace& workspace, const EntityKey& instance);
Result<> apply_overrides(Workspace& workspace, const ChosenOverrides& chosen, const PrefabLevel& target);

/// Returns why each override that stays does, and logs that too.
Result<std::vector<Diagnostic>> apply_all_overrides(Workspace& workspace, const EntityKey& instance,
                                                    const PrefabLevel& target);

/// Those of family_of() that would not make the open prefab contain itself.
[[nodiscard]] std::vector<AssetRef> switch_choices(Workspace& workspace, const Scene& scene,
                                                   const AssetRef& prefab);
void switch_instance(Workspace& workspace, const EntityKey& instance, std::string_view path);

/// "Lamp" for "props/Lamp.prefab".
[[nodiscard]] std::string prefab_title(std::string_view path);

/// One short line, with entities and assets by name.
[[nodiscard]] std::string value_in_words(const Value& value, const ResolvedScene& scene);

}  // namespace tenon
