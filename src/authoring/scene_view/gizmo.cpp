#include "authoring/scene_view/gizmo.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace tenon {
namespace {

using enum Handle::Kind;

// These are fractions of an arm's length.
constexpr float arm_start = 0.14F;
constexpr float cone_length = 0.22F;
constexpr float cone_radius = 0.07F;
constexpr float plane_start = 0.22F;
constexpr float plane_end = 0.46F;
constexpr float screen_ring_radius = 1.16F;

constexpr float grab_distance = 7;  // In pixels.

/// Builds the shapes of one gizmo in one view. Points are relative to the gizmo's origin, in arm lengths.
class Layout {
public:
    Layout(const Gizmo& gizmo, const View& view)
        : gizmo_(gizmo), view_(view), arm_(gizmo_size * metres_per_pixel(view, gizmo.origin)),
          to_camera_(towards_camera(view, gizmo.origin)) {}

    void add_move_handles() {
        for (const int index : farthest_first()) {
            add_plane(index);
        }
        const glm::mat3 camera = camera_axes(view_);
        add_patch({free}, circle(Vec3{0}, camera[0] * 0.09F, camera[1] * 0.09F, 24), Vec3{0});
        for (const int index : farthest_first()) {
            if (HandleShape* shape = add_arm(index, 1 - cone_length)) {
                add_cone(*shape, index);
            }
        }
    }

    void add_rotate_handles() {
        const glm::mat3 camera = camera_axes(view_);
        add_patch({free}, circle(Vec3{0}, camera[0], camera[1]), (camera[0] + camera[1]) * 0.3F);
        for (const Handle handle : {Handle{screen}, Handle{axis, 0}, Handle{axis, 1}, Handle{axis, 2}}) {
            HandleShape& shape = shapes_.emplace_back(handle);
            for (const auto& [from, to] : ring_of(gizmo_, view_, handle)) {
                if (const auto line = project(view_, from, to)) {
                    shape.lines.push_back(*line);
                }
            }
            // Avoid the middle of the ring, where the rings cross.
            shape.grip = shape.lines.empty() ? Vec2{0} : shape.lines[shape.lines.size() * 5 / 8].first;
        }
    }

    void add_scale_handles(const Vec3& stretch) {
        for (const int index : farthest_first()) {
            const float length = std::clamp(stretch[index], -50.0F, 50.0F);
            if (HandleShape* shape = add_arm(index, length)) {
                add_cube(*shape, gizmo_.axes[index] * length, 0.055F);
            }
        }
        add_cube(shapes_.emplace_back(Handle{free}), Vec3{0}, 0.075F);
    }

    [[nodiscard]] std::vector<HandleShape> take() { return std::move(shapes_); }

private:
    [[nodiscard]] Vec2 pixel(const Vec3& arms) const {
        return view_.to_screen(gizmo_.origin + arms * arm_).value_or(Vec2{0});
    }

    [[nodiscard]] std::vector<Vec2> pixels(const std::vector<Vec3>& points) const {
        return {std::from_range, std::views::transform(points, [&](const Vec3& at) { return pixel(at); })};
    }

    [[nodiscard]] float facing(int index) const { return glm::dot(gizmo_.axes[index], to_camera_); }

    [[nodiscard]] std::array<int, 3> farthest_first() const {
        std::array order{0, 1, 2};
        std::ranges::sort(order, {}, [this](int index) { return facing(index); });
        return order;
    }

    /// The last point of `outline` must equal the first.
    void add_patch(Handle handle, const std::vector<Vec3>& outline, const Vec3& grip) {
        HandleShape shape{
            .handle = handle, .faces = {{pixels(outline)}}, .solid = false, .grip = pixel(grip)};
        const std::vector<Vec2>& corners = shape.faces.front().corners;
        for (std::size_t index = 1; index < corners.size(); ++index) {
            shape.lines.emplace_back(corners[index - 1], corners[index]);
        }
        shapes_.push_back(std::move(shape));
    }

    /// The handle is placed in the quadrant nearest to the camera.
    void add_plane(int normal) {
        if (std::abs(facing(normal)) < 0.15F) {
            return;
        }
        const auto side = [&](int index) {
            return gizmo_.axes[index] * (facing(index) < -0.01F ? -1.0F : 1.0F);
        };
        const Vec3 u = side((normal + 1) % 3);
        const Vec3 v = side((normal + 2) % 3);
        const Vec3 inner = (u + v) * plane_start;
        const Vec3 outer = (u + v) * plane_end;
        add_patch({plane, normal},
                  {inner, u * plane_end + v * plane_start, outer, u * plane_start + v * plane_end, inner},
                  (inner + outer) / 2.0F);
    }

    HandleShape* add_arm(int index, float length) {
        if (std::abs(facing(index)) > 0.99F) {
            return nullptr;
        }
        const Vec3 way = gizmo_.axes[index];
        HandleShape& shape = shapes_.emplace_back(Handle{axis, index});
        shape.lines.emplace_back(pixel(way * arm_start), pixel(way * length));
        return &shape;
    }

    void add_face(HandleShape& shape, const std::vector<Vec3>& corners, const Vec3& normal) const {
        if (const float lit = glm::dot(normal, to_camera_); lit > 0) {
            shape.faces.push_back({.corners = pixels(corners), .brightness = 0.65F + 0.35F * lit});
        }
    }

    void add_cone(HandleShape& shape, int index) const {
        const Vec3 tip = gizmo_.axes[index];
        const Vec3 base = tip * (1 - cone_length);
        const std::vector<Vec3> rim = circle(base, gizmo_.axes[(index + 1) % 3] * cone_radius,
                                             gizmo_.axes[(index + 2) % 3] * cone_radius, 20);
        for (std::size_t step = 1; step < rim.size(); ++step) {
            const Vec3 outwards = glm::normalize(rim[step - 1] + rim[step] - 2.0F * base);
            add_face(shape, {rim[step - 1], rim[step], tip},
                     glm::normalize(outwards * cone_length + tip * cone_radius));
        }
        add_face(shape, rim, -tip);
        shape.grip = pixel((base + tip) / 2.0F);
    }

    void add_cube(HandleShape& shape, const Vec3& centre, float half) const {
        for (int index = 0; index < 3; ++index) {
            const Vec3 normal = gizmo_.axes[index] * (facing(index) < 0 ? -1.0F : 1.0F);
            const Vec3 middle = centre + normal * half;
            const Vec3 u = gizmo_.axes[(index + 1) % 3] * half;
            const Vec3 v = gizmo_.axes[(index + 2) % 3] * half;
            add_face(shape, {middle - u - v, middle + u - v, middle + u + v, middle - u + v}, normal);
        }
        shape.grip = pixel(centre);
    }

    Gizmo gizmo_;
    View view_;
    float arm_;  // In metres.
    Vec3 to_camera_;
    std::vector<HandleShape> shapes_;
};

float distance_to(const std::pair<Vec2, Vec2>& line, const Vec2& pixel) {
    const Vec2 way = line.second - line.first;
    const float share = glm::dot(pixel - line.first, way) / std::max(glm::dot(way, way), 1e-6F);
    return glm::distance(pixel, line.first + way * std::clamp(share, 0.0F, 1.0F));
}

bool covers(const HandleShape::Face& face, const Vec2& pixel) {
    bool inside = false;
    Vec2 last = face.corners.back();
    for (const Vec2& corner : face.corners) {
        if ((corner.y > pixel.y) != (last.y > pixel.y) &&
            pixel.x < glm::mix(corner.x, last.x, (pixel.y - corner.y) / (last.y - corner.y))) {
            inside = !inside;
        }
        last = corner;
    }
    return inside;
}

/// Returns the distance in pixels. The inside of a patch counts as a small distance, so that a line that
/// crosses it can still be grabbed.
float distance_to(const HandleShape& shape, const Vec2& pixel, Tool tool) {
    const bool inside =
        std::ranges::any_of(shape.faces, [&](const auto& face) { return covers(face, pixel); });
    float nearest = std::numeric_limits<float>::infinity();
    if (tool == Tool::rotate && shape.handle.kind == free) {
        return inside ? grab_distance : nearest;
    }
    if (inside) {
        nearest = shape.solid || shape.handle.kind == free ? 0 : 2;
    }
    if (shape.solid) {
        nearest = std::min(nearest, std::max(glm::distance(pixel, shape.grip) - 5, 0.0F));
    }
    for (const auto& line : shape.lines) {
        nearest = std::min(nearest, distance_to(line, pixel) + (shape.solid ? 0.0F : 3.0F));
    }
    return nearest;
}

}  // namespace

std::vector<HandleShape> handle_shapes(const Gizmo& gizmo, const View& view, const Vec3& stretch) {
    if (!project(view, gizmo.origin)) {
        return {};
    }
    Layout layout{gizmo, view};
    if (gizmo.tool == Tool::move) {
        layout.add_move_handles();
    } else if (gizmo.tool == Tool::rotate) {
        layout.add_rotate_handles();
    } else if (gizmo.tool == Tool::scale) {
        layout.add_scale_handles(stretch);
    }
    return layout.take();
}

std::optional<Handle> handle_at(const Gizmo& gizmo, const View& view, const Vec2& pixel) {
    std::optional<Handle> found;
    float nearest = grab_distance;
    for (const HandleShape& shape : handle_shapes(gizmo, view)) {
        if (const float distance = distance_to(shape, pixel, gizmo.tool); distance <= nearest) {
            nearest = distance;
            found = shape.handle;
        }
    }
    return found;
}

std::vector<std::pair<Vec3, Vec3>> ring_of(const Gizmo& gizmo, const View& view, Handle handle) {
    const bool on_screen = handle.kind == screen;
    const float radius =
        gizmo_size * metres_per_pixel(view, gizmo.origin) * (on_screen ? screen_ring_radius : 1);
    const glm::mat3 axes = on_screen ? camera_axes(view) : gizmo.axes;
    const int normal = on_screen ? 2 : handle.axis;
    const Vec3 to_camera = towards_camera(view, gizmo.origin);

    // Seen from the side, a ring shows its nearer half. Seen face-on, it is shown whole.
    const float facing = std::abs(glm::dot(axes[normal], to_camera));
    const bool whole = on_screen || facing > 0.98F;
    const Vec3 across = whole ? axes[(normal + 1) % 3] : glm::normalize(glm::cross(axes[normal], to_camera));
    const Vec3 front = glm::cross(across, axes[normal]);
    std::vector<Vec3> points = circle(gizmo.origin, across * radius, front * radius);
    points.resize(whole ? points.size() : points.size() / 2 + 1);

    std::vector<std::pair<Vec3, Vec3>> lines;
    for (std::size_t index = 1; index < points.size(); ++index) {
        lines.emplace_back(points[index - 1], points[index]);
    }
    return lines;
}

}  // namespace tenon
