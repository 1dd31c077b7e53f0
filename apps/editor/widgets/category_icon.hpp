// The icons that tell categories of asset apart, the same in every panel.
#pragma once

#include "assets/asset_index.hpp"

#include <QIcon>

namespace tenon::editor {

[[nodiscard]] QIcon category_icon(const AssetTypes& types, const AssetCategory& category);

/// Of the file at that path of the project.
[[nodiscard]] QIcon asset_icon(const AssetIndex& index, std::string_view path);

}  // namespace tenon::editor
