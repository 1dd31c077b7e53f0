#include "authoring/scene_view/dropping.hpp"

#include "authoring/entity_commands.hpp"
#include "authoring/workspace.hpp"
#include "document/codec.hpp"

namespace tenon {

Value fields_previewing(const std::string& asset) {
    const Value reference = encode(AssetRef{.path = asset});
    if (category_of(asset) == AssetCategory::prefab) {
        return make_object({{"prefab", reference}});
    }
    return make_object({{"components", make_object({{"MeshRenderer", make_object({{"mesh", reference}})}})}});
}

void rest_in_a_row(std::span<Newcomer> newcomers, const Surface& surface, float grid_step) {
    constexpr float gap = 0.25F;
    const Vec3 level = std::abs(surface.normal.x) < 0.9F ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
    const Vec3 along = glm::normalize(level - surface.normal * glm::dot(level, surface.normal));
    Surface place = surface;
    for (Newcomer& newcomer : newcomers) {
        place.point += along * (&newcomer == newcomers.data() ? 0 : newcomer.extent(-along));
        newcomer.rest_on(place, grid_step);
        place.point += along * (newcomer.extent(along) + gap);
    }
}

void drop_entities(Workspace& workspace, const Scene& scene, std::span<const Value> fields,
                   const Surface& surface, float grid_step) {
    std::vector<Newcomer> newcomers;
    for (const Value& each : fields) {
        newcomers.emplace_back(workspace, each);
    }
    rest_in_a_row(newcomers, surface, grid_step);
    const std::vector<Value> placed{std::from_range, std::views::transform(newcomers, &Newcomer::fields)};
    create_entities(workspace, placed, {.scene = scene});
}

void drop_texture(Workspace& workspace, const Entity& mesh, const std::string& texture) {
    std::ignore = workspace.edit("Set Texture", [&](Edit& edit) {
        return workspace.assets()
            .reference_to(workspace.assets().root() / texture)
            .and_then([&](const AssetRef& reference) {
                return edit.set(mesh, {"components", "MeshRenderer", "texture"}, encode(reference));
            });
    });
}

}  // namespace tenon
