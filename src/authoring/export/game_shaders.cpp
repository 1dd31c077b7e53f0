#include "authoring/export/game_shaders.hpp"

#include "assets/models/model_cache.hpp"
#include "document/json/json.hpp"
#include "render/frame/program_plan.hpp"
#include "runtime/game.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/components/mesh_renderer.hpp>
#include <tenon/plugin_access.hpp>

namespace tenon {
namespace {

/// What starts inactive, such as an explosion, is what would otherwise cause a pause later.
void activate_all(const std::vector<Entity>& roots) {
    for (std::vector<Entity> pending = roots; !pending.empty();) {
        const Entity entity = pending.back();
        pending.pop_back();
        entity.set_active(true);
        for (Plugin* plugin : PluginAccess::plugins_of(entity)) {
            plugin->set_enabled(true);
        }
        pending.append_range(entity.children());
    }
}

}  // namespace

Result<> write_program_plan(const Project& project, const std::shared_ptr<const Registry>& registry,
                            AssetLibrary& assets, const std::set<std::string>& paths,
                            const std::filesystem::path& file) {
    Log reported_by_the_check;
    ModelCache models{assets, reported_by_the_check};
    GameSettings settings = game_settings_of(project, *registry, reported_by_the_check);
    settings.playing = false;
    ProgramPlan plan;
    for (const std::string& path : paths) {
        const AssetCategory category = category_of(path);
        if (!is_document(category) && category != AssetCategory::material) {
            continue;
        }
        Game game{registry, assets, models, reported_by_the_check, settings};
        if (category == AssetCategory::material) {  // Code may put it on any mesh.
            auto& renderer = *game.world().create("Sample").add<MeshRenderer>();
            renderer.mesh = {.primitive = Primitive::cube};
            renderer.material.path = path;
        } else if (const auto scene =
                       ResolvedScene::read(assets.root() / path, assets, &registry->schema())) {
            activate_all(load_scene(game.world(), *scene).roots());
        }
        plan.add(game.world(), models);
    }
    return write_file(file, to_json(plan.encode()));
}

}  // namespace tenon
