#include "authoring/edits/field_edit.hpp"

#include "authoring/edits/field_type.hpp"
#include "base/text.hpp"
#include "document/json/json.hpp"

#include <algorithm>

namespace tenon {
namespace {

/// `typed` with a value set inside it. What else it leaves to defaults stays that way, except that a vector
/// or list on the way must be spelled out whole.
Value edited(const Value& typed, const Value& effective, const ValueSchema* type,
             std::span<const std::string> path, const Value& value) {
    if (path.empty()) {
        return value;
    }
    const Value& base = type == nullptr || fits(typed, *type) ? typed
                        : effective.is_array()                ? effective
                                                              : absent_value;
    const std::span<const std::string> key = path.first(1);
    return with_field(
        base, key,
        edited(field_at(base, key), field_at(effective, key), type_at(type, key), path.subspan(1), value));
}

int depth_of(const Value& value) {
    int deepest = 0;
    for (const Value& item : value.items()) {
        deepest = std::max(deepest, depth_of(item));
    }
    for (const Member& member : value.members()) {
        deepest = std::max(deepest, depth_of(member.value));
    }
    return deepest + (value.is_array() || value.is_object() ? 1 : 0);
}

}  // namespace

Value effective_fields(const Value& fields, const Schema& schema) {
    Value result = fields;
    for (const AttributeSchema& field : own_fields().attributes) {
        result =
            with_member(result, field.name,
                        effective_value(fields[field.name], *field.type, own_fields().initial[field.name]),
                        Shape::entity);
    }
    for (const std::string_view role : {"kind", "components"}) {
        std::vector<Member> types{std::from_range, fields[role].members()};
        for (Member& entry : types) {
            if (const TypeSchema* type = schema.find(entry.name())) {
                entry.value = effective_value(entry.value, *type->value, type->value->initial);
            }
        }
        result = with_member(result, role, Value::object(types), Shape::entity);
    }
    return result;
}

Result<FieldEdit> whole_value_edit(FieldEdit edit, const Value& fields, const Schema& schema) {
    FieldPath& path = edit.path;
    const bool in_type = path.size() > 2 && (path[0] == "components" || path[0] == "kind");
    if (in_type ? !fields[path[0]][path[1]] : path.empty() || own_fields().attribute(path[0]) == nullptr) {
        return fail(concat("the entity has no ", in_type ? path[1] : join_text(path, ".")));
    }
    const std::size_t first = in_type ? 2 : 0;
    const TypeSchema* owner = in_type ? schema.find(path[1]) : nullptr;
    const ValueSchema* top = owner != nullptr ? owner->value : in_type ? nullptr : &own_fields();

    if (const ValueSchema* type = type_at(top, std::span{path}.subspan(first));
        type != nullptr && edit.value && !fits(edit.value, *type)) {
        return fail(
            concat(path.back(), " should be ", expectation(*type), ", not ", to_json_line(edit.value)));
    }
    const Value effective = effective_fields(fields, schema);
    for (std::size_t length = first + 1; length < path.size(); ++length) {
        const std::span<const std::string> within = std::span{path}.subspan(length);
        if (const Value& whole = field_at(effective, std::span{path}.first(length)); whole.is_array()) {
            if (!field_at(whole, within.first(1))) {
                return fail(concat(path[length - 1], " has no item ", within.front()));
            }
            const Value& typed = field_at(fields, std::span{path}.first(length));
            const ValueSchema* type = type_at(top, std::span{path}.first(length).subspan(first));
            edit.value = edited(typed, whole, type, within, edit.value);
            path.resize(length);
            if (type != nullptr && !fits(edit.value, *type)) {
                return fail(concat(path.back(), " should be ", expectation(*type)));
            }
        }
    }
    constexpr int deepest_start = 8;  // of a type's values: in an override in an embedded prefab
    if (deepest_start + std::ssize(path) + depth_of(edit.value) > max_value_depth) {
        return fail(concat("the value would be nested over the limit of ", max_value_depth, " deep"));
    }
    return edit;
}

}  // namespace tenon
