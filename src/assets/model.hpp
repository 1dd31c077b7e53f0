// Geometry and its looks as plain data, for the renderer, picking and colliders. Once shared, none of it
// changes: a reload makes new objects, so an address can key whatever is derived from one.
#pragma once

#include "assets/bounds.hpp"
#include "assets/image.hpp"

#include <memory>
#include <vector>

namespace tenon {

struct Vertex {
    Vec3 position{0};
    Vec3 normal{0, 1, 0};
    Vec2 uv{0};     ///< (0, 0) is the top left corner of a texture.
    Vec4 color{1};  ///< Linear.
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;  ///< Three a triangle, anticlockwise as seen from its front.

    /// Round the vertices, once `matrix` has moved them.
    [[nodiscard]] Bounds bounds(const Mat4& matrix = Mat4{1}) const;
};

/// As in glTF's metallic-roughness model.
struct Material {
    Vec4 base_color{1};                    ///< Linear.
    std::shared_ptr<const Image> texture;  ///< Multiplies the base colour. May be null.
    float metallic = 0;
    float roughness = 0.55F;
    bool double_sided = false;
};

struct ModelPart {
    std::shared_ptr<const Mesh> mesh;
    Material material;
    Mat4 transform{1};  ///< From the mesh's space to the model's.
};

struct Model {
    std::vector<ModelPart> parts;
    Bounds bounds;

    /// Stands in for a file that could not be loaded.
    bool is_placeholder = false;

    /// Grows the bounds to hold the part.
    void add(ModelPart part);
};

}  // namespace tenon
