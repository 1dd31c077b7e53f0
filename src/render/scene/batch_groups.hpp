// The groups of objects that can be drawn together, with one draw call for each part of their model.
#pragma once

#include "render/view/material_state.hpp"

#include <tenon/model.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace tenon {

/// A model has at most this many levels of detail, counting the full one.
inline constexpr std::size_t max_detail_levels = 5;

/// What objects must share to be in one group.
struct BatchKey {
    std::shared_ptr<const Model> model;

    /// The material of each part. The model, the asset cache or `own_material` keeps it alive.
    std::vector<const Material*> materials;
    std::shared_ptr<const Material> own_material;

    std::shared_ptr<const Image> texture;   ///< If set, replaces the materials' base colour maps.
    decltype(Material::textures) textures;  ///< These take precedence over the materials' own.
    bool mirrored = false;
    bool posed = false;

    auto operator<=>(const BatchKey&) const = default;
};

struct BatchGroup {
    BatchKey key;
    std::uint32_t index = 0;   ///< Reused once the group is gone.
    std::uint64_t serial = 0;  ///< Never reused.

    std::vector<MaterialState> states;  ///< For each part.

    /// For each simplified level, the largest error of any part, in the model's units.
    std::vector<float> level_errors;

    float margin = 0;  ///< How far its shaders may move a vertex.
    bool has_transparent_parts = false;
    bool is_animated = false;          ///< Whether a shader reads the time.
    bool has_animated_shadow = false;  ///< Whether such a shader also moves vertices or cuts holes.
    bool has_had_parameters = false;   ///< Whether any of its objects has had parameters of its own.
};

class BatchGroups {
public:
    /// Returns the group with that key, which is created if it is new.
    [[nodiscard]] std::shared_ptr<BatchGroup> find(const BatchKey& key);

    /// Removes the groups that nothing else holds.
    void collect();

    [[nodiscard]] const BatchGroup& operator[](std::uint32_t index) const { return *by_index_[index]; }

    /// Returns a number that is larger than the index of every group.
    [[nodiscard]] std::size_t index_limit() const { return by_index_.size(); }

    /// Returns the names of the materials of new groups whose shaders are for post-processing.
    [[nodiscard]] std::vector<std::string> take_misused_materials() { return std::exchange(misused_, {}); }

    /// Returns whether any group draws with that image.
    [[nodiscard]] bool uses(const Image& image) const;

private:
    std::map<BatchKey, std::uint32_t> indices_;
    std::vector<std::shared_ptr<BatchGroup>> by_index_;  // Null at a free index.
    std::vector<std::uint32_t> free_indices_;
    std::uint64_t serial_ = 0;
    std::vector<std::string> misused_;
};

/// Returns the length of the longest of the matrix's three axes.
[[nodiscard]] inline float largest_scale(const Mat4& matrix) {
    return std::sqrt(std::max(
        {glm::dot(matrix[0], matrix[0]), glm::dot(matrix[1], matrix[1]), glm::dot(matrix[2], matrix[2])}));
}

/// Returns the triangles of a mesh at that level of detail, or at the coarsest level that it has.
[[nodiscard]] const std::vector<std::uint32_t>& indices_at(const Mesh& mesh, std::size_t level);

/// Returns whether the material draws with that image.
[[nodiscard]] bool uses_image(const Material& material, const Image& image);

}  // namespace tenon
