// Which data types and file asset types a value can refer to.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// Those of the references at any depth of a value of that type, each once. The engine's own are left out.
[[nodiscard]] std::vector<AssetCategory> referenced_asset_types(const ValueSchema& type);

}  // namespace tenon
