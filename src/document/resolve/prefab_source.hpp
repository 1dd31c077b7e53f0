// Where prefabs come from when a scene is resolved. The asset library is the usual answer.
#pragma once

#include "document/document.hpp"

#include <tenon/asset.hpp>

#include <memory>

namespace tenon {

class PrefabSource {
public:
    /// Must give one object for one file, since that is how a prefab that contains itself is recognised.
    [[nodiscard]] virtual Result<std::shared_ptr<const Document>> prefab(const AssetRef& reference) = 0;

protected:
    ~PrefabSource() = default;
};

}  // namespace tenon
