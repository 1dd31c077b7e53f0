#include "document/schema/referenced_types.hpp"

#include <algorithm>

namespace tenon {

std::vector<AssetCategory> referenced_asset_types(const ValueSchema& type) {
    std::vector<AssetCategory> categories;
    std::vector<const ValueSchema*> reached{&type};  // A struct may contain a list of its own type.
    const auto reach = [&reached](const ValueSchema* inner) {
        if (inner != nullptr && !std::ranges::contains(reached, inner)) {
            reached.push_back(inner);
        }
    };
    for (std::size_t visited = 0; visited < reached.size();) {
        const ValueSchema& each = *reached[visited++];
        if (each.category.origin() != AssetCategory::Origin::engine &&
            !std::ranges::contains(categories, each.category)) {
            categories.push_back(each.category);
        }
        reach(each.element);
        std::ranges::for_each(each.alternatives, reach);
        std::ranges::for_each(each.attributes, reach, &AttributeSchema::type);
    }
    return categories;
}

}  // namespace tenon
