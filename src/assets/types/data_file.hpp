// The two file formats of a data asset. They can be recognized without any plugin code.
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

/// Returns true for materials and data types.
[[nodiscard]] bool is_data(const AssetCategory& category);

// These return the file extension of a data category, and the JSON key that holds its values.
[[nodiscard]] std::string_view data_extension_of(const AssetCategory& category);
[[nodiscard]] std::string_view data_values_key(const AssetCategory& category);

[[nodiscard]] bool has_data_extension(const std::filesystem::path& file);

/// Returns the category that the content of a .data file names. Returns `any` unless the text is JSON with a
/// "tenon" key, because other programs use this extension too. A data asset with a syntax error is still
/// recognized.
[[nodiscard]] AssetCategory category_in_data_text(const std::string& text);

/// Works like category_in_data_text(). If the file cannot be JSON, only its first bytes are read.
[[nodiscard]] AssetCategory category_in_data_file(const std::filesystem::path& file);

/// Returns the content for a data file of this category. `base` may be empty.
[[nodiscard]] Value make_data_file(const AssetCategory& category, Id id, const Value& values,
                                   const AssetRef& base = {});

}  // namespace tenon
