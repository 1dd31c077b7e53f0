// Finds the target of a reference attribute, and the values that it accepts. `type` is the attribute's type:
// an entity, a component, an asset or a mesh.
#pragma once

#include "authoring/workspace.hpp"

namespace tenon {

struct ReferenceTarget {
    std::string title;    ///< "None", the target's name, or what is known about a missing target.
    std::string problem;  ///< Empty unless the target is missing or has the wrong type.
    Entity entity;
    std::string asset;  ///< The asset's current path.
};

/// `scene` is the scene of the entity that holds the reference.
[[nodiscard]] ReferenceTarget target_of(Workspace& workspace, const Scene& scene, const Value& reference,
                                        const ValueSchema& type);

/// Returns a reference to `target` for an attribute of the selected entities. Fails if the target has the
/// wrong type or is in another scene.
[[nodiscard]] Result<Value> entity_reference(Workspace& workspace, const Entity& target,
                                             const ValueSchema& type);

/// Returns the error that asset_reference() would give for a file with this path, if any.
[[nodiscard]] Result<> check_asset_fits(const AssetIndex& index, std::string_view path,
                                        const ValueSchema& type);

/// Assigns the asset an id if it has none.
[[nodiscard]] Result<Value> asset_reference(Workspace& workspace, std::string_view path,
                                            const ValueSchema& type);

// These return the choices for a picker whose name or path contains every word of `search`.

/// The entities are in hierarchy order. Returns none if the selection spans several scenes.
[[nodiscard]] std::vector<Entity> entity_candidates(Workspace& workspace, const ValueSchema& type,
                                                    std::string_view search);
[[nodiscard]] std::vector<std::string> asset_candidates(Workspace& workspace, const ValueSchema& type,
                                                        std::string_view search);
[[nodiscard]] std::vector<Primitive> primitive_candidates(const ValueSchema& type, std::string_view search);

}  // namespace tenon
