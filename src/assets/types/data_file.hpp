// The two file forms of a data asset. Telling them from other files needs no plugin code.
//
//     .data       {"tenon": 1, "id": "…", "type": "Weapon", "base": {"$asset": "…"}, "values": {…}}
//     .material   {"tenon": 1, "id": "…", "base": {"$asset": "…"}, "material": {…}}
//
// "base" is optional. It makes the file a variant, which stores only what differs from its base.
#pragma once

#include "document/json/value.hpp"

#include <tenon/asset.hpp>

#include <filesystem>

namespace tenon {

inline constexpr std::string_view data_extension = ".data";

/// Materials and data types.
[[nodiscard]] bool is_data(const AssetCategory& category);

// Of the files of a data category.
[[nodiscard]] std::string_view data_extension_of(const AssetCategory& category);
[[nodiscard]] std::string_view data_values_key(const AssetCategory& category);

[[nodiscard]] bool has_data_extension(const std::filesystem::path& file);

/// The category that the content of a .data file names. `any` unless it is JSON with a "tenon" key, since
/// other programs use that extension too. A data asset with a syntax error is still recognized.
[[nodiscard]] AssetCategory category_in_data_text(const std::string& text);

/// As that, and it reads only the start of a file that cannot be JSON.
[[nodiscard]] AssetCategory category_in_data_file(const std::filesystem::path& file);

/// The content of a file of that category. `base` may be empty.
[[nodiscard]] Value make_data_file(const AssetCategory& category, Id id, const Value& values,
                                   const AssetRef& base = {});

}  // namespace tenon
