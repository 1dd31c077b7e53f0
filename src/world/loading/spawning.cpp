// Implements the two functions of World that read files: loading a scene and spawning a prefab.
#include "world/calls/callback_thread.hpp"
#include "world/loading/scene_loading.hpp"
#include "world/loading/spawn_cache.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

// Limits recursion. Each load or spawn from on_attach adds a level, and a scene or prefab may refer to
// itself.
constexpr int max_callback_depth = 128;

}  // namespace

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the world
Scene World::load_scene(const AssetRef& scene) {
    LiveWorld& world = LiveWorld::of(*this);
    const Result<Scene> loaded =
        world.assets().locate(scene).and_then([&](const std::filesystem::path& file) {
            return world.calls().depth() < max_callback_depth
                       ? load_scene_file(world, file)
                       : fail("scenes are loading each other in an infinite loop", file);
        });
    return world.log().succeeded(loaded) ? *loaded : Scene{};
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the world
Entity World::spawn_prepared(const AssetRef& prefab, Entity parent, void* context,
                             void (*prepare)(void*, Entity)) {
    refuse_in_parallel_body("spawn");
    LiveWorld& world = LiveWorld::of(*this);
    std::shared_ptr<SpawnCache>& cache = world.spawn_cache();
    if (!cache) {
        cache = std::make_shared<SpawnCache>();
    }
    const std::shared_ptr<Spawnable> instance =
        cache->find(prefab, world.assets(), world.shared_registry(), world.log());
    EntityRecord& above = world.graph().parent_for_new(parent, world.playing());
    if (!instance || above.dying) {
        return {};
    }
    if (world.calls().depth() >= max_callback_depth) {
        world.log().error(concat(quote(prefab.path), " is being spawned from on_attach in an infinite loop"));
        return {};
    }
    return spawn_under(above, instance->stamp, world.graph().unused_id(*above.scene),
                       [&](EntityRecord& root) {
                           world.graph().set_prefab(root, instance->reference);
                           world.changes().created(root, instance->reference);
                           if (prepare != nullptr) {
                               prepare(context, root.handle());
                           }
                       });
}

}  // namespace tenon
