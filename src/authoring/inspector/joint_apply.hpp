// Applies the overrides of several instances at once, to a prefab from which they all come.
#pragma once

#include "authoring/inspector/override_commands.hpp"

namespace tenon {

struct JointTarget {
    /// What goes into one of the places where the prefab stands.
    struct Share {
        ChosenOverrides overrides;
        PrefabLevel level;
    };

    std::string title;
    std::string refusal;  ///< Empty if all can go there. They cannot if two would write different values.
    std::vector<Share> shares;
};

/// Outermost first.
[[nodiscard]] std::vector<JointTarget> joint_targets(const Workspace& workspace,
                                                     std::span<const ChosenOverrides> chosen);

/// One undo step. An error is logged as well as returned, and nothing has changed.
Result<> apply_jointly(Workspace& workspace, const JointTarget& target);

}  // namespace tenon
