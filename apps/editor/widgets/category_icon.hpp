// The icons that tell categories of asset apart, the same in every panel.
#pragma once

#include <tenon/asset.hpp>

#include <QIcon>

namespace tenon::editor {

[[nodiscard]] QIcon category_icon(AssetCategory category);

}  // namespace tenon::editor
