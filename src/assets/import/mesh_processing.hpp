// What every reader does to its meshes.
#pragma once

#include "assets/import/imported_model.hpp"

namespace tenon {

/// Merges the vertices that are equal in all that they have, their bones and morph deltas included.
void weld_vertices(Mesh& mesh);

/// Appends a transformed copy of `source` without its skin. Both must have the same morph targets.
void append_transformed(Mesh& mesh, const Mesh& source, const Mat4& transform);

/// Gives normals to the meshes that have none, and to their morph targets. They are smooth across the edges
/// that are flatter than `smoothing_angle`, in degrees.
void add_missing_normals(ImportedModel& model, float smoothing_angle);

/// Collects the bones of a mesh's vertices, and keeps the four strongest of each.
class SkinBuilder {
public:
    explicit SkinBuilder(std::size_t vertices) : skin_(vertices, {.weights = Vec4{0}}), totals_(vertices) {}

    void add(std::size_t vertex, std::uint16_t bone, float weight);

    struct Skin {
        std::vector<SkinWeights> weights;

        /// The bone that each joint of `weights` stands for. -1 is for the vertices that follow no bone.
        std::vector<int> bones;
    };

    /// Warns if dropping the weaker bones is likely to show.
    [[nodiscard]] Skin finish(ImportedModel& model) &&;

private:
    std::vector<SkinWeights> skin_;
    std::vector<float> totals_;
};

}  // namespace tenon
