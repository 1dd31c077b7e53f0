// Sorts instances by the script language that saves their fields.
#pragma once

#include "world/live_world.hpp"

#include <tenon/script_saves.hpp>

namespace tenon {

struct ScriptGroup {
    const ScriptSaveSupport* language = nullptr;
    std::vector<Plugin*> instances;
    std::vector<std::size_t> indices;  ///< The position of each instance in the list that was sorted.
};

[[nodiscard]] inline std::vector<ScriptGroup> group_by_language(const LiveWorld& world,
                                                                std::span<Plugin* const> plugins) {
    std::vector<ScriptGroup> groups;
    for (std::size_t index = 0; index < plugins.size(); ++index) {
        if (const ScriptSaveSupport* language = world.plugins().type_of(*plugins[index]).code.saves) {
            const auto known = std::ranges::find(groups, language, &ScriptGroup::language);
            ScriptGroup& group = known != groups.end() ? *known : groups.emplace_back(language);
            group.instances.push_back(plugins[index]);
            group.indices.push_back(index);
        }
    }
    return groups;
}

}  // namespace tenon
