#include "render/scene/mesh_tracker.hpp"

#include "assets/models/model_cache.hpp"
#include "world/drawn_mesh.hpp"
#include "world/live_world.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {

struct MeshTracker::ResolvedAssets {
    MeshRef mesh;
    std::string node;
    MaterialRef material;
    TextureRef texture;
    std::vector<MaterialReplacement> replacements;

    BatchKey key;               ///< It has no model if nothing is drawn.
    bool is_shareable = false;  ///< Whether it follows from the references alone, and all files have loaded.
    bool is_loading = false;
    bool needs_pose = false;      ///< Whether a pose is needed even at rest.
    bool poses_itself = false;    ///< Whether its pose can change with no change to the entity.
    bool is_placeholder = false;  ///< The tint and the texture are then ignored, so that it is recognisable.
    std::array<std::shared_ptr<BatchGroup>, 4> groups;  ///< Plain or mirrored, at rest or posed.

    [[nodiscard]] bool has_references_of(const MeshRenderer& renderer) const {
        return mesh == renderer.mesh && node == renderer.node && material == renderer.material &&
               texture == renderer.texture && replacements == renderer.replacements;
    }

    [[nodiscard]] bool fits(const MeshRenderer& renderer) const {
        return is_shareable && has_references_of(renderer) && draws_its_own_mesh(renderer);
    }
};

namespace {

/// A cheap hash that is good enough to pick a slot in the cache of recent renderers.
std::size_t rough_hash(const MeshRenderer& renderer) {
    std::size_t hash = std::to_underlying(renderer.mesh.primitive);
    for (const AssetRef* asset :
         std::array<const AssetRef*, 3>{&renderer.mesh.model, &renderer.material, &renderer.texture}) {
        hash = (hash * 31) + asset->id.value_or(Id{asset->path.size()}).value;
    }
    return renderer.node.empty() ? hash : hash + std::hash<std::string>{}(renderer.node);
}

}  // namespace

decltype(Material::textures) textures_among(const ShaderParameters& parameters, ModelCache& models) {
    decltype(Material::textures) textures;
    for (const auto& [name, value] : parameters) {
        if (value.type == ShaderValue::Type::texture) {
            textures.emplace(name, models.texture(value.texture));
        }
    }
    return textures;
}

bool MeshTracker::SeenValues::are_current() const {
    return color == renderer->color && tiling == renderer->tiling && cast_shadows == renderer->cast_shadows &&
           layer == renderer->render_layer && parameters == renderer->shader_parameters &&
           assets->has_references_of(*renderer);
}

MeshTracker::MeshTracker(LiveWorld& world, ModelCache& models, ObjectTable& objects)
    : world_(&world), models_(&models), objects_(&objects), feed_(world.watch<MeshRenderer>()) {}

MeshTracker::~MeshTracker() {
    for (const auto& [entity, tracked] : tracked_) {
        objects_->remove(tracked.object);
    }
}

void MeshTracker::update() {
    ++updates_;
    std::vector<Entity> due{std::from_range, changing_};
    for (const EntityChange& change : feed_.take()) {
        follow(change.entity);
    }
    if (const auto* poses = world_->service<SkinPoses>()) {
        due.append_range(std::views::keys(SkinPosesAccess::poses(*poses)));
    }
    for (const auto& [entity, seen] : lent_) {
        if (!seen.are_current()) {
            due.push_back(entity);
        }
    }
    std::ranges::for_each(due, [this](Entity entity) { follow(entity); });

    // Let go of the models that no renderer draws any more.
    for (std::shared_ptr<ResolvedAssets>& assets : recent_) {
        assets = assets.use_count() > 1 ? assets : nullptr;
    }
}

std::optional<ObjectId> MeshTracker::object_of(Entity entity) const {
    const auto found = tracked_.find(entity);
    return found != tracked_.end() ? std::optional{found->second.object} : std::nullopt;
}

void MeshTracker::follow(Entity entity) {
    const auto* renderer = entity.active_in_hierarchy() ? entity.read_enabled<MeshRenderer>() : nullptr;
    if (renderer == nullptr) {
        forget(entity);
        return;
    }
    const auto [entry, is_new] = tracked_.try_emplace(entity);
    Tracked& tracked = entry->second;
    if (std::exchange(tracked.updated_in, updates_) == updates_) {
        return;
    }
    if (is_new) {
        tracked.object = objects_->add(entity);
    }
    if (is_new || !tracked.assets->fits(*renderer)) {
        tracked.assets = resolve(*renderer);
    }
    set_object(tracked, *renderer) ? void(changing_.insert(entity)) : void(changing_.erase(entity));

    if (may_change_unnoticed(*renderer)) {
        lent_[entity] = {renderer,
                         tracked.assets.get(),
                         renderer->color,
                         renderer->tiling,
                         renderer->cast_shadows,
                         renderer->render_layer,
                         renderer->shader_parameters};
    } else {
        lent_.erase(entity);
    }
}

void MeshTracker::forget(Entity entity) {
    if (const std::optional<ObjectId> object = object_of(entity)) {
        objects_->remove(*object);
        tracked_.erase(entity);
        changing_.erase(entity);
        lent_.erase(entity);
    }
}

std::shared_ptr<MeshTracker::ResolvedAssets> MeshTracker::resolve(const MeshRenderer& renderer) {
    std::shared_ptr<ResolvedAssets>& recent = recent_[rough_hash(renderer) % recent_.size()];
    if (recent && recent->fits(renderer)) {
        return recent;
    }
    const std::uint64_t missed = models_->missed_requests();
    auto assets = std::make_shared<ResolvedAssets>(renderer.mesh, renderer.node, renderer.material,
                                                   renderer.texture, renderer.replacements);
    if (std::shared_ptr<const Model> model = model_of(renderer, *models_); model && !model->parts.empty()) {
        for (const ModelPart& part : model->parts) {
            assets->key.materials.push_back(&material_of(renderer, part, *models_));
        }
        const auto is_used = [](float weight) { return weight != 0; };
        assets->needs_pose = model->has_skin() || std::ranges::any_of(model->rest.weights, is_used);
        assets->poses_itself = model->has_skin() || !model->morphs.empty() || model->follows_ancestors;
        assets->is_placeholder = std::ranges::any_of(assets->key.materials, &Material::is_placeholder);
        assets->key.texture = assets->is_placeholder ? nullptr : models_->texture(renderer.texture);
        assets->key.model = std::move(model);
    }
    assets->is_loading = models_->missed_requests() != missed;
    assets->is_shareable = !assets->is_loading && draws_its_own_mesh(renderer);
    recent = assets->is_shareable ? assets : recent;
    return assets;
}

bool MeshTracker::set_object(const Tracked& tracked, const MeshRenderer& renderer) {
    ResolvedAssets& assets = *tracked.assets;
    if (!assets.key.model) {
        objects_->grid.remove(tracked.object);
        return assets.is_loading;
    }
    const Model& model = *assets.key.model;
    const std::shared_ptr<const ModelPose> moved = moved_pose(renderer, model);
    const ModelPose* pose = moved ? moved.get() : assets.needs_pose ? &model.rest : nullptr;
    const Mat4 matrix = renderer.transform().world_matrix();
    const bool is_mirrored = glm::determinant(glm::mat3{matrix}) < 0;

    const std::uint64_t missed = models_->missed_requests();
    decltype(Material::textures) textures = textures_among(renderer.shader_parameters, *models_);
    std::shared_ptr<BatchGroup> own_group;
    std::shared_ptr<BatchGroup>& group =
        textures.empty() ? assets.groups.at((is_mirrored ? 1U : 0U) + (pose != nullptr ? 2U : 0U))
                         : own_group;
    if (!group) {
        BatchKey key = assets.key;
        key.textures = std::move(textures);
        key.mirrored = is_mirrored;
        key.posed = pose != nullptr;
        group = objects_->groups.find(key);
    }
    objects_->set(tracked.object, group,
                  {.matrix = matrix,
                   .bounds = (pose != nullptr ? pose->bounds : model.bounds).transformed(matrix),
                   .tint = assets.is_placeholder ? Color{} : renderer.color,
                   .tiling = renderer.tiling,
                   .layer = renderer.render_layer,
                   .casts_shadow = renderer.cast_shadows,
                   .pose = pose,
                   .parameters = &renderer.shader_parameters});
    return moved || assets.poses_itself || assets.is_loading || models_->missed_requests() != missed;
}

}  // namespace tenon
