// The surroundings of the instance that a prefab view was opened from. They are drawn in grey around the
// prefab, and cannot be selected. The prefab stays where its file puts it, and the surroundings are moved.
#pragma once

#include "authoring/workspace.hpp"
#include "render/view/loose_mesh.hpp"

namespace tenon {

/// Returns the matrix from the space of the stage below to that of the prefab view. Returns nothing if the
/// view was not opened from an instance, or if no prefab view is shown.
[[nodiscard]] std::optional<Mat4> into_prefab_view(const Workspace& workspace);

class PrefabContext {
public:
    explicit PrefabContext(Workspace& workspace);

    /// Returns the meshes that are nearest to the instance, in the prefab view's space.
    [[nodiscard]] std::vector<LooseMesh> meshes();

private:
    void collect();

    Workspace* workspace_;
    std::optional<std::vector<LooseMesh>> meshes_;  // In the space of the stage below.
    std::vector<Connection> connections_;
};

}  // namespace tenon
