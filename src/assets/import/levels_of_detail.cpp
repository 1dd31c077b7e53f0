#include "assets/import/levels_of_detail.hpp"

#include <meshoptimizer.h>

#include <array>
#include <cmath>
#include <ranges>

namespace tenon {
namespace {

constexpr std::size_t most_generated_levels = 4;
constexpr std::size_t fewest_triangles_to_simplify = 200;

/// The values whose changes count as an error, besides the position.
struct SimplifiedAttributes {
    Vec3 normal{0};
    Vec2 uv{0};
    Vec3 color{0};
    Vec2 bones{0};  ///< Differs between vertices that follow different bones, so that joints still bend.
};

constexpr std::array attribute_weights{0.2F, 0.2F, 0.2F, 1.0F, 1.0F, 0.5F, 0.5F, 0.5F, 0.5F, 0.5F};
static_assert(sizeof(SimplifiedAttributes) == sizeof(attribute_weights));

std::vector<SimplifiedAttributes> attributes_to_keep(const Mesh& mesh) {
    std::vector<SimplifiedAttributes> all;
    all.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices) {
        all.push_back({.normal = vertex.normal, .uv = vertex.uv, .color = vertex.color});
    }
    for (auto&& [attributes, skin] : std::views::zip(all, mesh.skin)) {
        for (int slot = 0; slot < 4; ++slot) {
            const float angle = 2.4F * static_cast<float>(skin.joints[slot]);
            attributes.bones += Vec2{std::cos(angle), std::sin(angle)} * skin.weights[slot];
        }
    }
    return all;
}

/// Flags the vertices on the seams of textures and vertex colours. Hard edges alone may be collapsed.
std::vector<unsigned char> seam_flags(const Mesh& mesh) {
    std::vector<unsigned> first_at_position(mesh.vertices.size());
    meshopt_generatePositionRemap(first_at_position.data(), &mesh.vertices.front().position.x,
                                  mesh.vertices.size(), sizeof(Vertex));
    std::vector<unsigned char> flags;
    flags.reserve(mesh.vertices.size());
    for (const auto& [vertex, first] : std::views::zip(mesh.vertices, first_at_position)) {
        const Vertex& other = mesh.vertices[first];
        const bool is_seam =
            vertex.uv != other.uv || vertex.second_uv != other.second_uv || vertex.color != other.color;
        flags.push_back(is_seam ? meshopt_SimplifyVertex_Protect : 0);
    }
    return flags;
}

}  // namespace

void generate_levels_of_detail(Mesh& mesh) {
    if (mesh.indices.size() < 3 * fewest_triangles_to_simplify || !mesh.morph_targets.empty()) {
        return;
    }
    const float* positions = &mesh.vertices.front().position.x;
    const float extent = meshopt_simplifyScale(positions, mesh.vertices.size(), sizeof(Vertex));
    const std::vector<SimplifiedAttributes> attributes = attributes_to_keep(mesh);
    const std::vector<unsigned char> flags = seam_flags(mesh);

    // Open borders stay as they are, so that no cracks appear between the parts of a model or a kit.
    constexpr unsigned options = unsigned{meshopt_SimplifyLockBorder} | unsigned{meshopt_SimplifyPermissive};
    constexpr float largest_error = 0.1F;  // Relative to the extent.

    std::vector<LevelOfDetail>& levels = mesh.levels_of_detail;
    levels.reserve(most_generated_levels);
    while (levels.size() < most_generated_levels) {
        const std::vector<std::uint32_t>& finer = levels.empty() ? mesh.indices : levels.back().indices;
        std::vector<std::uint32_t> indices(finer.size());
        float error = 0;
        indices.resize(meshopt_simplifyWithAttributes(
            indices.data(), finer.data(), finer.size(), positions, mesh.vertices.size(), sizeof(Vertex),
            &attributes.front().normal.x, sizeof(SimplifiedAttributes), attribute_weights.data(),
            attribute_weights.size(), flags.data(), finer.size() / 9 * 3, largest_error, options, &error));
        if (indices.empty() || 10 * indices.size() > 7 * finer.size()) {
            break;
        }
        indices.shrink_to_fit();
        levels.push_back({std::move(indices), (error * extent) + (levels.empty() ? 0 : levels.back().error)});
    }
}

}  // namespace tenon
