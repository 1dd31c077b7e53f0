#include "render/view/cameras.hpp"

#include "render/view/picking.hpp"
#include "world/live_world.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// A camera's viewport, cut to the screen.
struct ScreenArea {
    Vec2 low{0};
    Vec2 high{0};

    explicit ScreenArea(const Camera& camera) {
        const auto cut = [](const Vec2& point) {
            return Vec2{std::fmin(std::fmax(point.x, 0.0F), 1.0F), std::fmin(std::fmax(point.y, 0.0F), 1.0F)};
        };
        const Vec4& viewport = camera.viewport;
        low = cut({viewport.x, viewport.y});
        high = glm::max(low, cut({viewport.x + viewport.z, viewport.y + viewport.w}));
    }

    /// It is rounded, so that thirds of the screen are equal.
    [[nodiscard]] long area() const { return std::lround((high.x - low.x) * (high.y - low.y) * 1e5F); }

    [[nodiscard]] bool covers(const ScreenArea& other) const {
        return glm::min(low, other.low) == low && glm::max(high, other.high) == high;
    }
};

glm::ivec2 pixel_on(PixelSize screen, const Vec2& fraction) {
    return glm::round(fraction * Vec2(screen.width, screen.height));
}

std::vector<const Camera*> cameras_with_output(const World& world, CameraOutput output) {
    std::vector<const Camera*> cameras;
    world.each<const Camera>([&](Entity /*entity*/, const Camera& camera) {
        if (camera.output == output) {
            cameras.push_back(&camera);
        }
    });
    return cameras;
}

/// Returns the cameras that no other one hides completely, topmost first.
std::vector<const Camera*> screen_cameras(const World& world) {
    std::vector<const Camera*> cameras = cameras_with_output(world, CameraOutput::screen);
    std::ranges::stable_sort(cameras, {}, [](const Camera* camera) {
        return std::pair{-std::int64_t{camera->priority}, ScreenArea{*camera}.area()};
    });
    std::vector<const Camera*> seen;
    for (const Camera* camera : cameras) {
        const ScreenArea own{*camera};
        const auto hides_it = [&own](const Camera* above) { return ScreenArea{*above}.covers(own); };
        if (own.area() > 0 && std::ranges::none_of(seen, hides_it)) {
            seen.push_back(camera);
        }
    }
    return seen;
}

const Camera* base_of(const Camera& overlay) {
    for (Entity above = overlay.entity().parent(); above; above = above.parent()) {
        if (const auto* camera = above.read<Camera>();
            camera != nullptr && camera->output != CameraOutput::overlay) {
            return camera;
        }
    }
    return Camera::read_current(overlay.world());
}

View plain_view_of(const Camera& camera, PixelSize size) {
    const bool is_flat = camera.projection == CameraProjection::orthographic;
    const Lens lens{.field_of_view = camera.field_of_view,
                    .near_plane = camera.near_plane,
                    .far_plane = camera.far_plane,
                    .orthographic_height =
                        is_flat ? std::optional{camera.orthographic_height} : std::nullopt};
    return view_through(camera.transform().world_position(), camera.transform().world_rotation(), lens, size);
}

/// Returns a view whose pixels are those of the screen, or of the camera's texture.
View view_on_screen(const Camera& camera, PixelSize screen) {
    View view = plain_view_of(camera, picture_size_of(camera, screen));
    const Camera* base = camera.output == CameraOutput::overlay ? base_of(camera) : &camera;
    if (base == nullptr || base->output == CameraOutput::texture || view.size == screen) {
        return view;
    }
    const Vec2 whole(screen.width, screen.height);
    const Vec2 scale = Vec2(view.size.width, view.size.height) / whole;
    const Vec2 shift = ((2.0F * Vec2{pixel_on(screen, ScreenArea{*base}.low)} / whole) + scale) - 1.0F;
    view.projection =
        glm::scale(glm::translate(Mat4{1}, Vec3{shift.x, -shift.y, 0}), Vec3{scale, 1}) * view.projection;
    view.size = screen;
    return view;
}

}  // namespace

PixelSize picture_size_of(const Camera& camera, PixelSize screen) {
    if (camera.output == CameraOutput::overlay) {
        const Camera* base = base_of(camera);
        return base != nullptr ? picture_size_of(*base, screen) : screen;
    }
    constexpr int largest_texture = 8192;
    const ScreenArea area{camera};
    const glm::ivec2 size = camera.output == CameraOutput::texture
                                ? glm::min(camera.render_texture_size, largest_texture)
                                : pixel_on(screen, area.high) - pixel_on(screen, area.low);
    return {.width = std::max(size.x, 1), .height = std::max(size.y, 1)};
}

CameraView view_of(const Camera& camera, PixelSize size) {
    CameraView result{.view = plain_view_of(camera, size),
                      .layers = static_cast<RenderLayerMask>(~camera.hidden_layers.bits()),
                      .post_effects = camera.post_effects};
    if (camera.output == CameraOutput::overlay) {
        result.layers = mask_of(camera.overlay_layer);
        return result;
    }
    std::vector<const Camera*> overlays = cameras_with_output(camera.world(), CameraOutput::overlay);
    std::ranges::stable_sort(overlays, {}, &Camera::priority);
    for (const Camera* overlay : overlays) {
        result.layers &= static_cast<RenderLayerMask>(~mask_of(overlay->overlay_layer));
        if (base_of(*overlay) == &camera) {
            result.overlays.push_back(
                {.view = plain_view_of(*overlay, size), .layer = overlay->overlay_layer});
        }
    }
    return result;
}

ViewList game_views(const LiveWorld& world, ModelCache& models, PixelSize size) {
    std::vector<CameraView> views;
    for (const Camera* camera : std::views::reverse(screen_cameras(world))) {
        views.push_back(view_of(*camera, picture_size_of(*camera, size)));
        views.back().corner = pixel_on(size, ScreenArea{*camera}.low);
    }
    return views.empty() ? framing_view(world_bounds(world, models), size) : ViewList{size, std::move(views)};
}

View game_view(const LiveWorld& world, ModelCache& models, PixelSize size) {
    const Camera* camera = Camera::read_current(world);
    return camera != nullptr ? view_on_screen(*camera, size)
                             : framing_view(world_bounds(world, models), size);
}

RenderLayerMask scenery_layers(const World& world) {
    const Camera* camera = Camera::read_current(world);
    return camera != nullptr ? view_of(*camera, {}).layers : all_render_layers;
}

std::vector<const Camera*> texture_cameras(const World& world) {
    std::vector<const Camera*> cameras = cameras_with_output(world, CameraOutput::texture);
    std::ranges::stable_sort(cameras, {}, &Camera::priority);
    return cameras;
}

PixelSize screen_of(const World& world) {
    const glm::ivec2 size{world.input().screen_size()};
    return {.width = size.x, .height = size.y};
}

const Camera* Camera::read_current(const World& world) {
    const std::vector<const Camera*> seen = screen_cameras(world);
    const auto area_of = [](const Camera* camera) { return ScreenArea{*camera}.area(); };
    return seen.empty() ? nullptr : *std::ranges::max_element(seen, {}, area_of);
}

Camera* Camera::current(const World& world) {
    const Camera* camera = read_current(world);
    return camera != nullptr ? camera->entity().get<Camera>() : nullptr;
}

Ray Camera::ray_through(const Vec2& pixel) const {
    return view_on_screen(*this, screen_of(world())).ray_through(pixel);
}

std::optional<Vec2> Camera::to_screen(const Vec3& point) const {
    return view_on_screen(*this, screen_of(world())).to_screen(point);
}

}  // namespace tenon
