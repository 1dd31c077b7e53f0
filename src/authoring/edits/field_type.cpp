#include "authoring/edits/field_type.hpp"

#include "document/codec.hpp"
#include "document/schema/effective_value.hpp"

namespace tenon {

const ValueSchema& own_fields() {
    static const ValueSchema text{.kind = ValueKind::string};
    static const ValueSchema flag{.kind = ValueKind::boolean};
    static const ValueSchema vector{.kind = ValueKind::vec3};
    static const ValueSchema fields{
        .kind = ValueKind::structure,
        .attributes = {{.name = "name", .type = &text},
                       {.name = "active", .type = &flag},
                       {.name = "position", .type = &vector},
                       {.name = "rotation", .type = &vector},
                       {.name = "scale", .type = &vector}},
        .initial = make_object({{"name", Value::string("")},
                                {"active", Value::boolean(true)},
                                {"position", encode(Vec3{0})},
                                {"rotation", encode(Vec3{0})},
                                {"scale", encode(Vec3{1})}}),
    };
    return fields;
}

std::size_t part_count(const ValueSchema& type) {
    switch (type.kind) {
    case ValueKind::vec2:
        return 2;
    case ValueKind::vec3:
    case ValueKind::quat:  // It is edited as Euler angles.
        return 3;
    case ValueKind::integer_vector:
        return type.length;
    case ValueKind::vec4:
    case ValueKind::color:
        return 4;
    default:
        return 0;
    }
}

FieldType FieldType::of(const ValueSchema& type, AttributeHints hints, Value initial) {
    return {.value = &type.without_optional(),
            .hints = std::move(hints),
            .initial = std::move(initial),
            .optional = type.kind == ValueKind::optional ? &type : nullptr};
}

FieldType field_type(const Schema& schema, const FieldPath& path, const Value& fields) {
    std::span<const std::string> rest = path;
    const ValueSchema* top = &own_fields();
    if (path.size() >= 2 && (path[0] == "components" || path[0] == "kind")) {
        const TypeSchema* type = schema.find(path[1]);
        if (type == nullptr) {
            return {};
        }
        top = type->value;
        rest = rest.subspan(2);
    }
    return field_within({.value = top, .initial = top->initial}, rest,
                        field_at(fields, std::span{path}.first(path.size() - rest.size())));
}

FieldType field_within(FieldType field, std::span<const std::string> path, const Value& value) {
    static const ValueSchema vector_part{.kind = ValueKind::float32};
    if (path.empty()) {
        return field;
    }
    const TypedDefault outer = TypedDefault{field.declared(), field.initial}.held(value);
    if (outer.type == nullptr) {
        return {};
    }
    const std::span key = path.first(1);
    const auto [type, initial] = outer.member(value, key.front());
    if (const AttributeSchema* attribute = outer.type->attribute(key.front())) {
        field = FieldType::of(*type, attribute->hints, initial);
        field.is_item = outer.type->role == ValueType::Role::call_arguments;  // Reset must not remove it.
    } else if (part_count(*outer.type) > 0) {
        field = FieldType::of(type != nullptr ? *type : vector_part, field.hints,
                              field_at(effective_value({}, *outer.type, outer.initial), key));
        field.is_item = true;
    } else if (type != nullptr) {
        field = FieldType::of(*type, field.hints, outer.type->kind == ValueKind::flags ? Value{} : initial);
        field.is_item = outer.type->kind != ValueKind::map;
    } else {
        return {};
    }
    return field_within(std::move(field), path.subspan(1), field_at(value, key));
}

bool is_shown(const AttributeHints& hints, const Value& owner) {
    const Value& deciding = hints.shown_by.empty() ? absent_value : owner[hints.shown_by];
    if (const std::optional<bool> flag = deciding.as_bool()) {
        return std::ranges::contains(hints.shown_for, *flag ? "true" : "false");
    }
    return !deciding.is_string() || std::ranges::contains(hints.shown_for, deciding.text());
}

FieldPath child_path(FieldPath path, std::string_view key) {
    path.emplace_back(key);
    return path;
}

FieldPath child_path(FieldPath path, std::size_t index) {
    return child_path(std::move(path), std::to_string(index));
}

}  // namespace tenon
