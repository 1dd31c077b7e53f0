#include "world/loading/asset_changes.hpp"

#include "document/schema/referenced_types.hpp"
#include "world/types/project_types.hpp"

#include <algorithm>

namespace tenon {
namespace {

bool can_refer_to(const ValueSchema& type, std::span<const AssetCategory> categories) {
    return std::ranges::any_of(referenced_asset_types(type), [categories](const AssetCategory& each) {
        return std::ranges::contains(categories, each);
    });
}

void add_referring_types(std::vector<AssetCategory>& categories, const AssetTypes& types) {
    for (std::size_t known = 0; known != categories.size();) {
        known = categories.size();
        for (const AssetType& type : types.all()) {
            if (type.values != nullptr && !std::ranges::contains(categories, type.category) &&
                can_refer_to(*type.values, categories)) {
                categories.push_back(type.category);
            }
        }
    }
}

}  // namespace

void announce_asset_changes(LiveWorld& world, std::vector<AssetCategory> changed) {
    add_referring_types(changed, *world.registry().asset_types());
    const TransientWrites transient{world.changes()};
    const CallbackScope scope{world.calls()};
    for (const RegisteredType* type : project_types(world.registry())) {
        for (const AttributeSchema& attribute : type->schema->value->attributes) {
            if (can_refer_to(*attribute.type, changed)) {
                for (Plugin* plugin : std::vector{world.plugins().instances(type->code.key)}) {
                    world.lifecycle().notify_editor_changed(*plugin, attribute.name);
                }
            }
        }
    }
}

}  // namespace tenon
