// Mesh processing that all model readers share.
#pragma once

#include "assets/import/imported_model.hpp"

namespace tenon {

/// Merges vertices whose attributes are all equal, including their bones and morph deltas.
void weld_vertices(Mesh& mesh);

/// Appends a transformed copy of `source` without its skin. Both must have the same morph targets.
void append_transformed(Mesh& mesh, const Mesh& source, const Mat4& transform);

/// Generates normals for the meshes that have none and for their morph targets, and then their levels of
/// detail. The normals are smooth across edges that are flatter than `smoothing_angle`, in degrees.
void add_missing_normals(ImportedModel& model, float smoothing_angle);

/// Collects the bone weights of a mesh's vertices, and keeps the four largest for each vertex.
class SkinBuilder {
public:
    explicit SkinBuilder(std::size_t vertices) : skin_(vertices, {.weights = Vec4{0}}), totals_(vertices) {}

    void add(std::size_t vertex, std::uint16_t bone, float weight);

    struct Skin {
        std::vector<SkinWeights> weights;

        /// Maps each joint index in `weights` to its bone. -1 is used for vertices that have no bone.
        std::vector<int> bones;
    };

    /// Adds a warning to `model` if dropping the smaller weights is likely to be visible.
    [[nodiscard]] Skin finish(ImportedModel& model) &&;

private:
    std::vector<SkinWeights> skin_;
    std::vector<float> totals_;
};

}  // namespace tenon
