#include "authoring/assets/asset_preview.hpp"

#include "animation/animation.hpp"
#include "document/json/json.hpp"
#include "render/view/picking.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/components/light.hpp>
#include <tenon/text.hpp>

#include <set>

namespace tenon {

bool AssetPreview::can_show(std::string_view asset) {
    const AssetCategory category = category_of(asset);
    return category == AssetCategory::model || category == AssetCategory::prefab ||
           category == AssetCategory::material;
}

AssetPreview::AssetPreview(Workspace& workspace, const std::string& asset)
    : models_(&workspace.models()), game_(workspace.code().reloader().registry(), workspace.assets(),
                                          *models_, log_, {.playing = false, .has_project_systems = false}) {
    LiveWorld& world = game_.world();
    if (category_of(asset) == AssetCategory::prefab) {
        std::ignore = load_scene_file(world, workspace.assets().root() / asset);
    } else {
        subject_ = world.create("Subject");
        MeshRenderer& renderer = *subject_.add<MeshRenderer>();
        const bool is_material = category_of(asset) == AssetCategory::material;
        renderer.mesh.primitive = is_material ? Primitive::sphere : Primitive::none;
        (is_material ? renderer.material.path : renderer.mesh.model.path) = asset;
    }
    const Entity sun = world.create("Sun");
    sun.add<Light>();
    sun.transform().set_euler_angles({-45, -20, 0});
}

const Bounds& AssetPreview::bounds() {
    if (!is_measured_) {
        bounds_ = world_bounds(game_.world(), *models_);
        is_measured_ = models_->loading().empty();  // The bounds are incomplete while a mesh is loading.
    }
    return bounds_;
}

View AssetPreview::view(PixelSize size, const Vec2& angles, float zoom) {
    Bounds all = bounds().empty() ? Bounds{.min = Vec3{-1}, .max = Vec3{1}} : bounds_;
    all.add(clip_bounds_);
    const bool is_ball = subject_ && subject_.read<MeshRenderer>()->mesh.primitive == Primitive::sphere;
    const Quat rotation = from_euler_angles({angles, 0});
    Lens lens{.field_of_view = 30};
    const float distance = framing_distance(all, lens, size) * (is_ball ? 0.65F : 1.0F) / zoom;
    lens.near_plane = distance / 100;
    lens.far_plane = distance * 20;
    return view_through(all.center() + (rotation * Vec3{0, 0, distance}), rotation, lens, size);
}

std::shared_ptr<const Model> AssetPreview::model() const {
    return required_service<Animation>(game_.world()).rigs().whole_model_of(subject_);
}

void AssetPreview::show_clip(std::string_view name, float seconds) {
    std::ignore = bounds();
    if (auto* animator = subject_.add<Animator>();
        animator != nullptr && animator->play(name, {.loop = false})) {
        const auto pose_at = [&](float time) {
            animator->set_time(time);
            required_service<Animation>(game_.world()).advance(0);
        };
        if (std::exchange(clip_, name) != name) {
            constexpr int samples = 32;
            clip_bounds_ = {};
            for (int sample = 0; sample <= samples && !name.empty(); ++sample) {
                pose_at(animator->duration(name).value_or(0) * static_cast<float>(sample) / samples);
                clip_bounds_.add(world_bounds(game_.world(), *models_));
            }
        }
        pose_at(seconds);
    }
}

std::vector<std::string> AssetPreview::facts() {
    const auto metres = [](float length) {
        return to_json_line(Value::number(std::round(length * 100) / 100));
    };
    std::vector<std::string> lines;
    if (const Vec3 size = bounds().size(); !bounds_.empty() && (!subject_ || model())) {
        lines.push_back(concat(metres(size.x), " × ", metres(size.y), " × ", metres(size.z), " m"));
    }
    if (const std::shared_ptr<const Model> shown = model()) {
        std::size_t triangles = 0;
        std::set<std::string> materials;
        for (const ModelPart& part : shown->parts) {
            triangles += part.mesh->indices.size() / 3;
            materials.insert(part.material_key);
        }
        lines.push_back(concat(
            counted(triangles, "triangle", "triangles"), ", ", counted(shown->nodes.size(), "node", "nodes"),
            ", ", counted(shown->clips.size(), "clip", "clips"), shown->has_skin() ? ", skinned" : ""));
        if (!shown->morphs.empty() || !shown->lights.empty() || !shown->cameras.empty()) {
            lines.push_back(concat(counted(shown->morphs.size(), "morph target", "morph targets"), ", ",
                                   counted(shown->lights.size(), "light", "lights"), ", ",
                                   counted(shown->cameras.size(), "camera", "cameras")));
        }
        lines.push_back("Materials: " +
                        join_text(std::vector<std::string>{std::from_range, materials}, ", "));
    }
    return lines;
}

}  // namespace tenon
