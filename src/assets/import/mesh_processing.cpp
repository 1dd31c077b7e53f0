#include "assets/import/mesh_processing.hpp"

#include "assets/import/levels_of_detail.hpp"

#include <meshoptimizer.h>

#include <numeric>

namespace tenon {
namespace {

/// Rebuilds the mesh's vertices: the new vertex `i` is the old vertex `origins[i]`. Does not change the
/// indices.
void gather_vertices(Mesh& mesh, std::span<const std::uint32_t> origins) {
    const auto gathered = [&]<class T>(const std::vector<T>& items) {
        return std::vector<T>{std::from_range,
                              origins | std::views::transform([&](std::uint32_t old) { return items[old]; })};
    };
    std::vector<std::vector<std::uint32_t>> copies(mesh.morph_targets.empty() ? 0 : mesh.vertices.size());
    for (std::uint32_t index = 0; index < origins.size() && !copies.empty(); ++index) {
        copies[origins[index]].push_back(index);
    }
    for (MorphTarget& target : mesh.morph_targets) {
        for (MorphDelta delta : std::exchange(target.deltas, {})) {
            for (const std::uint32_t copy : copies[delta.vertex]) {
                delta.vertex = copy;
                target.deltas.push_back(delta);
            }
        }
        std::ranges::sort(target.deltas, {}, &MorphDelta::vertex);
    }
    mesh.vertices = gathered(mesh.vertices);
    mesh.skin = mesh.skin.empty() ? mesh.skin : gathered(mesh.skin);
}

/// Returns a hash of each vertex's morph deltas.
std::vector<std::size_t> morph_hashes(const Mesh& mesh) {
    std::vector<std::size_t> hashes(mesh.vertices.size());
    for (const auto& [index, target] : std::views::enumerate(mesh.morph_targets)) {
        for (MorphDelta delta : target.deltas) {
            std::size_t& hash = hashes[std::exchange(delta.vertex, static_cast<std::uint32_t>(index))];
            hash = (hash * 31) +
                   std::hash<std::string_view>{}({reinterpret_cast<const char*>(&delta), sizeof delta});
        }
    }
    return hashes;
}

/// Computes the normals of a mesh in which each corner of a triangle is a separate vertex.
class CornerNormals {
public:
    CornerNormals(std::span<const Vec3> corners, float smoothing_angle)
        : least_cosine_(std::cos(glm::radians(smoothing_angle))) {
        if (smoothing_angle > 0) {
            places_.resize(corners.size());
            meshopt_generatePositionRemap(places_.data(), &corners.front().x, corners.size(), sizeof(Vec3));
            by_place_.assign_range(std::views::iota(0U, static_cast<unsigned>(corners.size())));
            std::ranges::stable_sort(by_place_, {}, [this](unsigned corner) { return places_[corner]; });
        }
    }

    /// Returns the normals for the corners at these positions, which a morph target may have moved.
    [[nodiscard]] std::vector<Vec3> at(std::span<const Vec3> corners) const {
        std::vector<Vec3> flat;
        flat.reserve(corners.size());
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            const glm::dvec3 area = glm::cross(glm::dvec3{corners[first + 1] - corners[first]},
                                               glm::dvec3{corners[first + 2] - corners[first]});
            flat.insert(flat.end(), 3, glm::length(area) > 0 ? Vec3{glm::normalize(area)} : Vec3{0});
        }
        std::vector<Vec3> normals = flat;
        const auto same_place = [this](unsigned one, unsigned other) {
            return places_[one] == places_[other];
        };
        for (const auto meeting : by_place_ | std::views::chunk_by(same_place)) {
            smooth(meeting, flat, normals);
        }
        std::ranges::replace(normals, Vec3{0}, Vec3{0, 1, 0});
        return normals;
    }

private:
    /// Averages the normals of the corners at one position. If thousands of triangles meet there, each corner
    /// uses only those that are near it in the file, which keeps the running time linear.
    void smooth(std::span<const unsigned> meeting, std::span<const Vec3> flat,
                std::span<Vec3> normals) const {
        constexpr std::size_t reach = 128;
        for (std::size_t index = 0; index < meeting.size(); ++index) {
            Vec3 sum{0};
            for (const unsigned other :
                 meeting.subspan(index - std::min(index, reach)) | std::views::take(2 * reach)) {
                sum += glm::dot(flat[other], flat[meeting[index]]) >= least_cosine_ ? flat[other] : Vec3{0};
            }
            normals[meeting[index]] = glm::length(sum) > 1e-6F ? glm::normalize(sum) : flat[meeting[index]];
        }
    }

    float least_cosine_;
    std::vector<unsigned> places_;
    std::vector<unsigned> by_place_;
};

void add_normals(Mesh& mesh, float smoothing_angle) {
    gather_vertices(mesh, mesh.indices);
    std::ranges::iota(mesh.indices, 0U);
    const std::vector<Vec3> corners{std::from_range, std::views::transform(mesh.vertices, &Vertex::position)};
    const CornerNormals normals{corners, smoothing_angle};
    for (const auto& [vertex, normal] : std::views::zip(mesh.vertices, normals.at(corners))) {
        vertex.normal = normal;
        vertex.tangent = Vec4{0};
    }
    for (MorphTarget& target : mesh.morph_targets) {
        std::vector<Vec3> moved = corners;
        for (const MorphDelta& delta : std::exchange(target.deltas, {})) {
            moved[delta.vertex] += delta.position;
        }
        const std::vector<Vec3> turned = normals.at(moved);
        for (std::uint32_t corner = 0; corner < corners.size(); ++corner) {
            if (const Vec3 normal = mesh.vertices[corner].normal;
                moved[corner] != corners[corner] || turned[corner] != normal) {
                target.deltas.push_back({.vertex = corner,
                                         .position = moved[corner] - corners[corner],
                                         .normal = turned[corner] - normal});
            }
        }
    }
    weld_vertices(mesh);
}

}  // namespace

void weld_vertices(Mesh& mesh) {
    if (mesh.indices.empty()) {
        return;
    }
    const std::vector<std::size_t> hashes = morph_hashes(mesh);
    const std::array<meshopt_Stream, 3> streams{
        {{mesh.vertices.data(), sizeof(Vertex), sizeof(Vertex)},
         {hashes.data(), sizeof(std::size_t), sizeof(std::size_t)},
         {mesh.skin.data(), sizeof(SkinWeights), sizeof(SkinWeights)}}};
    std::vector<std::uint32_t> remap(mesh.vertices.size());
    std::vector<std::uint32_t> origins(
        meshopt_generateVertexRemapMulti(remap.data(), mesh.indices.data(), mesh.indices.size(),
                                         mesh.vertices.size(), streams.data(), mesh.skin.empty() ? 2 : 3));
    for (std::uint32_t& index : mesh.indices) {
        origins[remap[index]] = index;
        index = remap[index];
    }
    gather_vertices(mesh, origins);
}

void append_transformed(Mesh& mesh, const Mesh& source, const Mat4& transform) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const glm::mat3 linear{transform};
    const float handedness = glm::determinant(linear) < 0 ? -1 : 1;
    // The cofactor matrix keeps normals perpendicular under any scale, even zero along one axis.
    const glm::mat3 cofactors = glm::mat3{glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                                          glm::cross(linear[0], linear[1])} *
                                handedness;
    const auto length_of = [](const Vec3& vector) { return std::max(glm::length(vector), 1e-30F); };
    for (Vertex vertex : source.vertices) {
        vertex.position = transform * Vec4{vertex.position, 1};
        vertex.normal = cofactors * vertex.normal / length_of(cofactors * vertex.normal);
        vertex.tangent = {linear * Vec3{vertex.tangent}, vertex.tangent.w * handedness};
        mesh.vertices.push_back(vertex);
    }
    for (const auto triangle : source.indices | std::views::chunk(3)) {
        mesh.indices.append_range(std::array{first + triangle[0], first + triangle[handedness < 0 ? 2 : 1],
                                             first + triangle[handedness < 0 ? 1 : 2]});
    }
    for (const auto& [target, original] : std::views::zip(mesh.morph_targets, source.morph_targets)) {
        for (const MorphDelta& delta : original.deltas) {
            const float length = length_of(cofactors * source.vertices[delta.vertex].normal);
            target.deltas.push_back({.vertex = first + delta.vertex,
                                     .position = linear * delta.position,
                                     .normal = cofactors * delta.normal / length,
                                     .tangent = linear * delta.tangent});
        }
    }
}

void add_missing_normals(ImportedModel& model, float smoothing_angle) {
    for (ImportedMesh& each : model.meshes) {
        if (!std::exchange(each.has_normals, true) && !each.mesh.indices.empty()) {
            add_normals(each.mesh, smoothing_angle);
            generate_levels_of_detail(each.mesh);
        }
    }
}

void SkinBuilder::add(std::size_t vertex, std::uint16_t bone, float weight) {
    if (weight <= 0 || !std::isfinite(weight)) {
        return;
    }
    totals_[vertex] += weight;
    SkinWeights& skin = skin_[vertex];
    int weakest = 0;
    for (int slot = 1; slot < 4; ++slot) {
        weakest = skin.weights[slot] < skin.weights[weakest] ? slot : weakest;
    }
    if (weight > skin.weights[weakest]) {
        skin.joints[weakest] = bone;
        skin.weights[weakest] = weight;
    }
}

SkinBuilder::Skin SkinBuilder::finish(ImportedModel& model) && {
    constexpr float unnoticed_share = 0.01F;
    std::vector<int> bones;
    std::unordered_map<int, std::uint16_t> joints;
    const auto joint_of = [&](int bone) {
        const auto [entry, is_new] = joints.try_emplace(bone, bones.size());
        if (is_new) {
            bones.push_back(bone);
        }
        return entry->second;
    };
    bool loses_weight = false;
    for (const auto& [skin, total] : std::views::zip(skin_, totals_)) {
        const float kept = glm::dot(skin.weights, Vec4{1});
        loses_weight = loses_weight || kept < total * (1 - unnoticed_share);
        for (int slot = 0; slot < 4; ++slot) {
            skin.joints[slot] = skin.weights[slot] > 0 ? joint_of(skin.joints[slot]) : std::uint16_t{0};
        }
        skin = kept > 0 ? SkinWeights{.joints = skin.joints, .weights = skin.weights / kept}
                        : SkinWeights{.joints = {joint_of(-1), 0, 0, 0}};
    }
    if (loses_weight) {
        model.warn("some vertices have more than four bone weights, and only the four largest are kept, "
                   "so they bend a little differently; limit the influences to four when you export");
    }
    return {.weights = std::move(skin_), .bones = std::move(bones)};
}

}  // namespace tenon
