#include "document/schema/schema.hpp"

#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/shape.hpp"

#include <algorithm>

namespace tenon {
namespace {

bool declares_former_names(const ValueSchema& value) {
    return std::ranges::any_of(value.attributes,
                               [](const auto& each) { return !each.hints.former_names.empty(); }) ||
           std::ranges::any_of(value.enumerators,
                               [](const auto& each) { return !each.former_names.empty(); });
}

std::uint64_t largest_integer(int bytes, bool is_signed) {
    return ~std::uint64_t{0} >> static_cast<unsigned>(64 - (8 * bytes) + (is_signed ? 1 : 0));
}

bool fits_floats(const Value& value, std::size_t count) {
    return value.items().size() == count &&
           std::ranges::all_of(value.items(), [](const Value& item) { return item.fits_float(); });
}

}  // namespace

const AttributeSchema* ValueSchema::attribute(std::string_view attribute_name) const {
    const auto found = std::ranges::find(attributes, attribute_name, &AttributeSchema::name);
    if (found != attributes.end()) {
        return &*found;
    }
    static const ValueSchema flag{.kind = ValueKind::boolean, .initial = Value::boolean(true)};
    static const AttributeSchema enabled{.name = std::string{enabled_key}, .type = &flag};
    return has_enabled_flag && attribute_name == enabled_key ? &enabled : nullptr;
}

const TypeSchema& Schema::add_type(TypeSchema type) {
    const std::string name = type.name;
    const TypeSchema& added = types_.emplace(name, std::move(type)).first->second;
    for (const std::string& former : added.former_names) {
        by_former_name_.emplace(former, &added);
    }
    has_former_names_ = !by_former_name_.empty() || std::ranges::any_of(values_, declares_former_names);
    return added;
}

const TypeSchema* Schema::find(std::string_view name) const {
    const auto found = types_.find(name);
    return found == types_.end() ? nullptr : &found->second;
}

bool Schema::is_a(std::string_view type, std::string_view wanted) const {
    const TypeSchema* known = find(type);
    return type == wanted || (known != nullptr && std::ranges::contains(known->base_names, wanted));
}

const TypeSchema* Schema::find_current_or_former(std::string_view name) const {
    if (const TypeSchema* current = find(name)) {
        return current;
    }
    const auto found = by_former_name_.find(name);
    return found == by_former_name_.end() ? nullptr : found->second;
}

std::optional<std::uint64_t> decode_integer(const Value& value, int bytes, bool is_signed) {
    const std::uint64_t largest = largest_integer(bytes, is_signed);
    if (const std::optional<std::uint64_t> positive = value.as_uint64()) {
        return *positive <= largest ? positive : std::nullopt;
    }
    const std::optional<std::int64_t> negative = value.as_int64();
    if (!is_signed || !negative || *negative < -static_cast<std::int64_t>(largest) - 1) {
        return std::nullopt;
    }
    return static_cast<std::uint64_t>(*negative);
}

bool fits(const Value& value, const ValueSchema& type) {
    switch (type.kind) {
    case ValueKind::boolean:
        return value.as_bool().has_value();
    case ValueKind::integer:
        return decode_integer(value, type.bytes, type.is_signed).has_value();
    case ValueKind::float32:
        return decode_real<float>(value).has_value();
    case ValueKind::float64:
        return decode_real<double>(value).has_value();
    case ValueKind::string:
        return value.is_string();
    case ValueKind::vec2:
        return fits_floats(value, 2);
    case ValueKind::vec3:
        return fits_floats(value, 3);
    case ValueKind::vec4:
        return fits_floats(value, 4);
    case ValueKind::color:
        return decode_color(value).has_value();
    case ValueKind::enumeration:
        return std::ranges::contains(type.enumerators, value.text(), &Enumerator::name) ||
               decode_integer(value, type.bytes, type.is_signed);
    case ValueKind::entity:
        return value.is_null() || decode_entity_ref(value) || value["$name"].is_string();
    case ValueKind::asset:
        return decode_asset(value).has_value();
    case ValueKind::mesh:
        return decode_mesh(value).has_value();
    case ValueKind::structure:
        return is_struct(value);
    case ValueKind::list:
        break;
    }
    return value.is_array();
}

Value effective_value(const Value& value, const ValueSchema& type, const Value& default_value) {
    if (!fits(value, type)) {
        return default_value;
    }
    if (type.kind == ValueKind::list) {
        return map_children(value, [&](const Value& item) {
            return effective_value(item, *type.element, type.element->initial);
        });
    }
    if (type.kind == ValueKind::color && value.items().size() == 3) {
        return encode(*decode_color(value));  // With its alpha.
    }
    Value result = value;
    for (const AttributeSchema& attribute : type.attributes) {
        result = with_member(
            result, attribute.name,
            effective_value(value[attribute.name], *attribute.type, default_value[attribute.name]));
    }
    return result;
}

std::string type_text(const ValueSchema& type) {
    switch (type.kind) {
    case ValueKind::boolean:
        return "bool";
    case ValueKind::integer:
        return concat(type.is_signed ? "int" : "uint", 8 * type.bytes);
    case ValueKind::float32:
        return "float";
    case ValueKind::float64:
        return "double";
    case ValueKind::string:
        return "string";
    case ValueKind::vec2:
        return "vec2";
    case ValueKind::vec3:
        return "vec3";
    case ValueKind::vec4:
        return "vec4";
    case ValueKind::color:
        return "color";
    case ValueKind::entity:
        return type.name.empty() ? "entity" : concat("entity with ", type.name);
    case ValueKind::asset:
        return std::string{name_of(type.category)};
    case ValueKind::mesh:
        return "mesh";
    case ValueKind::list:
        return concat("list of ", type_text(*type.element));
    case ValueKind::enumeration:
    case ValueKind::structure:
        break;
    }
    return type.name;
}

std::string expectation(const ValueSchema& type) {
    switch (type.kind) {
    case ValueKind::boolean:
        return "true or false";
    case ValueKind::integer: {
        const std::uint64_t largest = largest_integer(type.bytes, type.is_signed);
        return concat("a whole number from ", type.is_signed ? concat('-', largest + 1) : "0", " to ",
                      largest);
    }
    case ValueKind::float32:
        return "a number that fits a float";
    case ValueKind::float64:
        return "a number that fits a double";
    case ValueKind::string:
        return "text in double quotes";
    case ValueKind::vec2:
        return "two numbers, such as [0, 1]";
    case ValueKind::vec3:
        return "three numbers, such as [1, 2, 3]";
    case ValueKind::vec4:
        return "four numbers, such as [0, 1, 0, 0]";
    case ValueKind::color:
        return "a colour, such as [1, 0.5, 0, 1]";
    case ValueKind::enumeration: {
        std::vector<std::string> names;
        names.reserve(type.enumerators.size());
        for (const Enumerator& enumerator : type.enumerators) {
            names.push_back(enumerator.name);
        }
        return concat("one of ", join_text(names, ", "));
    }
    case ValueKind::entity:
        return R"({"$entity": ID}, {"$name": NAME} or null)";
    case ValueKind::asset:
        return R"({"$asset": PATH} or null)";
    case ValueKind::mesh:
        return R"(cube, sphere, plane, cylinder, cone, capsule, {"$asset": PATH} or null)";
    case ValueKind::structure:
        return "an object of attributes, in { }";
    case ValueKind::list:
        break;
    }
    return "a list, in [ ]";
}

}  // namespace tenon
