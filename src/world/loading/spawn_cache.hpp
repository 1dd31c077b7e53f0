// Caches prefabs for spawning. Each one is resolved and checked once, until the files or the types change.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "world/loading/prefab_stamp.hpp"

namespace tenon {

struct Spawnable {
    ResolvedScene holder;  ///< Keeps the prefab alive.
    PrefabStamp stamp;
    Value reference;  ///< The reference to the prefab, as a file would store it.
};

class SpawnCache {
public:
    /// Returns null if the prefab cannot be loaded. The error is logged only the first time.
    [[nodiscard]] std::shared_ptr<Spawnable> find(const AssetRef& prefab, AssetLibrary& assets,
                                                  const std::shared_ptr<const Registry>& registry, Log& log);

private:
    std::shared_ptr<const Registry> registry_;
    std::uint64_t revision_ = 0;
    std::map<std::tuple<std::optional<Id>, std::string>, std::shared_ptr<Spawnable>, std::less<>> instances_;
};

}  // namespace tenon
