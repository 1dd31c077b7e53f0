#include "authoring/scene_view/markers.hpp"

#include "assets/models/model_cache.hpp"
#include "authoring/hierarchy/ancestry.hpp"
#include "authoring/plugins/representation.hpp"
#include "authoring/scene_view/screen_space.hpp"
#include "world/drawn_mesh.hpp"
#include "world/live_world.hpp"

#include <tenon/components/camera.hpp>
#include <tenon/components/light.hpp>
#include <tenon/components/mesh_renderer.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Collects lines that are given in an entity's local space, ignoring its scale.
class Sketch {
public:
    explicit Sketch(const Transform& transform)
        : position_(transform.world_position()), rotation_(transform.world_rotation()) {}

    void line(const Vec3& from, const Vec3& to) {
        lines_.emplace_back(position_ + rotation_ * from, position_ + rotation_ * to);
    }

    void path(const std::vector<Vec3>& points) {
        for (std::size_t index = 1; index < points.size(); ++index) {
            line(points[index - 1], points[index]);
        }
    }

    [[nodiscard]] std::vector<std::pair<Vec3, Vec3>> take() { return std::move(lines_); }

private:
    Vec3 position_;
    Quat rotation_;
    std::vector<std::pair<Vec3, Vec3>> lines_;
};

void sketch_light(Sketch& sketch, const Light& light, float pixel) {
    const glm::mat3 axes{1};
    if (light.type == LightType::directional) {
        const float radius = 22 * pixel;
        sketch.path(circle(Vec3{0}, axes[0] * radius, axes[1] * radius));
        for (const Vec3& start :
             circle(Vec3{0}, axes[0] * radius, axes[1] * radius, 8) | std::views::drop(1)) {
            sketch.line(start, start - axes[2] * 130.0F * pixel);
        }
    } else if (light.type == LightType::spot) {
        const float half = glm::radians(std::clamp(light.cone_angle, 0.0F, 180.0F)) / 2;
        const Vec3 centre = -axes[2] * light.range * std::cos(half);
        const float radius = light.range * std::sin(half);
        sketch.path(circle(centre, axes[0] * radius, axes[1] * radius));
        for (const Vec3& end : circle(centre, axes[0] * radius, axes[1] * radius, 4) | std::views::drop(1)) {
            sketch.line(Vec3{0}, end);
        }
    }
}

void sketch_camera(Sketch& sketch, const Camera& camera, float aspect) {
    const float slope = std::tan(glm::radians(std::clamp(camera.field_of_view, 0.0F, 179.0F)) / 2);
    const Vec2 corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const auto corner = [&](int index, float depth) {
        return Vec3{corners[index % 4] * Vec2{aspect, 1} * slope, -1} * depth;
    };
    // The far plane is usually out of sight, so a nearer frame shows the aspect ratio.
    const float frame = std::max(camera.near_plane, std::min(2.0F, camera.far_plane));
    for (int index = 0; index < 4; ++index) {
        sketch.line(corner(index, camera.near_plane), corner(index, camera.far_plane));
        for (const float depth : {camera.near_plane, frame, camera.far_plane}) {
            sketch.line(corner(index, depth), corner(index + 1, depth));
        }
    }
}

Marker::Kind kind_of(LightType type) {
    using enum Marker::Kind;
    return type == LightType::directional ? directional_light
           : type == LightType::point     ? point_light
                                          : spot_light;
}

/// A ray from the near plane that ends just before a marker, so that the surface under the marker does not
/// occlude it.
struct SightLine {
    Entity entity;
    Ray ray;
    float length = 0;

    [[nodiscard]] bool passes_within(const Vec3& centre, float radius) const {
        const float along = std::clamp(glm::dot(centre - ray.origin, ray.direction), 0.0F, length);
        const Vec3 gap = centre - ray.at(along);
        return glm::dot(gap, gap) <= radius * radius;
    }
};

bool carries(const Entity& holder, const Entity& entity) {
    return any_self_or_ancestor(entity, [&holder](const Entity& each) { return each == holder; });
}

}  // namespace

std::unordered_set<Entity> covered_among(std::span<const Marker> markers, const LiveWorld& world,
                                         ModelCache& models, const View& view, const EntityFilter& ignored) {
    std::vector<SightLine> open;
    Bounds all;
    for (const Marker& marker : markers) {
        const Vec3 position = marker.entity.transform().world_position();
        const Ray ray = view.ray_through(marker.pixel);
        const float length =
            glm::distance(ray.origin, position) - marker_radius * metres_per_pixel(view, position);
        open.push_back({.entity = marker.entity, .ray = ray, .length = std::max(length, 0.0F)});
        all.add(ray.origin);
        all.add(position);
    }
    std::unordered_set<Entity> covered;
    if (open.empty()) {
        return covered;
    }
    world.each<const MeshRenderer>([&](Entity entity, const MeshRenderer& renderer) {
        const std::shared_ptr<const Model> model = open.empty() ? nullptr : model_of(renderer, models);
        const Bounds bounds = model ? model->bounds.transformed(entity.transform().world_matrix()) : Bounds{};
        if (glm::any(glm::lessThan(bounds.max, all.min)) || glm::any(glm::greaterThan(bounds.min, all.max))) {
            return;
        }
        const float radius = glm::length(bounds.size()) / 2;
        std::erase_if(open, [&](const SightLine& line) {
            if (!line.passes_within(bounds.center(), radius) || carries(entity, line.entity) ||
                (ignored && ignored(entity))) {
                return false;
            }
            const std::optional<PickHit> hit = pick(entity, models, line.ray);
            const bool blocks = hit && hit->distance < line.length;
            if (blocks) {
                covered.insert(line.entity);
            }
            return blocks;
        });
    });
    return covered;
}

std::vector<Marker> markers_in(LiveWorld& world, const View& view, const EntityFilter& ignored) {
    const ScreenBox picture{.from = Vec2{-marker_radius},
                            .to = Vec2(view.size.width, view.size.height) + marker_radius};
    const Vec3 eye = view.position();
    std::vector<Marker> markers;
    const auto add = [&](const Entity& entity, Marker::Kind kind, const Color& color, std::string icon = {}) {
        const Vec3 position = entity.transform().world_position();
        const std::optional<Vec2> pixel = project(view, position);
        if (pixel && picture.contains(*pixel) && !(ignored && ignored(entity))) {
            markers.push_back({entity, kind, color, *pixel, glm::distance(position, eye), std::move(icon)});
        }
    };
    world.each<const Light>(
        [&](Entity entity, const Light& light) { add(entity, kind_of(light.type), light.color); });
    world.each<const Camera>(
        [&](Entity entity, const Camera& /*camera*/) { add(entity, Marker::Kind::camera, {}); });
    for (const Representation::Icon& icon : represent(world).icons) {
        add(icon.entity, Marker::Kind::icon, icon.tint, icon.name);
    }
    std::ranges::stable_sort(markers, std::greater{}, &Marker::distance);
    return markers;
}

std::vector<std::pair<Vec3, Vec3>> guide_lines(const Entity& entity, const View& view, float aspect) {
    Sketch sketch{entity.transform()};
    if (const auto* light = entity.read<Light>()) {
        sketch_light(sketch, *light, metres_per_pixel(view, entity.transform().world_position()));
    }
    if (const auto* camera = entity.read<Camera>()) {
        sketch_camera(sketch, *camera, aspect);
    }
    return sketch.take();
}

}  // namespace tenon
