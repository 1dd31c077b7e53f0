// A drop-down list of the project's assets of one category, for a setting.
#pragma once

#include "assets/asset_library.hpp"

class QComboBox;

namespace tenon::editor {

/// Lists None and the assets, and selects `present`, even if it is missing. Returns the selected row.
int fill_asset_choice(QComboBox& box, const AssetIndex& index, const AssetCategory& category,
                      const AssetRef& present);

/// Returns an empty reference for None.
[[nodiscard]] Result<AssetRef> chosen_asset(const QComboBox& box, AssetLibrary& assets);

}  // namespace tenon::editor
