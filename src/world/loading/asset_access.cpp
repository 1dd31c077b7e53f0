// The public functions through which game code reads data assets and file assets.
#include "assets/models/model_cache.hpp"

#include <tenon/asset_type.hpp>
#include <tenon/world.hpp>

namespace tenon {

std::shared_ptr<const void> detail::load_file_asset(const World& world, const TypeId& type,
                                                    const AssetRef& reference) {
    auto* cache = world.service<ModelCache>();
    return cache != nullptr ? cache->file_asset(type, reference) : nullptr;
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
