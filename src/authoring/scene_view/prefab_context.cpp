#include "authoring/scene_view/prefab_context.hpp"

#include "authoring/hierarchy/ancestry.hpp"
#include "world/drawn_mesh.hpp"

#include <algorithm>

namespace tenon {
namespace {

/// They are submitted in each frame, so their number is limited.
constexpr std::size_t most_context_meshes = 5000;

/// Returns the matrix from the space of the stage below `level` to that of `level`.
std::optional<Mat4> into_level(const StageStack& stages, std::size_t level) {
    const Entity instance = stages.instance_of(level);
    if (!instance) {
        return std::nullopt;
    }
    const Entity root = stages.all().at(level)->scenes().front()->live().find(root_id);
    return invert(instance.read_transform().world_matrix()).transform([&](const Mat4& inverse) {
        return root.read_transform().world_matrix() * inverse;
    });
}

}  // namespace

std::optional<Mat4> into_prefab_view(const Workspace& workspace) {
    return workspace.in_prefab_view() ? into_level(workspace.stages(), workspace.stages().all().size() - 1)
                                      : std::nullopt;
}

PrefabContext::PrefabContext(Workspace& workspace) : workspace_(&workspace) {
    for (Signal<>* signal :
         {&workspace.world_replaced, &workspace.assets_changed, &workspace.code().types_changed}) {
        connections_.push_back(signal->connect([this] { meshes_.reset(); }));
    }
}

std::vector<LooseMesh> PrefabContext::meshes() {
    const std::optional<Mat4> inwards = into_prefab_view(*workspace_);
    if (!inwards) {
        return {};
    }
    if (!meshes_) {
        collect();
    }
    std::vector<LooseMesh> placed = *meshes_;
    for (LooseMesh& mesh : placed) {
        mesh.matrix = *inwards * mesh.matrix;
    }
    return placed;
}

void PrefabContext::collect() {
    static const auto grey =
        std::make_shared<const Material>(Material{.base_color = {0.07F, 0.075F, 0.085F, 1}, .roughness = 1});
    const StageStack& stages = workspace_->stages();
    const std::size_t top = stages.all().size() - 1;
    std::vector<LooseMesh>& meshes = meshes_.emplace();
    Mat4 inwards{1};
    for (std::size_t level = top; into_level(stages, level); --level) {
        inwards = level < top ? inwards * *into_level(stages, level) : inwards;
        const std::unordered_set edited{stages.instance_of(level)};
        stages.all()[level - 1]->world().each<const MeshRenderer>(
            [&](Entity entity, const MeshRenderer& renderer) {
                std::shared_ptr<const Model> model = model_of(renderer, workspace_->models());
                if (model && !is_at_or_below(entity, edited)) {
                    meshes.push_back({.matrix = inwards * entity.read_transform().world_matrix(),
                                      .model = std::move(model),
                                      .material = grey,
                                      .casts_shadow = false});
                }
            });
    }
    if (meshes.size() > most_context_meshes) {
        const Vec3 middle = stages.instance_of(top).read_transform().world_position();
        std::ranges::nth_element(
            meshes, meshes.begin() + most_context_meshes, {}, [&](const LooseMesh& mesh) {
                const Bounds bounds = mesh.model->bounds.transformed(mesh.matrix);
                const float distance = glm::distance(glm::clamp(middle, bounds.min, bounds.max), middle);
                return std::isfinite(distance) ? distance : HUGE_VALF;
            });
        meshes.resize(most_context_meshes);
    }
}

}  // namespace tenon
