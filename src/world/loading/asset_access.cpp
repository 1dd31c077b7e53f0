// The public functions through which game code reads data assets and file assets.
#include "assets/models/model_cache.hpp"
#include "world/live_world.hpp"

#include <tenon/asset_type.hpp>
#include <tenon/world.hpp>

namespace tenon {

std::shared_ptr<const void> detail::load_file_asset(const World& world, const TypeId& type,
                                                    const AssetRef& reference) {
    auto* cache = world.service<ModelCache>();
    return cache != nullptr ? cache->file_asset(type, reference) : nullptr;
}

std::vector<AssetRef> detail::list_assets(const World& world, const TypeId& type) {
    const AssetLibrary& assets = LiveWorld::of(world).assets();
    const AssetType* known = assets.types().find(type.key);
    std::vector<AssetRef> found;
    for (const auto& [path, entry] : assets.index().entries()) {
        if (known != nullptr && entry.category == known->category) {
            found.push_back({.path = path});
        }
    }
    return found;
}

void preload_asset(const World& world, const AssetRef& reference) {
    if (auto* cache = world.service<ModelCache>()) {
        cache->preload(reference);
    }
}

bool visit_data(const World& world, const AssetRef& reference, Archive& archive) {
    auto* cache = world.service<ModelCache>();
    if (cache == nullptr || !reference || archive.loading()) {
        return false;
    }
    const auto [type, loaded] = cache->data().load(reference);
    if (loaded.object) {
        // The cast is safe, because a saving archive does not modify the object.
        type->value_type->serialize(const_cast<void*>(loaded.object.get()), archive);
    }
    return loaded.object != nullptr;
}

}  // namespace tenon
