// Prefabs as they are spawned: each resolved and checked once, until the files or the types change.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "world/registry.hpp"

namespace tenon {

class SpawnCache {
public:
    /// A scene with one instance of the prefab, under the id `root`. Null if the prefab cannot be loaded,
    /// which is logged the first time.
    [[nodiscard]] std::shared_ptr<const ResolvedScene> find(const AssetRef& prefab, AssetLibrary& assets,
                                                            const std::shared_ptr<const Registry>& registry,
                                                            Log& log);

private:
    std::shared_ptr<const Registry> registry_;
    std::uint64_t revision_ = 0;
    std::map<std::pair<std::optional<Id>, std::string>, std::shared_ptr<const ResolvedScene>> instances_;
};

}  // namespace tenon
