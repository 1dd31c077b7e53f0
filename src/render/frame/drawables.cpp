#include "render/frame/drawables.hpp"

#include "assets/models/model_cache.hpp"
#include "render/view/frustum.hpp"
#include "world/drawn_mesh.hpp"
#include "world/live_world.hpp"

#include <unordered_set>

namespace tenon {
namespace {

constexpr int weights_per_matrix = 12;

std::unordered_set<Entity> with_descendants(std::span<const Entity> entities) {
    std::unordered_set<Entity> all;
    for (const Entity& entity : entities) {
        for (Entity below = entity; below;) {
            const bool is_new = all.insert(below).second;
            below = below.next_below(entity, is_new);
        }
    }
    return all;
}

bool name_the_same_assets(const MeshRenderer& a, const MeshRenderer& b) {
    return a.mesh == b.mesh && a.node == b.node && a.material == b.material && a.texture == b.texture &&
           a.replacements == b.replacements;
}

/// A cheap hash that is good enough to pick a slot in the cache of recent renderers.
std::size_t rough_hash(const MeshRenderer& renderer) {
    std::size_t hash = std::to_underlying(renderer.mesh.primitive);
    for (const AssetRef* asset :
         std::array<const AssetRef*, 3>{&renderer.mesh.model, &renderer.material, &renderer.texture}) {
        hash = (hash * 31) + asset->id.value_or(Id{asset->path.size()}).value;
    }
    return renderer.node.empty() ? hash : hash + std::hash<std::string>{}(renderer.node);
}

class DrawableFinder {
public:
    DrawableFinder(ModelCache& models, const View& view, const DrawOptions& options, Drawables& found)
        : models_(&models), found_(&found), frustum_(view.world_to_clip()),
          outlined_(with_descendants(options.outlined)) {}

    void add(Entity entity, const MeshRenderer& renderer) {
        Resolved own;
        Resolved& resolved =
            draws_its_own_mesh(renderer) ? recent_[rough_hash(renderer) % recent_.size()] : own;
        if (resolved.renderer == nullptr || !name_the_same_assets(*resolved.renderer, renderer)) {
            resolved = resolve(model_of(renderer, *models_), renderer.texture, &renderer);
        }
        if (resolved.key.model) {
            const Instance instance{.tint = renderer.color, .tiling = renderer.tiling};
            if (Drawable* added =
                    add(resolved, instance, renderer.transform().world_matrix(), renderer.cast_shadows,
                        moved_pose(renderer, *resolved.key.model).get())) {
                added->outlined = !outlined_.empty() && outlined_.contains(entity);
            }
        }
    }

    void add(const LooseMesh& loose) {
        Resolved resolved =
            resolve(loose.model ? loose.model : models_->model(loose.mesh), loose.texture, nullptr);
        if (resolved.key.model) {
            add(resolved, {.tint = loose.color, .tiling = loose.tiling}, loose.matrix, true, nullptr);
        }
    }

private:
    /// A renderer's resolved references. These are cached, because most renderers refer to the same assets as
    /// a recent one.
    struct Resolved {
        const MeshRenderer* renderer = nullptr;
        BatchKey key;
        bool needs_pose = false;  // Whether a pose is needed even at rest.
        bool as_loaded = false;   // Ignores the tint and texture, so that a placeholder is recognizable.
        std::array<std::optional<std::uint32_t>, 4>
            indices;  // Key indices: plain or mirrored, at rest or posed.
    };

    Resolved resolve(std::shared_ptr<const Model> model, const AssetRef& texture,
                     const MeshRenderer* renderer) {
        Resolved resolved{.renderer = renderer};
        if (!model || model->parts.empty()) {
            return resolved;
        }
        for (const ModelPart& part : model->parts) {
            resolved.key.materials.push_back(renderer != nullptr ? &material_of(*renderer, part, *models_)
                                                                 : &material_of(part, *models_));
        }
        resolved.needs_pose = model->has_skin() || std::ranges::any_of(model->rest.weights, [](float weight) {
                                  return weight != 0;
                              });
        resolved.as_loaded = std::ranges::any_of(resolved.key.materials, &Material::is_placeholder);
        resolved.key.texture = resolved.as_loaded ? nullptr : models_->texture(texture);
        resolved.key.model = std::move(model);
        return resolved;
    }

    Drawable* add(Resolved& resolved, Instance instance, const Mat4& matrix, bool wants_shadow,
                  const ModelPose* pose) {
        const Model& model = *resolved.key.model;
        pose = pose == nullptr && resolved.needs_pose ? &model.rest : pose;
        const Bounds bounds = (pose != nullptr ? pose->bounds : model.bounds).transformed(matrix);
        const Vec3 center = bounds.center();
        const Vec3 reach = bounds.size() / 2.0F;
        instance.tint = resolved.as_loaded ? Color{} : instance.tint;
        const bool casts_shadow = wants_shadow && instance.tint.a >= 1;
        const bool in_view = frustum_.touches(center, reach);
        if ((!in_view && !casts_shadow) || !std::isfinite(glm::dot(center + reach, Vec3{1}))) {
            return nullptr;
        }
        found_->casters.add(casts_shadow ? bounds : Bounds{});
        found_->in_view.add(in_view ? bounds : Bounds{});
        instance.rows = glm::mat3x4{glm::transpose(matrix)};
        instance.first_matrix = static_cast<std::int32_t>(found_->matrices.size());
        if (pose != nullptr) {
            add_matrices(model, *pose);
        }
        const std::uint32_t key =
            key_index(resolved, glm::determinant(glm::mat3{matrix}) < 0, pose != nullptr);
        return &found_->all.emplace_back(instance, key, center, reach, in_view, casts_shadow);
    }

    void add_matrices(const Model& model, const ModelPose& pose) {
        for (const ModelPart& part : model.parts) {
            if (part.joints.empty()) {
                found_->matrices.emplace_back(glm::transpose(pose.matrix_of(part)));
            }
            for (const SkinJoint& joint : part.joints) {
                found_->matrices.emplace_back(glm::transpose(pose.matrix_of(joint)));
            }
            for (const auto morphs : part.morphs | std::views::chunk(weights_per_matrix)) {
                glm::mat3x4& packed = found_->matrices.emplace_back(0.0F);
                for (int index = 0; const std::size_t morph : morphs) {
                    packed[index / 4][index % 4] = pose.weights[morph];
                    ++index;
                }
            }
        }
    }

    std::uint32_t key_index(Resolved& resolved, bool mirrored, bool posed) {
        std::optional<std::uint32_t>& index = resolved.indices.at((mirrored ? 1U : 0U) + (posed ? 2U : 0U));
        if (!index) {
            resolved.key.mirrored = mirrored;
            resolved.key.posed = posed;
            const auto [entry, is_new] = indices_.try_emplace(resolved.key, found_->keys.size());
            if (is_new) {
                found_->keys.push_back(resolved.key);
            }
            index = entry->second;
        }
        return *index;
    }

    ModelCache* models_;
    Drawables* found_;
    Frustum frustum_;
    std::unordered_set<Entity> outlined_;
    std::array<Resolved, 127> recent_;
    std::map<BatchKey, std::uint32_t> indices_;
};

}  // namespace

int pose_size_of(const ModelPart& part) {
    return std::max(static_cast<int>(part.joints.size()), 1) +
           ((static_cast<int>(part.morphs.size()) + weights_per_matrix - 1) / weights_per_matrix);
}

void find_drawables(const LiveWorld& world, ModelCache& models, const View& view, const DrawOptions& options,
                    Drawables& found) {
    found.keys.clear();
    found.all.clear();
    found.matrices.clear();
    found.casters = found.in_view = {};
    DrawableFinder finder{models, view, options, found};
    world.each<const MeshRenderer>([&](Entity entity, const MeshRenderer& renderer) {
        if (!options.hidden || !options.hidden(entity)) {
            finder.add(entity, renderer);
        }
    });
    for (const LooseMesh& loose : options.extra) {
        finder.add(loose);
    }
}

}  // namespace tenon
