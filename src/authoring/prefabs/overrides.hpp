// Lists an instance's overrides one by one, and the prefabs that each could be applied to.
#pragma once

#include "document/resolve/resolved_scene.hpp"

namespace tenon {

struct Override {
    enum class Kind : std::uint8_t {
        value,
        placement,  ///< The name, position or rotation of the root.
        added_component,
        removed_component,
        added_child,
        removed_part,
        orphan,  ///< Its part or component no longer exists. It can only be removed.
    };

    Kind kind = Kind::value;
    Id instance;
    Id part;    ///< The part's id in the scene, even if it does not exist. For an added child, the parent.
    Id entity;  ///< The part, or the added child.
    std::string entity_name;

    /// The path in the entity, as for Edit::set: {"scale"}, {"components", TYPE} or {"components", TYPE,
    /// ATTRIBUTE}.
    FieldPath path;

    /// The path in the instance's stored fields. Empty for an added child.
    FieldPath stored_at;

    Value before;  ///< The prefab's value.
    Value after;
};

/// Returns the overrides in file order, with added children last. `instance` is a stored entity or the root
/// of a nested instance. An unpacked entity has only orphans. For a nested instance, this returns the
/// overrides that the scene makes inside it.
[[nodiscard]] std::vector<Override> list_overrides(const ResolvedScene& scene, Id instance);

/// Revert All and Apply All skip these overrides.
[[nodiscard]] inline bool is_placement_or_orphan(const Override& item) {
    return item.kind == Override::Kind::placement || item.kind == Override::Kind::orphan;
}

[[nodiscard]] std::vector<Id> added_children(std::span<const Override> items);

/// Returns a label such as "RigidBody.mass", "Position", "Added Collider" or "Removed".
[[nodiscard]] std::string label_of(const Override& item);

/// A prefab from which an entity comes.
struct PrefabLevel {
    std::string path;
    std::shared_ptr<const Document> document;
    Value reference;
    Id scope;                  ///< join(scope, id) converts an id in the prefab to its id in the scene.
    bool is_embedded = false;  ///< True if the prefab's file is missing or broken.

    [[nodiscard]] Id own_id(Id in_scene) const { return join(inverse(scope), in_scene); }
    [[nodiscard]] bool same_as(const PrefabLevel& other) const {
        return document->file() == other.document->file() && document->place() == other.document->place() &&
               scope == other.scope;
    }
};

/// Returns the prefabs that a part comes from, outermost first: the instance's prefab, then its base or the
/// nested prefab, down to the one that defines the entity. `part` is an id in the scene, and may be a part
/// that the instance removes.
[[nodiscard]] std::vector<PrefabLevel> levels_of(const ResolvedScene& scene, Id instance, Id part);

}  // namespace tenon
