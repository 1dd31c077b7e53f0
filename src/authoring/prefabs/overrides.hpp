// What an instance changes about its prefab, one item at a time, and the prefabs to which each could be
// applied.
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
        orphan,  ///< Its part or component is gone. It can only be dropped.
    };

    Kind kind = Kind::value;
    Id instance;
    Id part;    ///< Its id in the scene, whether or not it exists. For an added child, the parent.
    Id entity;  ///< The part, or the added child.
    std::string entity_name;

    /// Within the entity, as for Edit::set: {"scale"}, {"components", TYPE}, {"components", TYPE, ATTRIBUTE}.
    FieldPath path;

    /// Within the instance's stored fields. Empty for an added child.
    FieldPath stored_at;

    Value before;  ///< What the prefab gives.
    Value after;
};

/// In the order of the file, added children last. `instance` is a stored entity, of which an unpacked one has
/// only orphans. Or it is the root of a nested instance: then these are the overrides that the scene makes
/// within that.
[[nodiscard]] std::vector<Override> list_overrides(const ResolvedScene& scene, Id instance);

/// Revert All and Apply All leave these alone.
[[nodiscard]] inline bool is_placement_or_orphan(const Override& item) {
    return item.kind == Override::Kind::placement || item.kind == Override::Kind::orphan;
}

[[nodiscard]] std::vector<Id> added_children(std::span<const Override> items);

/// "RigidBody.mass", "Position", "Added Collider", "Removed".
[[nodiscard]] std::string label_of(const Override& item);

/// A prefab from which an entity comes.
struct PrefabLevel {
    std::string path;
    std::shared_ptr<const Document> document;
    Value reference;
    Id scope;                  ///< Joined with an id of the prefab, it gives that entity's id in the scene.
    bool is_embedded = false;  ///< Its file is missing or broken.

    [[nodiscard]] Id own_id(Id in_scene) const { return join(inverse(scope), in_scene); }
    [[nodiscard]] bool same_as(const PrefabLevel& other) const {
        return document->file() == other.document->file() && document->place() == other.document->place() &&
               scope == other.scope;
    }
};

/// Outermost first: the instance's prefab, then its base or the nested prefab, down to the one that defines
/// the entity. `part` is an id in the scene, and may be one that the instance removes.
[[nodiscard]] std::vector<PrefabLevel> levels_of(const ResolvedScene& scene, Id instance, Id part);

}  // namespace tenon
