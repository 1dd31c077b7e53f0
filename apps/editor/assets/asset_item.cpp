#include "editor/assets/asset_item.hpp"

#include "editor/theme/icons.hpp"
#include "editor/widgets/category_icon.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QCollator>
#include <algorithm>
#include <ranges>

namespace tenon::editor {
namespace {

bool matches(const AssetItem& item, const QStringList& words, const AssetCategory& category) {
    const auto has = [&](const QString& word) {
        return (word.contains('/') ? to_qt(item.path) : item.name()).contains(word, Qt::CaseInsensitive);
    };
    return (category == AssetCategory::any || item.category == category) && std::ranges::all_of(words, has);
}

}  // namespace

QString AssetItem::name() const {
    return to_qt(std::string_view{path}.substr(path.rfind('/') + 1));
}

QIcon AssetItem::icon() const {
    if (is_folder) {
        return editor::icon("folder", colors::dim_text);
    }
    const bool is_code = path.ends_with(".cpp") || path.ends_with(".hpp") || path.ends_with(".h");
    return category_icon(*types, is_code ? AssetCategory::script : category);
}

std::vector<AssetItem> list_assets(const AssetIndex& index, std::span<const std::string> folders,
                                   const AssetQuery& query) {
    const QStringList words = query.words.split(' ', Qt::SkipEmptyParts);
    const bool is_search = query.is_search();
    std::vector<AssetItem> items;
    const auto consider = [&](AssetItem item) {
        if (is_search ? matches(item, words, query.category) : folder_of(item.path) == query.folder) {
            items.push_back(std::move(item));
        }
    };
    for (const std::string& folder : folders) {
        consider({.path = folder, .is_folder = true});
    }
    const std::string start = is_search || query.folder.empty() ? "" : query.folder + '/';
    for (const auto& [path, entry] :
         std::ranges::subrange{index.entries().lower_bound(start), index.entries().end()}) {
        if (!path.starts_with(start)) {
            break;
        }
        const AssetType* type = index.types().find(entry.category);  // The file may use a former name.
        consider({.path = path,
                  .category = type != nullptr ? type->category : entry.category,
                  .types = &index.types()});
    }
    sort_by_name(items);
    return items;
}

void sort_by_name(std::vector<AssetItem>& items) {
    QCollator collator{QLocale::English};  // The C locale would compare bytes.
    collator.setNumericMode(true);
    // Compare names without their extension, so that "Crate 2.prefab" follows "Crate.prefab".
    std::vector<std::tuple<bool, QCollatorSortKey, std::size_t>> keys;
    keys.reserve(items.size());
    for (const AssetItem& item : items) {
        const QString name = item.name();
        keys.emplace_back(!item.is_folder, collator.sortKey(name.left(name.indexOf('.'))), keys.size());
    }
    std::ranges::sort(keys, std::less{});
    items = std::views::transform(keys, [&](const auto& key) { return std::move(items[std::get<2>(key)]); }) |
            std::ranges::to<std::vector>();
}

std::string folder_of(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return std::string{path.substr(0, slash == std::string_view::npos ? 0 : slash)};
}

}  // namespace tenon::editor
