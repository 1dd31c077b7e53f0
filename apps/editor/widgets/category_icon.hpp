// The icons of asset categories, which all panels share.
#pragma once

#include "assets/asset_index.hpp"

#include <QIcon>

namespace tenon::editor {

[[nodiscard]] QIcon category_icon(const AssetTypes& types, const AssetCategory& category);

/// Returns the icon of the file at a project-relative path.
[[nodiscard]] QIcon asset_icon(const AssetIndex& index, std::string_view path);

}  // namespace tenon::editor
