#include "support/project_game.hpp"

#include "document/json/json.hpp"
#include "project/code/loading.hpp"
#include "runtime/saves/saved_games.hpp"
#include "world/dump.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/text.hpp>

namespace tenon::testing {

ProjectGame::ProjectGame() {
    folder.write(
        "tenon.json",
        R"({"tenon": 1, "packages": [{"id": "tenon.effects"}, {"id": "tenon.gameplay"}, {"id": "tenon.jolt"},
            {"id": "tenon.lua"}]})");
    write_scene("");
}

void ProjectGame::write_scene(std::string_view entities, std::string_view name) const {
    folder.write(name, scene_text(entities));
}

void ProjectGame::start_empty() {
    game.reset();
    models.reset();
    assets = std::make_unique<AssetLibrary>(folder.path());
    models = std::make_unique<ModelCache>(*assets, log);
    const Project project = must(Project::find(folder.path()));
    static const Module own{.registrations = Registration::latest};
    std::vector<LoadedModule> modules = load_packages(PackageGraph::of(project), log);
    modules.push_back({.module = &own});
    const auto registry = make_registry(project, modules, log);
    if (project.settings()["systems"]) {
        settings.systems = game_settings_of(project, *registry, log).systems;
    }
    game = std::make_unique<Game>(registry, *assets, *models, log, settings);
    game->start();
}

void ProjectGame::start() {
    start_empty();
    must(load_scene_file(world(), folder / "main.scene"));
}

void ProjectGame::run(int frames) const {
    for (int frame = 0; frame < frames; ++frame) {
        game->step();
    }
}

Value ProjectGame::save(std::string_view slot) const {
    const std::filesystem::path file = saves_folder_for(settings.store_file) / concat(slot, save_extension);
    must(game->saves().save_to(file));
    return must(read_save_file(file)).game;
}

void ProjectGame::start_from(std::string_view slot) {
    start_empty();
    must(game->saves().restore(
        must(read_save_file(saves_folder_for(settings.store_file) / concat(slot, save_extension))).game));
}

void ProjectGame::save_and_restart() {
    save();
    start_from();
}

std::string ProjectGame::dump() const {
    return to_json(dump_world(world()));
}

std::string ProjectGame::messages() {
    return join_text(
        std::vector<std::string>{
            std::from_range, std::views::transform(std::exchange(log.diagnostics, {}), &Diagnostic::message)},
        "\n");
}

}  // namespace tenon::testing
