#include "shapes/shape_mesh.hpp"

#include "shapes/block_faces.hpp"

#include <tenon/pose.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <numbers>

namespace tenon::level_tools {
namespace {

float usable_length(float length) {
    return std::fmin(std::fmax(std::abs(length), 0.002F), 1e6F);
}

/// Adds a slice of a ramp or of stairs, from `back` to `front`. Each is a Z, and the height there.
void add_slice(FaceList& faces, const Vec3& half, const Vec2& back, const Vec2& front) {
    const auto at = [&](float side, float y, float z) { return Vec3{side * half.x, y, z}; };
    faces.add(
        {at(-1, back.y, back.x), at(1, back.y, back.x), at(1, front.y, front.x), at(-1, front.y, front.x)});
    faces.add(
        {at(-1, -half.y, front.x), at(1, -half.y, front.x), at(1, -half.y, back.x), at(-1, -half.y, back.x)});
    faces.add_mirrored(0, at(1, -half.y, back.x), at(1, -half.y, front.x), at(1, front.y, front.x),
                       at(1, back.y, back.x));
}

/// Adds an upright face across the whole width. It faces +Z if `to` is above `from`.
void add_riser(FaceList& faces, const Vec3& half, float z, float from, float to) {
    faces.add({{-half.x, from, z}, {half.x, from, z}, {half.x, to, z}, {-half.x, to, z}});
}

void add_stairs(FaceList& faces, const Stairs& stairs, const Vec3& half) {
    const float wanted = std::ceil((2 * half.y / usable_length(stairs.step_height)) - 0.001F);
    const int count = static_cast<int>(std::clamp<float>(wanted, 1, Stairs::most_steps));
    const auto nose = [&](int step) {
        return glm::mix(Vec2{half.z, -half.y}, Vec2{-half.z, half.y},
                        static_cast<float>(step) / static_cast<float>(count));
    };
    for (int step = 0; step < count; ++step) {
        add_riser(faces, half, nose(step).x, nose(step).y, nose(step + 1).y);
        add_slice(faces, half, {nose(step).x, nose(step + 1).y}, nose(step + 1));
    }
}

void add_arch(FaceList& faces, const Arch& arch, const Vec3& half) {
    const float wall = std::min({usable_length(arch.thickness), half.x * 0.99F, half.y * 1.98F});
    const float radius = half.x - wall;
    const float rise = std::min(radius, (2 * half.y) - wall);
    const int segments = std::clamp(arch.segments, 2, 128);

    // The underside, from left to right.
    std::vector<Vec2> profile{{-half.x, -half.y}, {-radius, -half.y}};
    for (int index = 0; index <= segments; ++index) {
        const float angle =
            std::numbers::pi_v<float> * static_cast<float>(index) / static_cast<float>(segments);
        profile.emplace_back(-radius * std::cos(angle), half.y - wall - (rise * (1 - std::sin(angle))));
    }
    profile.insert(profile.end(), {{radius, -half.y}, {half.x, -half.y}});
    for (std::size_t index = 1; index < profile.size(); ++index) {
        const Vec2& from = profile[index - 1];
        const Vec2& to = profile[index];
        faces.add({{from, -half.z}, {to, -half.z}, {to, half.z}, {from, half.z}});
        faces.add({{from.x, half.y, half.z},
                   {to.x, half.y, half.z},
                   {to.x, half.y, -half.z},
                   {from.x, half.y, -half.z}});
        faces.add_mirrored(2, {from, half.z}, {to, half.z}, {to.x, half.y, half.z}, {from.x, half.y, half.z});
    }
    faces.add_mirrored(0, half * Vec3{1, -1, 1}, half * Vec3{1, -1, -1}, half * Vec3{1, 1, -1}, half);
}

void add_cylinder(FaceList& faces, const Cylinder& cylinder, const Vec3& half) {
    std::vector<Vec3> outline;
    const int sides = std::clamp(cylinder.sides, 3, 128);
    for (int index = 0; index < sides; ++index) {
        const float angle =
            2 * std::numbers::pi_v<float> * static_cast<float>(index) / static_cast<float>(sides);
        outline.push_back(half * Vec3{std::cos(angle), 0, std::sin(angle)});
    }
    faces.add_prism(outline, -half.y, half.y);
}

ShapeMesh mesh_of_extrusion(const Extrusion& extrusion) {
    const std::vector<Vec3>& outline = extrusion.outline;
    if (outline.size() < 3 || outline.size() > Extrusion::most_corners ||
        !std::ranges::all_of(outline, is_finite)) {
        return {.problem = concat("The outline needs from 3 to ", Extrusion::most_corners, " corners.")};
    }
    FaceList faces{Vec3{0}};
    const bool is_simple = faces.add_prism(outline, 0, usable_length(extrusion.height));
    return {faces.finish(), is_simple ? "" : "The outline crosses itself, so the top has holes."};
}

}  // namespace

ShapeMesh mesh_of(const Shape& shape) {
    const auto* sized = dynamic_cast<const SizedShape*>(&shape);
    if (sized == nullptr) {
        return mesh_of_extrusion(dynamic_cast<const Extrusion&>(shape));
    }
    const Vec3 half =
        Vec3{usable_length(sized->size.x), usable_length(sized->size.y), usable_length(sized->size.z)} / 2.0F;
    FaceList faces{-half};
    std::string problem;
    if (const auto* block = dynamic_cast<const Block*>(sized)) {
        add_block_faces(faces, *block, half);
        if (block->openings.size() > Block::most_openings) {
            problem = concat("A block can have at most ", Block::most_openings,
                             " openings. The others are not cut.");
        }
    } else if (const auto* arch = dynamic_cast<const Arch*>(sized)) {
        add_arch(faces, *arch, half);
    } else if (const auto* cylinder = dynamic_cast<const Cylinder*>(sized)) {
        add_cylinder(faces, *cylinder, half);
    } else {
        const auto* stairs = dynamic_cast<const Stairs*>(sized);
        stairs != nullptr ? add_stairs(faces, *stairs, half)
                          : add_slice(faces, half, {half.z, -half.y}, {-half.z, half.y});
        add_riser(faces, half, -half.z, half.y, -half.y);
    }
    return {faces.finish(), problem};
}

}  // namespace tenon::level_tools
