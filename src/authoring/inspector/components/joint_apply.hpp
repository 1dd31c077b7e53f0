// Applies the overrides of several instances at once to a prefab that they all come from.
#pragma once

#include "authoring/inspector/override_commands.hpp"

namespace tenon {

struct JointTarget {
    /// The overrides to apply at one occurrence of the prefab.
    struct Share {
        ChosenOverrides overrides;
        PrefabLevel level;
    };

    std::string title;
    /// Why the overrides cannot be applied, such as conflicting values. Empty if they can.
    std::string refusal;
    std::vector<Share> shares;
};

/// Returns the prefabs that all the overrides come from, outermost first.
[[nodiscard]] std::vector<JointTarget> joint_targets(const Workspace& workspace,
                                                     std::span<const ChosenOverrides> chosen);

/// Applies the overrides as one undo step. On error, nothing is changed, and the error is logged and
/// returned.
Result<> apply_jointly(Workspace& workspace, const JointTarget& target);

}  // namespace tenon
