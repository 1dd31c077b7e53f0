#include "editor/widgets/category_icon.hpp"

#include "editor/theme/icons.hpp"

namespace tenon::editor {
namespace {

QColor category_color(const AssetCategory& category) {
    const std::array<std::pair<AssetCategory, QColor>, 6> own{{{AssetCategory::prefab, colors::accent_text},
                                                               {AssetCategory::model, colors::y_axis},
                                                               {AssetCategory::texture, colors::warning},
                                                               {AssetCategory::material, colors::x_axis},
                                                               {AssetCategory::sound, colors::warning},
                                                               {AssetCategory::script, colors::z_axis}}};
    const auto* const found = std::ranges::find(own, category, [](const auto& each) { return each.first; });
    return found != own.end() ? found->second : QColor{colors::text};
}

}  // namespace

QIcon category_icon(const AssetTypes& types, const AssetCategory& category) {
    if (const AssetType* type = types.find(category)) {
        return icon(type->icon, category_color(category));
    }
    return icon(is_data(category) ? "table-list" : "file-lines", colors::dim_text);
}

QIcon asset_icon(const AssetIndex& index, std::string_view path) {
    return category_icon(index.types(), index.category_at(path));
}

}  // namespace tenon::editor
