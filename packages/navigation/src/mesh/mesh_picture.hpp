// Draws a navigation mesh in the Scene view.
#pragma once

#include "mesh/tiled_mesh.hpp"

#include <tenon/scene_canvas.hpp>

namespace tenon::navigation {

class MeshPicture {
public:
    /// Hiding `surface` in the editor hides the picture.
    void draw(const TiledMesh& mesh, Entity surface, SceneCanvas& canvas);

private:
    std::map<std::shared_ptr<const BakedTile>, std::shared_ptr<const Model>> models_;
};

}  // namespace tenon::navigation
