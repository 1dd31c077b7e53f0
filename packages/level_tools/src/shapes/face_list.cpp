#include "shapes/face_list.hpp"

#include <algorithm>
#include <array>

namespace tenon::level_tools {
namespace {

/// Positive if the corners are counter-clockwise as seen from above.
float turn_of(const Vec3& a, const Vec3& b, const Vec3& c) {
    return glm::cross(b - a, c - a).y;
}

/// Returns whether the corner can be cut off without cutting into the rest of the outline.
bool is_ear(std::span<const Vec3> outline, const std::array<Vec3, 3>& ear) {
    const auto is_inside = [&](const Vec3& point) {
        return !std::ranges::contains(ear, point) && turn_of(ear[0], ear[1], point) >= 0 &&
               turn_of(ear[1], ear[2], point) >= 0 && turn_of(ear[2], ear[0], point) >= 0;
    };
    return turn_of(ear[0], ear[1], ear[2]) > 0 && std::ranges::none_of(outline, is_inside);
}

bool crosses_itself(std::span<const Vec3> outline) {
    for (std::size_t one = 0; one < outline.size(); ++one) {
        for (std::size_t other = one + 2; other < outline.size(); ++other) {
            const Vec3& a = outline[one];
            const Vec3& b = outline[one + 1];
            const Vec3& c = outline[other];
            const Vec3& d = outline[(other + 1) % outline.size()];
            if (turn_of(a, b, c) * turn_of(a, b, d) < 0 && turn_of(c, d, a) * turn_of(c, d, b) < 0) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

void FaceList::add(std::initializer_list<Vec3> corners, std::optional<float> first_u) {
    const std::span points{corners};
    Vec3 area{0};
    for (std::size_t index = 2; index < points.size(); ++index) {
        area += glm::cross(points[index - 1] - points[0], points[index] - points[0]);
    }
    if (!(glm::length(area) > 1e-10F)) {
        return;
    }
    const Vec3 normal = glm::normalize(area);
    const bool is_floor = std::abs(normal.y) > 0.5F;
    const Vec3 across = is_floor ? Vec3{1, 0, 0} : glm::normalize(glm::cross(Vec3{0, 1, 0}, normal));
    const Vec3 down = is_floor ? Vec3{0, 0, 1} : Vec3{0, -1, 0};
    const float shift = first_u ? *first_u - glm::dot(points[0] - corner_, across) : 0;

    const auto first = static_cast<std::uint32_t>(geometry_.positions.size());
    for (std::uint32_t index = 0; const Vec3& point : points) {
        geometry_.positions.push_back(point);
        geometry_.normals.push_back(normal);
        geometry_.uvs.emplace_back(glm::dot(point - corner_, across) + shift,
                                   glm::dot(point - corner_, down));
        if (index >= 2 && glm::cross(points[index - 1] - points[0], point - points[0]) != Vec3{0}) {
            geometry_.indices.insert(geometry_.indices.end(), {first, first + index - 1, first + index});
        }
        ++index;
    }
}

void FaceList::add_mirrored(int axis, const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    Vec3 flip{1};
    flip[axis] = -1;
    add({a, b, c, d});
    add({d * flip, c * flip, b * flip, a * flip});
}

bool FaceList::add_prism(std::vector<Vec3> outline, float bottom, float top) {
    const auto at = [](const Vec3& point, float height) { return Vec3{point.x, height, point.z}; };
    float area = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        outline[index].y = 0;
        area += turn_of(Vec3{0}, outline[index], outline[(index + 1) % outline.size()]);
    }
    if (area < 0) {
        std::ranges::reverse(outline);
    }
    float perimeter = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec3& from = outline[index];
        const Vec3& to = outline[(index + 1) % outline.size()];
        add({at(from, bottom), at(to, bottom), at(to, top), at(from, top)}, perimeter);
        perimeter += glm::distance(from, to);
    }

    const bool is_simple = !crosses_itself(outline);
    for (std::size_t index = 0, misses = 0; outline.size() > 2 && misses < outline.size();) {
        index %= outline.size();
        const std::array ear{outline[(index + outline.size() - 1) % outline.size()], outline[index],
                             outline[(index + 1) % outline.size()]};
        if (is_ear(outline, ear) || ear[0] == ear[1]) {
            add({at(ear[0], top), at(ear[1], top), at(ear[2], top)});
            add({at(ear[2], bottom), at(ear[1], bottom), at(ear[0], bottom)});
            outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(index));
            misses = 0;
        } else {
            ++index;
            ++misses;
        }
    }
    return is_simple;
}

}  // namespace tenon::level_tools
