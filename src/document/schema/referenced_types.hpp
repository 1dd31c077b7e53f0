// Finds the data types and file asset types that a value can refer to.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// Returns the asset types that `type` refers to at any depth, without duplicates. The engine's built-in
/// asset types are left out.
[[nodiscard]] std::vector<AssetCategory> referenced_asset_types(const ValueSchema& type);

}  // namespace tenon
