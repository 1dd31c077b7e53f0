#include "render/draw_list.hpp"

#include "assets/model_cache.hpp"
#include "render/color.hpp"
#include "render/frustum.hpp"
#include "world/generated_geometry.hpp"
#include "world/live_world.hpp"

#include <tenon/components/mesh_renderer.hpp>

#include <map>
#include <unordered_set>

namespace tenon {
namespace {

/// An entity that has something to draw, or a loose mesh.
struct Drawable {
    Entity entity;
    Mat4 matrix{1};
    Color color;
    Vec2 tiling{1};
    const AssetRef* texture = nullptr;
    bool wants_shadow = true;
    const Model* model = nullptr;  ///< The cache or the entity keeps it.
    Bounds bounds;
    bool in_view = false;

    [[nodiscard]] bool is_opaque() const { return color.a >= 1; }
    [[nodiscard]] bool casts_shadow() const { return wants_shadow && is_opaque(); }
};

/// Gathers the instances of one pass under the state that each needs.
class Batcher {
public:
    Batcher(ModelCache& models, std::vector<Instance>& instances)
        : models_(&models), instances_(&instances) {}

    void add(const Drawable& drawable) {
        // Nothing may disguise a placeholder.
        const bool as_loaded = drawable.model->is_placeholder;
        const Vec4 tint = as_loaded ? Vec4{1} : to_linear(drawable.color);
        const std::shared_ptr<const Image> texture =
            as_loaded ? nullptr : models_->texture(*drawable.texture);

        for (const auto& [mesh, material, transform] : drawable.model->parts) {
            const Mat4 matrix = drawable.matrix * transform;
            const bool mirrored = glm::determinant(glm::mat3{matrix}) < 0;
            group_for(mesh, texture ? texture : material.texture, mirrored, material.double_sided)
                .push_back({
                    .rows = glm::mat3x4{glm::transpose(matrix)},
                    .color = tint * Vec4{Vec3{material.base_color}, 1},
                    .tiling = drawable.tiling,
                    .metallic = material.metallic,
                    .roughness = material.roughness,
                });
        }
    }

    /// Appends what was added since the last call, in the order in which each batch was first needed.
    void flush(std::vector<Batch>& batches) {
        for (auto& [batch, members] : groups_) {
            batch.first = instances_->size();
            batch.count = members.size();
            instances_->append_range(members);
            batches.push_back(std::move(batch));
        }
        groups_.clear();
        indices_.clear();
    }

private:
    std::vector<Instance>& group_for(const std::shared_ptr<const Mesh>& mesh,
                                     const std::shared_ptr<const Image>& texture, bool mirrored,
                                     bool double_sided) {
        const auto [entry, is_new] =
            indices_.try_emplace({mesh.get(), texture.get(), mirrored, double_sided}, groups_.size());
        if (is_new) {
            groups_.emplace_back(Batch{mesh, texture, mirrored, double_sided}, std::vector<Instance>{});
        }
        return groups_[entry->second].second;
    }

    ModelCache* models_;
    std::vector<Instance>* instances_;
    std::vector<std::pair<Batch, std::vector<Instance>>> groups_;
    std::map<std::tuple<const Mesh*, const Image*, bool, bool>, std::size_t> indices_;
};

std::vector<Drawable> find_drawables(const LiveWorld& world, ModelCache& models, const View& view,
                                     const DrawOptions& options) {
    const Frustum frustum{view.world_to_clip()};
    std::vector<Drawable> drawables;
    const auto add = [&](Entity entity, const auto& looks, const Model* model, const Mat4& matrix,
                         bool wants_shadow) {
        const Bounds bounds = model != nullptr ? model->bounds.transformed(matrix) : Bounds{};
        if (is_finite(bounds.size())) {
            drawables.push_back({entity, matrix, looks.color, looks.tiling, &looks.texture, wants_shadow,
                                 model, bounds, frustum.touches(bounds)});
        }
    };
    world.each<MeshRenderer>([&](Entity entity, const MeshRenderer& renderer) {
        if (!options.hidden || !options.hidden(entity)) {
            add(entity, renderer, model_of(renderer, models).get(), entity.transform().world_matrix(),
                renderer.cast_shadows);
        }
    });
    for (const LooseMesh& loose : options.extra) {
        add({}, loose, (loose.model ? loose.model : models.model(loose.mesh)).get(), loose.matrix, true);
    }
    return drawables;
}

void add_shadows(DrawList& list, Batcher& batcher, std::span<const Drawable> drawables, const View& view) {
    Bounds casters;
    Bounds receivers;
    for (const Drawable& drawable : drawables) {
        casters.add(drawable.casts_shadow() ? drawable.bounds : Bounds{});
        receivers.add(drawable.in_view ? drawable.bounds : Bounds{});
    }
    list.shadow = fit_shadow(list.lighting.sun.direction, view, casters, receivers);
    if (!list.shadow) {
        return;
    }
    const Frustum frustum{list.shadow->world_to_clip};
    for (const Drawable& drawable : drawables) {
        if (drawable.casts_shadow() && frustum.touches(drawable.bounds)) {
            batcher.add(drawable);
        }
    }
    batcher.flush(list.shadow_casters);
}

void add_surfaces(DrawList& list, Batcher& batcher, std::span<const Drawable> drawables, const Vec3& camera) {
    std::vector<const Drawable*> see_through;
    for (const Drawable& drawable : drawables) {
        if (drawable.in_view && drawable.is_opaque()) {
            batcher.add(drawable);
        } else if (drawable.in_view) {
            see_through.push_back(&drawable);
        }
    }
    batcher.flush(list.opaque);

    std::ranges::stable_sort(see_through, std::greater{}, [&](const Drawable* one) {
        return glm::distance(one->bounds.center(), camera);
    });
    for (const Drawable* drawable : see_through) {
        batcher.add(*drawable);
        batcher.flush(list.see_through);
    }
}

std::unordered_set<Entity> with_descendants(std::span<const Entity> entities) {
    std::unordered_set<Entity> all;
    for (const Entity& entity : entities) {
        EntityRecord* const top = EntityRecord::of(entity);
        for (EntityRecord* record = top; record != nullptr;) {
            const bool is_new = all.insert(record->handle()).second;
            record = record->next_below(*top, is_new);
        }
    }
    return all;
}

void add_outlines(DrawList& list, Batcher& batcher, std::span<const Drawable> drawables,
                  std::span<const Entity> entities) {
    const std::unordered_set<Entity> outlined = with_descendants(entities);
    for (const Drawable& drawable : drawables) {
        if (drawable.in_view && outlined.contains(drawable.entity)) {
            batcher.add(drawable);
        }
    }
    batcher.flush(list.outlined);
}

}  // namespace

DrawStatistics DrawList::statistics() const {
    DrawStatistics counts;
    for (const std::vector<Batch>* pass : {&opaque, &see_through}) {
        for (const Batch& batch : *pass) {
            counts.draw_calls += 1;
            counts.instances += batch.count;
            counts.triangles += batch.count * batch.mesh->indices.size() / 3;
        }
    }
    return counts;
}

DrawList build_draw_list(const LiveWorld& world, ModelCache& models, const View& view,
                         const DrawOptions& options) {
    DrawList list{.lighting = gather_lights(world, view, options.hidden)};
    const std::vector<Drawable> drawables = find_drawables(world, models, view, options);
    Batcher batcher{models, list.instances};
    if (list.lighting.sun_casts_shadows) {
        add_shadows(list, batcher, drawables, view);
    }
    add_surfaces(list, batcher, drawables, view.position());
    add_outlines(list, batcher, drawables, options.outlined);
    return list;
}

}  // namespace tenon
