// What an entity has to do with prefabs, as the editor marks it and as its menus need to know.
#pragma once

#include "authoring/prefabs/overrides.hpp"

#include <tenon/entity.hpp>

namespace tenon {

class Workspace;

struct PrefabRole {
    enum class Root : std::uint8_t {
        none,
        instance,
        variant,
        embedded,  ///< Its prefab's file is missing or broken, and the scene's copy stands in.
        missing,   ///< There is no copy either.
    };

    Root root = Root::none;
    bool is_part = false;         ///< With `root`, it is a nested instance.
    bool is_added_child = false;  ///< Its parent comes from a prefab, and it does not.
    std::string prefab;           ///< The path of the one that it is a root of, or else a part of.

    [[nodiscard]] bool comes_from_prefab() const { return is_part || root != Root::none; }
};

[[nodiscard]] PrefabRole prefab_role(const Workspace& workspace, const Entity& entity);

/// A sentence for each thing that the role says. Empty for an ordinary entity.
[[nodiscard]] std::vector<std::string> describe(const PrefabRole& role);

/// The prefab of the innermost instance that the entity is the root or a part of.
[[nodiscard]] std::optional<PrefabLevel> nearest_prefab(const Workspace& workspace, const Entity& entity);

/// The prefab in which a part was given its parent, and so can be given another.
[[nodiscard]] std::optional<PrefabLevel> prefab_placing(const Workspace& workspace, const Entity& part);

/// The root of the innermost instance that the entity is the root or a part of. Empty if there is none.
[[nodiscard]] Entity nearest_instance(const Workspace& workspace, const Entity& entity);

/// The root of the outermost instance that the entity is the root or a part of. Empty if there is none.
[[nodiscard]] Entity outermost_instance(const Workspace& workspace, const Entity& entity);

/// The first of them that is a part and does not lie below another of them, and so cannot be moved.
[[nodiscard]] Entity first_loose_part(const Workspace& workspace, std::span<const Entity> entities);

}  // namespace tenon
