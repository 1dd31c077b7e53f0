#include "authoring/inspector/components/component_menu.hpp"

#include "authoring/inspector/search_words.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// Accepts a menu path that is empty, has extra slashes, or names only a folder.
ComponentMenuItem item_for(const TypeSchema& type) {
    std::vector<std::string> steps;
    for (const auto step : std::views::split(type.menu_path, '/')) {
        if (!step.empty()) {
            steps.emplace_back(std::string_view{step});
        }
    }
    if (steps.empty() || type.menu_path.ends_with('/')) {
        steps.push_back(spelled_out(type.name));
    }
    return {.title = steps.back(),
            .folder = join_text(std::span{steps}.first(steps.size() - 1), "/"),
            .type = type.name};
}

std::vector<ComponentMenuItem> all_components(const Schema& schema, OfferedTypes offered) {
    std::vector<ComponentMenuItem> items;
    for (const auto& [name, type] : schema.types()) {
        if (!type.is_kind) {
            items.push_back(item_for(type));
        }
    }
    for (const TypeSchema* type : offered) {
        items.push_back(item_for(*type));
    }
    return items;
}

}  // namespace

std::vector<ComponentMenuItem> component_menu(const Schema& schema, std::string_view folder,
                                              OfferedTypes offered) {
    const std::string prefix = folder.empty() ? "" : concat(folder, '/');
    std::vector<ComponentMenuItem> items;
    for (const ComponentMenuItem& item : all_components(schema, offered)) {
        if (item.folder == folder) {
            items.push_back(item);
        } else if (item.folder.starts_with(prefix)) {
            const std::string below = item.folder.substr(prefix.size());
            const ComponentMenuItem inner{.title = below.substr(0, below.find('/')),
                                          .folder = std::string{folder}};
            if (!std::ranges::contains(items, inner)) {
                items.push_back(inner);
            }
        }
    }
    std::ranges::stable_sort(items, {}, [](const ComponentMenuItem& item) {
        return std::pair{!item.type.empty(), lower_case(item.title)};
    });
    return items;
}

std::vector<ComponentMenuItem> search_components(const Schema& schema, std::string_view search,
                                                 OfferedTypes offered) {
    const SearchWords words{search};
    std::vector<ComponentMenuItem> items = all_components(schema, offered);
    std::erase_if(items, [&](const ComponentMenuItem& item) {
        return !words.all_in(concat(item.folder, '/', item.title, ' ', item.type));
    });
    std::ranges::stable_sort(items, {}, [&](const ComponentMenuItem& item) {
        return std::tuple{!words.lead(item.title), !words.all_in(item.title), lower_case(item.title)};
    });
    return items;
}

}  // namespace tenon
