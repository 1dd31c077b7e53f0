#include "cli/json_schema.hpp"

#include "cli/json_output.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <ranges>
#include <set>

namespace tenon::cli {
namespace {

constexpr unsigned char base_schema[] = {
#embed "../../schemas/scene.schema.json"
};

Value defined(std::string_view name) {
    return record({{"$ref", Value::string(concat("#/definitions/", name))}});
}

Value of_type(std::string_view name) {
    return record({{"type", Value::string(name)}});
}

Value any_of(std::vector<Value> choices) {
    return record({{"anyOf", Value::array(choices)}});
}

/// Each entry may also be a removal mark, which an override uses to remove that entry.
Value describe_map(const ValueSchema& type, const Value& entry) {
    const Value removal = record({{"const", removal_mark()}});
    const char* const pattern =
        type.key->kind == ValueKind::integer ? "^(0|-?[1-9][0-9]*)$" : R"(^([^\$]|\$\$|$))";
    return record({{"type", Value::string("object")},
                   {"propertyNames", record({{"pattern", Value::string(pattern)}})},
                   {"additionalProperties", any_of({entry, removal})}});
}

Value describe_list(const ValueSchema& type, const Value& item) {
    const Value length = type.length > 0 ? Value::number(std::uint64_t{type.length}) : Value{};
    return record(
        {{"items", item}, {"maxItems", length}, {"minItems", length}, {"type", Value::string("array")}});
}

/// `above` holds the enclosing structs. It stops the recursion for a struct that contains a list of itself.
Value describe(const ValueSchema& type, std::set<const ValueSchema*> above) {
    switch (type.kind) {
    case ValueKind::boolean:
        return of_type("boolean");
    case ValueKind::integer:
        return of_type("integer");
    case ValueKind::float32:
    case ValueKind::float64:
        return defined("real");
    case ValueKind::string:
        return of_type("string");
    case ValueKind::vec2:
    case ValueKind::vec3:
    case ValueKind::vec4:
    case ValueKind::color:
    case ValueKind::mesh:
        return defined(type_text(type));
    case ValueKind::enumeration:
        return any_of(
            {record({{"enum", array_of(type.enumerators,
                                       [](const Enumerator& each) { return Value::string(each.name); })}}),
             of_type("integer")});
    case ValueKind::entity:
        return defined("entity_reference");
    case ValueKind::asset:
        return defined("asset_reference");
    case ValueKind::shader_value:
        return any_of({of_type("boolean"), defined("real"), defined("vec2"), defined("vec3"), defined("vec4"),
                       defined("asset_reference")});
    case ValueKind::list:
    case ValueKind::flags:
    case ValueKind::integer_vector:
        return describe_list(type, describe(*type.element, above));
    case ValueKind::quat:
        return any_of({defined("vec3"), defined("vec4")});
    case ValueKind::map:
        return describe_map(type, describe(*type.element, above));
    case ValueKind::optional:
        return any_of({describe(*type.element, above), of_type("null")});
    case ValueKind::variant:
        return any_of(
            {std::from_range, std::views::transform(type.alternatives, [&](const ValueSchema* each) {
                 return with_field(describe(*each, above),
                                   FieldPath{"properties", std::string{alternative_key}},
                                   record({{"const", Value::string(each->name)}}));
             })});
    case ValueKind::structure:
        break;
    }
    Value properties = Value::object();
    for (const AttributeSchema& attribute :
         above.insert(&type).second ? std::span{type.attributes} : std::span<const AttributeSchema>{}) {
        // The rule goes inside "allOf", because a description next to a $ref would be ignored.
        std::array rules{describe(*attribute.type, above)};
        properties = with_member(
            properties, attribute.name,
            record({{"description",
                     attribute.hints.tooltip.empty() ? Value{} : Value::string(attribute.hints.tooltip)},
                    {"default", type.initial[attribute.name]},
                    {"allOf", Value::array(rules)}}));
    }
    if (type.has_enabled_flag) {
        properties = with_member(properties, enabled_key, of_type("boolean"));
    }
    return with_member(of_type("object"), "properties", properties);
}

}  // namespace

Value json_schema(const Schema& schema) {
    // Shape::components keeps the order of the top-level keys. If "$schema" came first, the whole schema
    // would be written on one line.
    Value result =
        parse_json({std::begin(base_schema), std::end(base_schema)}, {}, Shape::components).value().value;
    for (const auto& [name, type] : schema.types()) {
        const FieldPath path{"definitions", type.is_kind ? "kind" : "components", "properties", name};
        result = with_field(result, path, describe(*type.value, {}), Shape::components);
    }
    return result;
}

}  // namespace tenon::cli
