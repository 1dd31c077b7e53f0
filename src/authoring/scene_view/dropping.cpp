#include "authoring/scene_view/dropping.hpp"

#include "authoring/hierarchy/entity_commands.hpp"
#include "authoring/workspace.hpp"
#include "document/codec.hpp"
#include "world/drawn_mesh.hpp"

namespace tenon {

Value fields_previewing(const std::string& asset) {
    const Value reference = encode(AssetRef{.path = asset});
    if (category_of(asset) == AssetCategory::prefab) {
        return make_object({{"prefab", reference}});
    }
    return make_object({{"components", make_object({{"MeshRenderer", make_object({{"mesh", reference}})}})}});
}

void rest_in_a_row(std::span<EntityPreview> previews, const Surface& surface, float grid_step) {
    constexpr float gap = 0.25F;
    const Vec3 level = std::abs(surface.normal.x) < 0.9F ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
    const Vec3 along = glm::normalize(level - surface.normal * glm::dot(level, surface.normal));
    Surface place = surface;
    for (EntityPreview& preview : previews) {
        place.point += along * (&preview == previews.data() ? 0 : preview.extent(-along));
        preview.rest_on(place, grid_step);
        place.point += along * (preview.extent(along) + gap);
    }
}

void drop_entities(Workspace& workspace, const Scene& scene, std::span<const Value> fields,
                   const Surface& surface, float grid_step) {
    std::vector<EntityPreview> previews;
    for (const Value& each : fields) {
        previews.emplace_back(workspace, each);
    }
    rest_in_a_row(previews, surface, grid_step);
    const std::vector<Value> placed{std::from_range, std::views::transform(previews, &EntityPreview::fields)};
    create_entities(workspace, placed, {.scene = scene});
}

bool is_material_or_texture(const std::string& asset) {
    return category_of(asset) == AssetCategory::texture || category_of(asset) == AssetCategory::material;
}

void drop_material_or_texture(Workspace& workspace, const Surface& surface, const std::string& asset) {
    const bool is_texture = category_of(asset) == AssetCategory::texture;
    const std::shared_ptr<const Model> model =
        model_of(*surface.entity.read<MeshRenderer>(), workspace.models());
    const std::string& pointed_at = model->parts.at(surface.part).material.name;
    const bool is_one_of_several =
        !is_texture && std::ranges::any_of(model->parts, [&](const ModelPart& part) {
            return part.material.name != pointed_at;
        });
    const FieldPath path{"components", "MeshRenderer",
                         is_texture          ? "texture"
                         : is_one_of_several ? "replacements"
                                             : "material"};
    std::ignore = workspace.edit(is_texture ? "Set Texture" : "Set Material", [&](Edit& edit) {
        return workspace.assets()
            .reference_to(workspace.assets().root() / asset)
            .and_then([&](const AssetRef& reference) {
                if (!is_one_of_several) {
                    return edit.set(surface.entity, path, encode(reference));
                }
                std::vector<Value> replacements{std::from_range,
                                                field_at(workspace.fields_of(surface.entity), path).items()};
                std::erase_if(replacements,
                              [&](const Value& each) { return each["name"].text() == pointed_at; });
                replacements.push_back(
                    make_object({{"name", Value::string(pointed_at)}, {"material", encode(reference)}}));
                return edit.set(surface.entity, path, Value::array(replacements));
            });
    });
}

}  // namespace tenon
