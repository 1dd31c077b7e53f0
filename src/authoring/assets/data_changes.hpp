// Turns the changes that plugin code has made to a data asset's object into a change of its file.
#pragma once

#include "assets/asset_index.hpp"
#include "document/transaction.hpp"

namespace tenon {

/// Returns `values` without the members of structs, at any depth, that have their defaults.
[[nodiscard]] Value without_defaults(const Value& values, const ValueSchema& type);

/// `before` and `after` are the asset's object, with every attribute saved. Whatever is the same in both
/// keeps its stored form, including values that the object could not load.
[[nodiscard]] Result<Transaction> data_asset_change(const AssetIndex& index, std::string label,
                                                    const AssetRef& asset, const Value& before,
                                                    const Value& after);

}  // namespace tenon
