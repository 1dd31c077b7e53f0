#include "runtime/levels/level_loader.hpp"

#include "assets/models/model_cache.hpp"
#include "document/codec.hpp"
#include "world/loading/live_changes.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/registration.hpp>
#include <tenon/text.hpp>

#include <future>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// A level that another thread has read. It has its own asset library, because the world's is not
/// thread-safe.
struct ReadLevel {
    std::unique_ptr<AssetLibrary> assets;
    Result<ResolvedScene> scene = fail("the scene was not read");
    std::vector<Diagnostic> problems;
    std::vector<AssetRef> needs;
};

ReadLevel read_level(const fs::path& root, const fs::path& file,
                     const std::shared_ptr<const Registry>& registry) {
    ReadLevel level{.assets = std::make_unique<AssetLibrary>(root)};
    level.assets->use_types(registry->asset_types());
    CheckSettings settings = level.assets->check_settings(false);
    settings.check_asset = [&level, check = settings.check_asset](const AssetRef& asset,
                                                                  AssetCategory category) {
        if (category != AssetCategory::prefab && !std::ranges::contains(level.needs, asset)) {
            level.needs.push_back(asset);
        }
        return check(asset, category);
    };
    level.scene = ResolvedScene::read_folded(file, *level.assets, &registry->schema());
    if (level.scene) {
        level.problems = check_scene_and_prefabs(*level.scene, settings);
    }
    return level;
}

/// Removes everything except the persistent entities from each scene, and returns those entities.
std::vector<Entity> clear_for_next_level(LiveWorld& world) {
    std::vector<Entity> kept = world.entities_with<Persistent>();
    std::erase_if(kept, [](const Entity& entity) {
        return entity.read_enabled<Persistent>() == nullptr ||
               entity.parent().get_in_parents<Persistent>() != nullptr;
    });
    for (const Entity& entity : kept) {
        entity.set_parent({});
    }
    const std::unordered_set<Entity> staying{std::from_range, kept};
    const auto stays = [&](const Entity& root) { return staying.contains(root); };
    for (const Scene& scene : world.scenes()) {
        if (std::ranges::none_of(scene.roots(), stays)) {
            scene.unload();
            continue;
        }
        for (const Entity& root : scene.roots()) {
            if (!stays(root)) {
                root.destroy();
            }
        }
        set_scene_file(scene, {});
    }
    return kept;
}

/// Maps each name to the first entity that has it.
std::unordered_map<std::string, Entity> by_name(std::span<const Entity> entities) {
    std::unordered_map<std::string, Entity> named;
    for (const Entity& entity : entities) {
        if (entity) {
            named.try_emplace(entity.name(), entity);
        }
    }
    return named;
}

/// Returns all descendants, depth first.
std::vector<Entity> all_below(const Entity& entity) {
    std::vector<Entity> below;
    for (Entity part = entity.next_below(entity); part; part = part.next_below(entity)) {
        below.push_back(part);
    }
    return below;
}

void remove_duplicate_persistent(const Scene& scene, std::span<const Entity> earlier) {
    const HierarchyNode root{scene};
    const std::unordered_map<std::string, Entity> firsts = by_name(earlier);
    for (const Entity& copy : root ? root.world().entities_with<Persistent>() : std::vector<Entity>{}) {
        const auto first = firsts.find(copy.name());
        if (copy.scene() != scene || first == firsts.end() || !first->second) {
            continue;
        }
        set_stand_in(scene, copy.id(), first->second);
        std::unordered_map<std::string, Entity> parts = by_name(all_below(first->second));
        for (const Entity& part : all_below(copy)) {
            set_stand_in(scene, part.id(), parts[part.name()]);
        }
        copy.destroy();
    }
}

}  // namespace

struct LevelLoader::Load {
    fs::path file;
    LoadMode mode = LoadMode::replace;
    std::shared_ptr<const Registry> registry;  // Its schema is used to read the scene.
    std::future<ReadLevel> reading;
    ReadLevel level;
    std::size_t files_awaited = 1;
};

Levels& World::levels() const {
    return required_service<Levels>(*this);
}

void Persistent::describe(Description<Persistent>& description) {
    description.icon("thumbtack");
}

TENON_COMPONENT(Persistent, "Levels/Persistent");

LevelLoader::LevelLoader(LiveWorld& world, ModelCache& models, OpenSceneFinder open_scene)
    : world_(&world), models_(&models), open_scene_(std::move(open_scene)) {
    world.services().install<Levels>(this);
}

LevelLoader::~LevelLoader() {
    world_->services().install<Levels>(nullptr);
}

void LevelLoader::load(const AssetRef& scene, LoadMode mode) {
    Result<fs::path> file = scene ? world_->assets().locate(scene) : fail("the reference is empty");
    if (!world_->playing()) {
        file = fail("the game is not playing");
    }
    if (!file) {
        world_->log().error(concat("cannot load the level: ", file.error().message));
        return;
    }
    if (mode == LoadMode::replace) {
        if (loads_.size() == 1 && loads_.front()->mode == mode && loads_.front()->file == *file) {
            return;  // Calling load() in every frame must not restart the loading.
        }
        loads_.clear();
        progress_ = 0;
    }
    loads_.push_back(
        std::make_unique<Load>(*file, mode, world_->shared_registry(),
                               std::async(std::launch::async, &read_level, world_->assets().root(), *file,
                                          world_->shared_registry())));
}

bool LevelLoader::unload(const AssetRef& scene) {
    // The reference's id takes priority over its path. A loaded scene may outlive its file.
    const Result<const AssetEntry*> entry = world_->assets().index().find(scene);
    const std::string& path = entry ? (*entry)->path : scene.path;
    const std::vector<Scene> scenes = world_->scenes();
    const auto found = std::ranges::find(scenes, path, &Scene::path);
    if (path.empty() || found == scenes.end()) {
        return false;
    }
    found->unload();
    return true;
}

SceneRef LevelLoader::current() const {
    for (const Scene& scene : world_->scenes()) {
        if (!scene.path().empty()) {
            return {{.path = scene.path()}};
        }
    }
    return {};
}

std::vector<SavedLevelLoad> LevelLoader::pending_loads() const {
    std::vector<SavedLevelLoad> pending;
    pending.reserve(loads_.size());
    for (const std::unique_ptr<Load>& each : loads_) {
        pending.emplace_back(project_reference(world_->assets(), each->file), each->mode == LoadMode::beside);
    }
    return pending;
}

void LevelLoader::replace_pending_loads(std::span<const SavedLevelLoad> loads) {
    loads_.clear();
    progress_ = 0;
    for (const SavedLevelLoad& each : loads) {
        load(each.scene, each.is_beside ? LoadMode::beside : LoadMode::replace);
    }
}

float LevelLoader::poll() {
    Load& next = *loads_.front();
    if (next.reading.valid()) {
        if (next.reading.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
            return 0;
        }
        next.level = next.reading.get();
        for (const AssetRef& asset : next.level.needs) {
            models_->preload(asset);
        }
    }
    models_->poll();
    const std::size_t left = models_->files_loading();
    next.files_awaited = std::max(next.files_awaited, left);
    constexpr float share_of_files = 0.75F;
    return 1 - (share_of_files * static_cast<float>(left) / static_cast<float>(next.files_awaited));
}

void LevelLoader::advance_to(float progress) {
    progress_ = std::max(progress_, progress);
    if (progress >= 1 && !loads_.empty()) {
        const std::unique_ptr<Load> next = std::move(loads_.front());
        loads_.pop_front();
        progress_ = 0;
        add_to_world(*next);
    }
}

void LevelLoader::add_to_world(Load& load) {
    if (load.reading.valid()) {
        load.level = load.reading.get();
    }
    const ResolvedScene* resolved = open_scene_ ? open_scene_(load.file) : nullptr;
    const bool is_open = resolved != nullptr;
    if (!is_open) {
        if (!world_->log().succeeded(load.level.scene)) {
            return;
        }
        for (const Diagnostic& problem : load.level.problems) {
            world_->log().report(problem);
        }
        resolved = &*load.level.scene;
        world_->assets().adopt_prefabs(*load.level.assets);
    }
    Scene scene;
    {
        const CallbackScope nothing_starts{world_->calls()};
        const std::vector<Entity> persistent = load.mode == LoadMode::replace
                                                   ? clear_for_next_level(*world_)
                                                   : world_->entities_with<Persistent>();
        scene = is_open ? load_edited_scene(*world_, *resolved) : load_scene(*world_, *resolved);
        remove_duplicate_persistent(scene, persistent);
    }
    world_->lifecycle().start_pending();
    world_->emit(LevelLoaded{.scene = scene, .path = scene.path()});
}

}  // namespace tenon
