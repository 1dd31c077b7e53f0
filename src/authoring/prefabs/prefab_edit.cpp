// The switch and revert commands. Each of the larger commands has its own file.
#include "authoring/prefabs/prefab_edit.hpp"

#include "authoring/edits/hierarchy_edit.hpp"
#include "document/codec.hpp"
#include "document/schema/findings.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {

Result<const Prefab*> PrefabEdit::prefab_of(Id instance) const {
    return edit_->find(instance).and_then([&](const ResolvedEntity* entity) -> Result<const Prefab*> {
        const std::string name = entity_label(entity->name(), instance);
        if (entity->part || !entity->fields["prefab"]) {
            return fail(concat(name, entity->part
                                         ? " is a part of another instance; choose the root of that instance"
                                         : " is not an instance of a prefab"));
        }
        const Prefab& prefab = scene().catalog().find(entity->fields["prefab"]);
        return prefab.usable() ? Result<const Prefab*>{&prefab}
                               : fail(concat(name, " is a placeholder for a prefab that cannot be loaded"));
    });
}

Result<> PrefabEdit::switch_prefab(Id instance, const AssetRef& prefab) {
    const StoredEntity* stored = edit_->document()->find(instance);
    if (stored == nullptr || !stored->fields["prefab"]) {
        return prefab_of(instance).transform([](const Prefab*) {});
    }
    return assets_->prefab(prefab).and_then([&](const auto&) {
        edit_->store(instance, with_member(stored->fields, "prefab", encode(prefab), Shape::entity));
        return edit_->sync();
    });
}

void PrefabEdit::drop(const Override& item) {
    const Value fields = edit_->stored_fields(item.instance);
    const bool is_removal = item.stored_at.size() == 3 && item.stored_at[2] == "remove";
    edit_->store(item.instance, is_removal ? with_removal(fields, {item.stored_at[0], item.stored_at[1]},
                                                          item.path[1], false)
                                           : without_override(fields, item.stored_at));
}

Result<> PrefabEdit::revert(std::span<const Override> items) {
    return HierarchyEdit{*edit_}.destroy(added_children(items)).and_then([&]() -> Result<> {
        const std::size_t hidden_before = scene().hidden().size();
        for (const Override& item : items) {
            if (item.kind != Override::Kind::added_child &&
                edit_->document()->find(item.instance) != nullptr) {
                drop(item);
            }
        }
        if (Result<> synced = edit_->sync(); !synced || scene().hidden().size() <= hidden_before) {
            return synced;
        }
        const auto& hidden = scene().hidden();
        const auto top = std::ranges::find_if(hidden, [&](const ResolvedEntity& part) {
            return !std::ranges::contains(hidden, part.declared_parent, &ResolvedEntity::id);
        });
        const ResolvedEntity& unpacked = *scene().find((top != hidden.end() ? *top : hidden.back()).id);
        return fail(concat(entity_label(unpacked.name(), unpacked.id),
                           " was unpacked from the instance and is still in the scene; delete it first to "
                           "bring the prefab's part back"));
    });
}

Result<> PrefabEdit::revert_all(Id instance) {
    const ResolvedEntity* root = scene().find(instance);
    return prefab_of(root != nullptr && root->part ? root->owner : instance)
        .and_then([&](const Prefab*) -> Result<> {
            // Restoring a part or a component can turn its orphans into real overrides again, so repeat.
            while (true) {
                std::vector<Override> items = list_overrides(scene(), instance);
                std::erase_if(items, is_placement_or_orphan);
                if (Result<> reverted = revert(items); !reverted || items.empty()) {
                    return reverted;
                }
            }
        });
}

void PrefabEdit::respell(const IdMap<std::string>& chains) {
    for (const auto& [id, entity] : IdMap<StoredEntity>{edit_->document()->entities()}) {
        const Value fields = respelled(entity.fields, [&](std::string_view chain) {
            const auto found = chains.find(*parse_id(chain));
            return found != chains.end() ? found->second : std::string{chain};
        });
        if (fields != entity.fields) {
            edit_->store(id, fields);
        }
    }
}

}  // namespace tenon
