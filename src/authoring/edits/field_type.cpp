#include "authoring/edits/field_type.hpp"

#include "document/codec.hpp"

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

const ValueSchema* type_at(const ValueSchema* type, std::span<const std::string> path) {
    for (; type != nullptr && !path.empty(); path = path.subspan(1)) {
        const AttributeSchema* attribute = type->attribute(path.front());
        type = attribute != nullptr ? attribute->type : type->element;
    }
    return type;
}

std::size_t part_count(const ValueSchema& type) {
    switch (type.kind) {
    case ValueKind::vec2:
        return 2;
    case ValueKind::vec3:
        return 3;
    case ValueKind::vec4:
    case ValueKind::color:
        return 4;
    default:
        return 0;
    }
}

FieldType field_type(const Schema& schema, const FieldPath& path) {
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
    return field_within({.value = top, .initial = top->initial}, rest);
}

FieldType field_within(FieldType field, std::span<const std::string> path) {
    static const ValueSchema vector_part{.kind = ValueKind::float32};
    for (std::span<const std::string> rest = path; !rest.empty(); rest = rest.subspan(1)) {
        const ValueSchema& outer = *field.value;
        const Value initial = field_at(field.initial, rest.first(1));
        if (const AttributeSchema* attribute = outer.attribute(rest.front())) {
            field = {.value = attribute->type,
                     .hints = attribute->hints,
                     .initial = initial ? initial : attribute->type->initial};
        } else if (outer.element != nullptr) {
            field = {.value = outer.element,
                     .hints = field.hints,
                     .initial = outer.element->initial,
                     .is_item = true};
        } else if (part_count(outer) > 0) {
            field = {.value = &vector_part, .hints = field.hints, .initial = initial, .is_item = true};
        } else {
            return {};
        }
    }
    return field;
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
