#include "authoring/hierarchy/entity_search.hpp"

#include "document/resolve/resolved_scene.hpp"
#include "world/entities/hierarchy_node.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

bool is_instance(Id id, const ResolvedScene* scene) {
    const ResolvedEntity* entity = scene != nullptr ? scene->find(id) : nullptr;
    return entity != nullptr && entity->fields["prefab"];
}

}  // namespace

EntitySearch::EntitySearch(std::string_view text, FoldCase fold_case) : fold_case_(std::move(fold_case)) {
    const std::string folded = fold_case_ && !is_ascii(text) ? fold_case_(text) : lower_case(text);
    bool is_type = false;
    for (const auto piece : std::views::split(folded, ' ')) {
        std::string_view word{piece};
        if (word.starts_with("t:")) {
            is_type = true;  // The type's name may follow after a space.
            word.remove_prefix(2);
        }
        if (!word.empty()) {
            (std::exchange(is_type, false) ? types_ : names_).emplace_back(word);
        }
    }
}

bool EntitySearch::holds(std::string_view text, std::string_view word) const {
    if (fold_case_ && !is_ascii(text)) {
        return fold_case_(text).contains(word);
    }
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return !std::ranges::search(text, word, {}, lower).empty();
}

bool EntitySearch::matches(const HierarchyNode& entity, const ResolvedScene* resolved) const {
    const auto has_name = [&](std::string_view word) { return holds(entity.name(), word); };
    const auto has_type = [&](std::string_view word) {
        return std::ranges::any_of(entity.components(),
                                   [&](const ComponentView& each) { return holds(each.type, word); }) ||
               (word == "prefab" && is_instance(entity.id(), resolved));
    };
    return std::ranges::all_of(names_, has_name) && std::ranges::all_of(types_, has_type);
}

}  // namespace tenon
