#include "render/view/overlay.hpp"

namespace tenon {
namespace {

/// Clips a line in clip space to the view's sides and near plane. Returns false if nothing is left.
bool cut_to_view(Vec4& from, Vec4& to) {
    for (const Vec4& plane :
         {Vec4{0, 0, 1, 1}, Vec4{1, 0, 0, 1}, Vec4{-1, 0, 0, 1}, Vec4{0, 1, 0, 1}, Vec4{0, -1, 0, 1}}) {
        const float first = glm::dot(plane, from);
        const float second = glm::dot(plane, to);
        if (first < 0 && second < 0) {
            return false;
        }
        if (first < 0 || second < 0) {
            (first < 0 ? from : to) = glm::mix(from, to, first / (first - second));
        }
    }
    return true;
}

}  // namespace

void append_lines(std::span<const DebugDraw::Line> lines, const View& view, std::vector<OverlayQuad>& quads) {
    const Mat4 to_clip = view.world_to_clip();
    const Vec2 size(view.size.width, view.size.height);
    const auto pixel = [&](const Vec4& clip) {
        return (Vec2{clip.x, -clip.y} / clip.w + 1.0F) / 2.0F * size;
    };
    for (const DebugDraw::Line& line : lines) {
        Vec4 from = to_clip * Vec4{line.from, 1};
        Vec4 to = to_clip * Vec4{line.to, 1};
        const Vec2 along = cut_to_view(from, to) ? pixel(to) - pixel(from) : Vec2{0};
        if (const float length = glm::length(along); length > 0) {
            quads.push_back({.center = pixel(from) + along / 2.0F,
                             .size = {length, std::max(2.0F, size.y / 360)},
                             .color = line.color,
                             .across = along / length});
        }
    }
}

}  // namespace tenon
