// What a reference attribute leads to, and what it may be given. `type` is the attribute's: an entity, a
// component, an asset or a mesh.
#pragma once

#include "authoring/workspace.hpp"

namespace tenon {

struct ReferenceTarget {
    std::string title;    ///< "None", the target's name, or what is known of one that is missing.
    std::string problem;  ///< Empty unless it is missing or of the wrong type.
    Entity entity;
    std::string asset;  ///< The path that it has now.
};

/// `scene` is that of the entity which holds the reference.
[[nodiscard]] ReferenceTarget target_of(Workspace& workspace, const Scene& scene, const Value& reference,
                                        const ValueSchema& type);

/// For the attribute of all the selected entities. Refuses the wrong type, and another scene.
[[nodiscard]] Result<Value> entity_reference(Workspace& workspace, const Entity& target,
                                             const ValueSchema& type);

/// Why asset_reference() would refuse a file of that name.
[[nodiscard]] Result<> check_asset_fits(const AssetIndex& index, std::string_view path,
                                        const ValueSchema& type);

/// Gives the asset an id if it has none.
[[nodiscard]] Result<Value> asset_reference(Workspace& workspace, std::string_view path,
                                            const ValueSchema& type);

// What a picker offers, of those whose name or path has all the words of `search`.

/// In the order of the hierarchy. None if the selection spans scenes.
[[nodiscard]] std::vector<Entity> entity_candidates(Workspace& workspace, const ValueSchema& type,
                                                    std::string_view search);
[[nodiscard]] std::vector<std::string> asset_candidates(Workspace& workspace, const ValueSchema& type,
                                                        std::string_view search);
[[nodiscard]] std::vector<Primitive> primitive_candidates(const ValueSchema& type, std::string_view search);

}  // namespace tenon
