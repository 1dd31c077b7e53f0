#include "authoring/assets/data_changes.hpp"

#include "assets/loading/resolved_data.hpp"
#include "assets/types/data_file.hpp"
#include "authoring/edits/list_edit.hpp"
#include "authoring/prefabs/closed_files.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/schema/former_names.hpp"
#include "document/schema/layering.hpp"
#include "document/schema/value_fit.hpp"

namespace tenon {
namespace {

/// Returns a list or an object whose items or members have been replaced by `change(key, value)`. An absent
/// result removes a member.
template <class Change>
Value with_changed_children(const Value& value, Change change) {
    std::vector<Value> items;
    for (const Value& item : value.items()) {
        items.push_back(change(std::string_view{}, item));
    }
    std::vector<Member> members;
    for (const Member& member : value.members()) {
        if (Value changed = change(member.name(), member.value)) {
            members.emplace_back(member.key, std::move(changed));
        }
    }
    return value.is_array() ? Value::array(items) : Value::object(members);
}

bool holds_elements(const ValueSchema& type) {
    return type.kind == ValueKind::map ||
           (type.kind == ValueKind::list && type.role == ValueType::Role::plain);
}

/// Leaves the defaults out of the entries and items that `old` does not have.
Value with_short_additions(const Value& value, const Value& old, const ValueSchema& type) {
    if (value == old || !fits(value, type) || (!holds_elements(type) && type.kind != ValueKind::structure)) {
        return value;
    }
    return with_changed_children(value, [&](std::string_view key, const Value& child) {
        if (!holds_elements(type)) {
            const AttributeSchema* attribute = type.attribute(key);
            return attribute != nullptr ? with_short_additions(child, old[key], *attribute->type) : child;
        }
        if (old[key]) {
            return with_short_additions(child, old[key], *type.element);
        }
        return std::ranges::contains(old.items(), child) ? child : without_defaults(child, *type.element);
    });
}

}  // namespace

Value without_defaults(const Value& values, const ValueSchema& type) {
    if (!fits(values, type) || (!holds_elements(type) && type.kind != ValueKind::structure)) {
        return values;
    }
    return with_changed_children(values, [&](std::string_view key, const Value& child) {
        if (holds_elements(type)) {
            return without_defaults(child, *type.element);
        }
        const AttributeSchema* attribute = type.attribute(key);
        // A struct inside a struct starts from the outer one's defaults, so it stays whole.
        const bool may_shrink = attribute != nullptr && holds_elements(*attribute->type);
        return child == type.initial[key] ? Value{}
               : may_shrink               ? without_defaults(child, *attribute->type)
                                          : child;
    });
}

Result<Transaction> data_asset_change(const AssetIndex& index, std::string label, const AssetRef& asset,
                                      const Value& before, const Value& after) {
    return index.find(asset).and_then([&](const AssetEntry* entry) {
        const std::filesystem::path file = index.root() / entry->path;
        return read_tenon_file(file).transform([&](const ParsedJson& json) {
            const ValueSchema& type = *index.types().find(entry->category)->values;
            const TypedDefault known{&type, type.initial};
            const ResolvedData data = resolve_data(index, asset, entry->category);
            const std::string_view key = data_values_key(entry->category);
            Value stored = json.value[key];
            for (const Member& attribute : after.members()) {
                const std::string name{attribute.name()};
                if (attribute.value != before[name]) {
                    const Value& given = data.values[name];
                    const Value changed =
                        with_live_changes(given, before[name], attribute.value, known.member(after, name));
                    stored = stored_after_edit(
                        {known, data.inherited, adopt_former_names(stored, type)}, {&name, 1},
                        with_short_additions(changed, given, *type.attribute(name)->type));
                }
            }
            return whole_file_change(
                std::move(label), file, entry->id, json.value,
                with_member(json.value, key, stored ? stored : Value::object(), Shape::file));
        });
    });
}

}  // namespace tenon
