#include "authoring/export/game_bakes.hpp"

#include "assets/models/model_cache.hpp"
#include "runtime/bake_folder.hpp"
#include "runtime/game.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

bool has_type_that_bakes(const ResolvedScene& scene, const Schema& schema) {
    bool found = false;
    scene.walk(std::nullopt, [&](const ResolvedEntity& entity, int /*depth*/) {
        for (const std::string_view role : {"kind", "components"}) {
            for (const Member& each : entity.fields[role].members()) {
                const TypeSchema* type = schema.find(each.name());
                found = found || (type != nullptr && type->bakes);
            }
        }
    });
    return found;
}

}  // namespace

Result<> write_baked_data(const Project& project, const std::shared_ptr<const Registry>& registry,
                          AssetLibrary& assets, const std::set<std::string>& paths,
                          const std::filesystem::path& folder, Log& log) {
    const std::size_t errors = log.errors();
    ModelCache models{assets, log};
    for (const std::string& path : paths) {
        if (category_of(path) != AssetCategory::scene) {
            continue;
        }
        const Result<ResolvedScene> scene =
            ResolvedScene::read(assets.root() / path, assets, &registry->schema());
        if (!scene || !has_type_that_bakes(*scene, registry->schema())) {
            continue;
        }
        GameSettings settings = game_settings_of(project, *registry, log);
        settings.playing = false;
        Game game{registry, assets, models, log, settings};
        required_service<BakeFolder>(game.world()).copy_entries_to(folder);
        load_scene(game.world(), *scene);
        game.world().emit(BakeRequested{});
        if (log.errors() > errors) {
            return fail(concat(quote(path), " could not be baked, so nothing was exported"));
        }
    }
    return {};
}

}  // namespace tenon
