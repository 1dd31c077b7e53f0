#include "shapes/block_faces.hpp"

#include <tenon/bounds.hpp>
#include <tenon/pose.hpp>

#include <algorithm>
#include <array>
#include <ranges>

namespace tenon::level_tools {
namespace {

constexpr float thinnest = 0.0005F;  // Planes that are closer than this count as one.

std::vector<Bounds> cuts_of(const Block& block, const Vec3& half) {
    std::vector<Bounds> cuts;
    if (block.hollow) {
        const Vec3 inner = half - std::max(block.thickness, 0.01F);
        cuts.push_back({.min = {-inner.x, block.floor ? -inner.y : -half.y, -inner.z},
                        .max = {inner.x, block.ceiling ? inner.y : half.y, inner.z}});
    }
    for (const Opening& opening : std::views::take(block.openings, Block::most_openings)) {
        Bounds cut{.min = opening.center - (glm::abs(opening.size) / 2.0F),
                   .max = opening.center + (glm::abs(opening.size) / 2.0F)};
        const int axis = opening.axis();
        const float depth = block.hollow ? std::max(block.thickness, 0.01F) : 2 * half[axis];
        cut.min[axis] = opening.sign() > 0 ? half[axis] - depth : -half[axis];
        cut.max[axis] = cut.min[axis] + depth;
        cuts.push_back(cut);
    }
    std::erase_if(cuts, [](const Bounds& cut) { return !is_finite(cut.size()); });
    return cuts;
}

/// The block, divided by the planes of all its cuts into cells that are either solid or empty. Neighbouring
/// faces then share whole edges, so that the mesh has no cracks.
class BlockCells {
public:
    BlockCells(const Vec3& half, std::span<const Bounds> cuts) {
        for (int axis = 0; axis < 3; ++axis) {
            std::vector<float>& planes = planes_.at(static_cast<std::size_t>(axis));
            planes = {-half[axis], half[axis]};
            for (const Bounds& cut : cuts) {
                std::ranges::copy_if(std::array{cut.min[axis], cut.max[axis]}, std::back_inserter(planes),
                                     [&](float plane) { return std::abs(plane) < half[axis] - thinnest; });
            }
            std::ranges::sort(planes);
            planes.erase(
                std::ranges::unique(planes, [](float a, float b) { return b - a < thinnest; }).begin(),
                planes.end());
            counts_[axis] = static_cast<int>(planes.size()) - 1;
        }
        is_solid_.assign(index_of({0, 0, counts_.z}), true);
        for (const Bounds& cut : cuts) {
            each_cell(plane_at(cut.min), plane_at(cut.max),
                      [this](const glm::ivec3& cell) { is_solid_[index_of(cell)] = false; });
        }
    }

    void add_faces(FaceList& faces) const {
        each_cell(glm::ivec3{0}, counts_, [&](const glm::ivec3& cell) {
            for (int axis = 0; axis < 3 && is_solid_[index_of(cell)]; ++axis) {
                const glm::ivec3 out = step_along(axis);
                const glm::ivec3 u = step_along(axis + 1);
                const glm::ivec3 v = step_along(axis + 2);
                if (!is_solid(cell + out)) {
                    const glm::ivec3 far = cell + out;
                    faces.add({corner(far), corner(far + u), corner(far + u + v), corner(far + v)});
                }
                if (!is_solid(cell - out)) {
                    faces.add({corner(cell), corner(cell + v), corner(cell + u + v), corner(cell + u)});
                }
            }
        });
    }

private:
    static glm::ivec3 step_along(int axis) { return glm::ivec3{glm::mat3{1}[axis % 3]}; }

    template <class Visit>
    static void each_cell(const glm::ivec3& first, const glm::ivec3& end, Visit visit) {
        for (int z = first.z; z < end.z; ++z) {
            for (int y = first.y; y < end.y; ++y) {
                for (int x = first.x; x < end.x; ++x) {
                    visit(glm::ivec3{x, y, z});
                }
            }
        }
    }

    [[nodiscard]] std::size_t index_of(const glm::ivec3& cell) const {
        const int index = (((cell.z * counts_.y) + cell.y) * counts_.x) + cell.x;
        return static_cast<std::size_t>(index);
    }

    [[nodiscard]] bool is_solid(const glm::ivec3& cell) const {
        return glm::all(glm::greaterThanEqual(cell, glm::ivec3{0})) &&
               glm::all(glm::lessThan(cell, counts_)) && is_solid_[index_of(cell)];
    }

    [[nodiscard]] glm::ivec3 plane_at(const Vec3& point) const {
        glm::ivec3 found{0};
        for (int axis = 0; const std::vector<float>& planes : planes_) {
            const auto index = std::ranges::lower_bound(planes, point[axis] - thinnest) - planes.begin();
            found[axis] = std::min(static_cast<int>(index), counts_[axis]);
            ++axis;
        }
        return found;
    }

    [[nodiscard]] Vec3 corner(const glm::uvec3& index) const {
        return {planes_[0][index.x], planes_[1][index.y], planes_[2][index.z]};
    }

    std::array<std::vector<float>, 3> planes_;
    glm::ivec3 counts_{0};
    std::vector<bool> is_solid_;
};

}  // namespace

void add_block_faces(FaceList& faces, const Block& block, const Vec3& half) {
    BlockCells{half, cuts_of(block, half)}.add_faces(faces);
}

}  // namespace tenon::level_tools
