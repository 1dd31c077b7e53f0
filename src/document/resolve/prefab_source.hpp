// Provides the prefabs for resolving a scene. The usual implementation is the asset library.
#pragma once

#include "document/document.hpp"

#include <tenon/asset.hpp>

#include <memory>

namespace tenon {

class PrefabSource {
public:
    /// Must always return the same object for the same file, because that is how a prefab that contains
    /// itself is detected.
    [[nodiscard]] virtual Result<std::shared_ptr<const Document>> prefab(const AssetRef& reference) = 0;

protected:
    ~PrefabSource() = default;
};

}  // namespace tenon
