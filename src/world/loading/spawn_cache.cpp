#include "world/loading/spawn_cache.hpp"

#include "document/codec.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

Result<ResolvedScene> resolve_instance(const AssetRef& prefab, AssetLibrary& assets, const Schema& schema) {
    if (!prefab) {
        return fail("the reference to the prefab is empty");
    }
    const Value reference = encode(prefab);
    const auto holder = std::make_shared<Document>(root_id);
    holder->put(root_id,
                {.key = Value::string(spell_id(root_id)), .fields = make_object({{"prefab", reference}})});
    return ResolvedScene::resolve(holder, assets, &schema)
        .and_then([&](ResolvedScene scene) -> Result<ResolvedScene> {
            const Prefab& found = scene.catalog().find(reference);
            return found.usable() ? Result<ResolvedScene>{std::move(scene)} : std::unexpected{*found.problem};
        });
}

}  // namespace

std::shared_ptr<Spawnable> SpawnCache::find(const AssetRef& prefab, AssetLibrary& assets,
                                            const std::shared_ptr<const Registry>& registry, Log& log) {
    if (registry != registry_ || assets.revision() != revision_) {
        instances_.clear();
        registry_ = registry;
        revision_ = assets.revision();
    }
    auto entry = instances_.find(std::tie(prefab.id, prefab.path));
    if (entry == instances_.end()) {
        entry = instances_.try_emplace({prefab.id, prefab.path}).first;
        if (Result<ResolvedScene> scene = resolve_instance(prefab, assets, registry->schema())) {
            PrefabStamp stamp{scene->catalog().find(encode(prefab)), *registry};
            entry->second = std::make_shared<Spawnable>(*std::move(scene), std::move(stamp), encode(prefab));
            for (const Diagnostic& problem :
                 check_scene_and_prefabs(entry->second->holder, assets.check_settings(false))) {
                log.report(problem);
            }
        } else {
            scene.error().message = concat("cannot spawn: ", scene.error().message);
            log.report(scene.error());
        }
    }
    return entry->second;
}

}  // namespace tenon
