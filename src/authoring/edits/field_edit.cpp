#include "authoring/edits/field_edit.hpp"

#include "authoring/edits/field_type.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/schema/effective_value.hpp"
#include "document/schema/layering.hpp"
#include "document/schema/value_fit.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// An entity's fields, together with the type that contains the edited path.
struct EditedFields {
    Value given;
    Value effective;
    std::size_t first = 0;  ///< The number of keys in a path before the values of `top`.
    const ValueSchema* top = nullptr;

    /// Returns the type at a path, or null if the schema does not know it.
    [[nodiscard]] const ValueSchema* type_at(std::span<const std::string> path) const {
        const TypedDefault known{top, top != nullptr ? top->initial : Value{}};
        return known.at(field_at(effective, path.first(first)), path.subspan(first)).type;
    }

    /// Returns the map's type if the path ends at a map entry, and otherwise null.
    [[nodiscard]] const ValueSchema* map_holding(std::span<const std::string> path) const {
        const ValueSchema* outer = type_at(path.first(path.size() - 1));
        return outer != nullptr && outer->without_optional().kind == ValueKind::map
                   ? &outer->without_optional()
                   : nullptr;
    }
};

/// Fails unless each key of the path, except the last, leads to an existing value.
Result<> check_path(const FieldPath& path, const EditedFields& fields) {
    for (std::size_t length = fields.first + 1; length < path.size(); ++length) {
        const std::span outer = std::span{path}.first(length);
        const Value& container = field_at(fields.effective, outer);
        if (container.is_array() && !field_at(container, std::span{path}.subspan(length, 1))) {
            return fail(concat(outer.back(), " has no item ", path[length]));
        }
        if (fields.type_at(outer) != nullptr && (!container || container.is_null())) {
            return fail(concat(outer.back(), " has no value, so its ", path[length], " cannot be set"));
        }
    }
    return {};
}

/// A map entry is removed by setting the map without it. Any other value is reset.
FieldEdit removal_edit(FieldPath path, const EditedFields& fields) {
    if (fields.map_holding(path) == nullptr) {
        return {.path = std::move(path)};
    }
    const std::string key = path.back();
    path.pop_back();
    const Value& given = field_at(fields.given, path);
    Value map = with_member(is_struct(given) ? given : field_at(fields.effective, path), key, {});
    return {.path = std::move(path), .value = std::move(map)};
}

Result<> check_fit(const FieldEdit& edit, const EditedFields& fields) {
    const auto& [path, value] = edit;
    if (const ValueSchema* map = fields.map_holding(path);
        map != nullptr && value && !fits_key(path.back(), *map)) {
        return fail(concat("the key ", quote(path.back()), " should be ", key_expectation(*map)));
    }
    if (const ValueSchema* type = fields.type_at(path); type != nullptr && value && !fits(value, *type)) {
        return fail(concat(path.back(), " should be ", expectation(*type), ", not ", to_json_line(value)));
    }
    return {};
}

/// If the path goes through a vector or a list, returns an edit that sets the outermost one as a whole.
Result<FieldEdit> with_whole_arrays(FieldEdit edit, const EditedFields& fields) {
    for (std::size_t length = fields.first + 1; length < edit.path.size(); ++length) {
        const std::span outer = std::span{edit.path}.first(length);
        if (const Value& whole = field_at(fields.effective, outer); whole.is_array()) {
            const ValueSchema* type = fields.type_at(outer);
            edit.value = stored_after_edit({.known = {type, whole}, .stored = field_at(fields.given, outer)},
                                           std::span{edit.path}.subspan(length), edit.value);
            edit.path.resize(length);
            if (type != nullptr && !fits(edit.value, *type)) {
                return fail(concat(edit.path.back(), " should be ", expectation(*type)));
            }
        }
    }
    return edit;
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
    const FieldPath& path = edit.path;
    const bool in_type = path.size() > 2 && (path[0] == "components" || path[0] == "kind");
    if (in_type ? !fields[path[0]][path[1]] : path.empty() || own_fields().attribute(path[0]) == nullptr) {
        return fail(concat("the entity has no ", in_type ? path[1] : join_text(path, ".")));
    }
    const TypeSchema* owner = in_type ? schema.find(path[1]) : nullptr;
    const EditedFields edited{.given = fields,
                              .effective = effective_fields(fields, schema),
                              .first = in_type ? 2U : 0U,
                              .top = owner != nullptr ? owner->value
                                     : in_type        ? nullptr
                                                      : &own_fields()};
    return check_path(path, edited)
        .and_then([&] {
            if (is_removal_mark(edit.value)) {
                edit = removal_edit(path, edited);
            }
            return check_fit(edit, edited);
        })
        .and_then([&] { return with_whole_arrays(std::move(edit), edited); })
        .and_then([](FieldEdit whole) -> Result<FieldEdit> {
            // The depth of a type's values in an override in an embedded prefab.
            constexpr int deepest_start = 8;
            if (deepest_start + std::ssize(whole.path) + depth_of(whole.value) > max_value_depth) {
                return fail(concat("the value would be nested over the limit of ", max_value_depth, " deep"));
            }
            return whole;
        });
}

}  // namespace tenon
