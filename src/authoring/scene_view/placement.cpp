#include "authoring/scene_view/placement.hpp"

#include "authoring/scene_view/screen_space.hpp"
#include "authoring/scene_view/tidy_numbers.hpp"
#include "authoring/workspace.hpp"
#include "base/ray_plane.hpp"
#include "document/codec.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace tenon {
namespace {

constexpr Vec3 up{0, 1, 0};

/// The ground plane counts only within `ground_limit` of the pivot, because points near the horizon are too
/// far to see.
Surface first_surface(Workspace& workspace, const EditorCamera& camera, const Ray& ray, float ground_limit,
                      const EntityFilter& ignored) {
    if (const std::optional<PickHit> hit = pick(workspace.world(), workspace.models(), ray, ignored)) {
        return {.point = hit->point, .normal = hit->normal, .entity = hit->entity, .part = hit->part};
    }
    if (const std::optional<Vec3> ground = intersect_plane(ray, Vec3{0}, up);
        ground && glm::distance(*ground, camera.pivot()) < ground_limit) {
        return {.point = {ground->x, 0, ground->z}};
    }
    return {.point = intersect_plane(ray, camera.pivot(), camera.forward()).value_or(camera.pivot()),
            .normal = Vec3{0}};
}

LooseMesh decode_renderer(const Value& values, const Mat4& matrix, ModelCache& models) {
    LooseMesh loose{.mesh = decode_mesh(values["mesh"]).value_or(MeshRef{.primitive = Primitive::cube}),
                    .color = decode_color(values["color"]).value_or(Color{}),
                    .texture = decode_asset(values["texture"]).value_or(AssetRef{}),
                    .matrix = matrix};
    decode_floats(values["tiling"], {&loose.tiling.x, 2});
    loose.model = values["node"] ? models.model(loose.mesh, values["node"].text()) : nullptr;
    return loose;
}

std::vector<LooseMesh> meshes_of(Workspace& workspace, const Value& fields) {
    constexpr Id id{1};
    const auto document = std::make_shared<Document>(root_id);
    document->put(id, {.key = Value::string(spell_id(id)), .fields = fields});
    const Result<ResolvedScene> scene =
        ResolvedScene::resolve(document, workspace.assets(), &workspace.schema());
    std::vector<LooseMesh> meshes;
    if (!scene) {
        return meshes;  // The error is reported when the entity is created.
    }
    std::optional<int> inactive_depth;
    scene->walk(std::nullopt, [&](const ResolvedEntity& entity, int depth) {
        if (!inactive_depth || depth <= *inactive_depth) {
            inactive_depth = entity.active() ? std::nullopt : std::optional{depth};
        }
        if (const Value& values = entity.values_of("MeshRenderer"); values && !inactive_depth) {
            meshes.push_back(decode_renderer(values, scene->world_matrix(entity.id), workspace.models()));
        }
    });
    return meshes;
}

Value with_position(const Value& fields, const Vec3& position) {
    return with_member(fields, "position", encode(position), Shape::entity);
}

}  // namespace

Surface surface_at(Workspace& workspace, const EditorCamera& camera, PixelSize size, const Vec2& pixel,
                   const EntityFilter& ignored) {
    const float ground_limit = std::max(100.0F, 20 * camera.distance());
    return first_surface(workspace, camera, camera.view(size).ray_through(pixel), ground_limit, ignored);
}

Surface surface_ahead(Workspace& workspace, const EditorCamera& camera, const EntityFilter& ignored) {
    const float limit = 2 * camera.distance();
    const Ray ray = camera.view({.width = 2, .height = 2}).ray_through({1, 1});
    const Surface surface = first_surface(workspace, camera, ray, limit, ignored);
    const bool too_far = glm::dot(surface.point - camera.pivot(), ray.direction) > limit;
    return too_far ? Surface{.point = camera.pivot(), .normal = Vec3{0}} : surface;
}

std::optional<float> reach(std::span<const LooseMesh> meshes, ModelCache& models, const Vec3& origin,
                           const Vec3& direction) {
    float farthest = -std::numeric_limits<float>::infinity();
    for (const LooseMesh& loose : meshes) {
        const std::shared_ptr<const Model> model = loose.model ? loose.model : models.model(loose.mesh);
        for (const ModelPart& part : model ? std::span{model->parts} : std::span<const ModelPart>{}) {
            const Mat4 matrix = loose.matrix * part.transform;
            const Vec3 local_direction = direction * glm::mat3{matrix};
            const float start = glm::dot(Vec3{matrix[3]} - origin, direction);
            for (const Vertex& vertex : part.mesh->vertices) {
                farthest = std::max(farthest, start + glm::dot(vertex.position, local_direction));
            }
        }
    }
    return std::isfinite(farthest) ? std::optional{farthest} : std::nullopt;
}

std::vector<LooseMesh> meshes_of_asset(Workspace& workspace, const AssetRef& asset) {
    const AssetEntry* entry = workspace.assets().index().find(asset).value_or(nullptr);
    if (entry == nullptr || entry->category != AssetCategory::prefab) {
        const bool is_model = entry != nullptr && entry->category == AssetCategory::model;
        return std::vector<LooseMesh>(is_model ? 1 : 0, {.mesh = {.model = asset}});
    }
    return meshes_of(
        workspace,
        make_object({{"position", encode(Vec3{0})}, {"rotation", encode(Vec3{0})}, {"prefab", encode(asset)}},
                    Shape::entity));
}

EntityPreview::EntityPreview(Workspace& workspace, Value fields)
    : models_(&workspace.models()), fields_(std::move(fields)),
      meshes_(meshes_of(workspace, with_position(fields_, Vec3{0}))) {}

void EntityPreview::rest_on(const Surface& surface, float grid_step) {
    constexpr float hover_height = 2;
    constexpr float flicker_gap = 0.01F;
    const bool hovers = fields_["components"]["Light"] || fields_["components"]["Camera"];
    const std::optional<float> below = reach(meshes_, *models_, Vec3{0}, -surface.normal);
    const std::optional<float> above = reach(meshes_, *models_, Vec3{0}, surface.normal);
    const bool would_flicker = surface.entity && below && above && *below + *above < flicker_gap / 10;
    const float lift = below.value_or(hovers ? hover_height : 0) + (would_flicker ? flicker_gap : 0);

    position_ = rounded_along(surface.point + surface.normal * lift, surface.normal,
                              grid_step > 0 ? grid_step : 0.01F);
}

float EntityPreview::extent(const Vec3& direction) const {
    return reach(meshes_, *models_, Vec3{0}, direction).value_or(0);
}

Value EntityPreview::fields() const {
    return with_position(fields_, position_);
}

std::vector<LooseMesh> EntityPreview::meshes() const {
    std::vector<LooseMesh> moved = meshes_;
    for (LooseMesh& loose : moved) {
        loose.matrix = glm::translate(Mat4{1}, position_) * loose.matrix;
    }
    return moved;
}

}  // namespace tenon
