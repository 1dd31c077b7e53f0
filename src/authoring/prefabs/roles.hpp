// An entity's relation to prefabs, for the editor's indicators and menus.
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
        embedded,  ///< The prefab's file is missing or broken, and the embedded copy is used.
        missing,   ///< There is no embedded copy either.
    };

    Root root = Root::none;
    bool is_part = false;         ///< If `root` is also set, the entity is a nested instance.
    bool is_added_child = false;  ///< Its parent comes from a prefab, but it does not.
    std::string prefab;           ///< The path of the prefab that it is the root of, or else a part of.

    [[nodiscard]] bool comes_from_prefab() const { return is_part || root != Root::none; }
};

[[nodiscard]] PrefabRole prefab_role(const Workspace& workspace, const Entity& entity);

/// Returns sentences that describe the role, or none for an ordinary entity.
[[nodiscard]] std::vector<std::string> describe(const PrefabRole& role);

/// Returns the prefab of the innermost instance that the entity is the root or a part of.
[[nodiscard]] std::optional<PrefabLevel> nearest_prefab(const Workspace& workspace, const Entity& entity);

/// Returns the prefab that defines a part's parent, which is where the part can be reparented.
[[nodiscard]] std::optional<PrefabLevel> prefab_placing(const Workspace& workspace, const Entity& part);

/// Returns the root of the innermost instance that the entity is the root or a part of, or an empty handle.
[[nodiscard]] Entity nearest_instance(const Workspace& workspace, const Entity& entity);

/// Returns the root of the outermost instance that the entity is the root or a part of, or an empty handle.
[[nodiscard]] Entity outermost_instance(const Workspace& workspace, const Entity& entity);

/// Returns the first entity that cannot be moved because it is a part and has no ancestor in `entities`.
[[nodiscard]] Entity first_loose_part(const Workspace& workspace, std::span<const Entity> entities);

}  // namespace tenon
