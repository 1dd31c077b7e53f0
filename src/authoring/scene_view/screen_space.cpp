#include "authoring/scene_view/screen_space.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace tenon {
namespace {

/// Returns a value that is positive beyond the near plane, and linear in `point`.
float clearance(const View& view, const Vec3& point) {
    const Vec4 clip = view.projection * (view.world_to_camera * Vec4{point, 1});
    return clip.z + clip.w;
}

std::optional<Vec2> finite(const std::optional<Vec2>& pixel) {
    return pixel && std::isfinite(pixel->x) && std::isfinite(pixel->y) ? pixel : std::nullopt;
}

}  // namespace

bool ScreenBox::contains(const Vec2& pixel) const {
    return glm::clamp(pixel, glm::min(from, to), glm::max(from, to)) == pixel;
}

Mat4 world_to_clip_within(const View& view, const ScreenBox& box) {
    const Vec2 size(view.size.width, view.size.height);
    const Vec2 centre = ((box.from + box.to) / size - 1.0F) * Vec2{1, -1};
    const Vec2 zoom = size / glm::max(glm::abs(box.to - box.from), 1.0F);
    return glm::translate(glm::scale(Mat4{1}, Vec3{zoom, 1}), Vec3{-centre, 0}) * view.world_to_clip();
}

float metres_per_pixel(const View& view, const Vec3& point) {
    const float depth = (view.projection * (view.world_to_camera * Vec4{point, 1})).w;
    return 2 * std::abs(depth) / (view.projection[1][1] * static_cast<float>(std::max(view.size.height, 1)));
}

glm::mat3 camera_axes(const View& view) {
    return glm::transpose(glm::mat3{view.world_to_camera});
}

Vec3 towards_camera(const View& view, const Vec3& point) {
    const Vec3 way = view.position() - point;
    return view.is_orthographic() || way == Vec3{0} ? camera_axes(view)[2] : glm::normalize(way);
}

std::optional<Vec2> project(const View& view, const Vec3& point) {
    return clearance(view, point) > 0 ? finite(view.to_screen(point)) : std::nullopt;
}

std::optional<std::pair<Vec2, Vec2>> project(const View& view, Vec3 from, Vec3 to) {
    const float at_from = clearance(view, from);
    const float at_to = clearance(view, to);
    if (at_from <= 0 && at_to <= 0) {
        return std::nullopt;
    }
    if (at_from < 0 || at_to < 0) {
        (at_from < 0 ? from : to) = glm::mix(from, to, at_from / (at_from - at_to));
    }
    const std::optional<Vec2> first = finite(view.to_screen(from));
    const std::optional<Vec2> last = finite(view.to_screen(to));
    return first && last ? std::optional{std::pair{*first, *last}} : std::nullopt;
}

std::vector<Vec3> circle(const Vec3& centre, const Vec3& u, const Vec3& v, int count) {
    std::vector<Vec3> points;
    for (int index = 0; index <= count; ++index) {
        const float angle = glm::two_pi<float>() * static_cast<float>(index) / static_cast<float>(count);
        points.push_back(centre + u * std::cos(angle) + v * std::sin(angle));
    }
    return points;
}

}  // namespace tenon
