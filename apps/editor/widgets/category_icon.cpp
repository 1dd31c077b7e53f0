#include "editor/widgets/category_icon.hpp"

#include "editor/theme/icons.hpp"

namespace tenon::editor {

QIcon category_icon(AssetCategory category) {
    switch (category) {
    case AssetCategory::any:
        return icon("file-lines", colors::dim_text);
    case AssetCategory::scene:
        return icon("map", colors::text);
    case AssetCategory::prefab:
        return icon("cube", colors::accent_text);
    case AssetCategory::model:
        return icon("shapes", colors::y_axis);
    case AssetCategory::texture:
        return icon("image", colors::warning);
    case AssetCategory::material:
        return icon("circle-half-stroke", colors::x_axis);
    case AssetCategory::sound:
        return icon("music", colors::warning);
    case AssetCategory::script:
        return icon("file-code", colors::z_axis);
    case AssetCategory::font:
        return icon("font", colors::text);
    }
    std::unreachable();
}

}  // namespace tenon::editor
