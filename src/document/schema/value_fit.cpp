#include "document/schema/value_fit.hpp"

#include "document/codec.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

std::uint64_t largest_integer(int bytes, bool is_signed) {
    return ~std::uint64_t{0} >> static_cast<unsigned>(64 - (8 * bytes) + (is_signed ? 1 : 0));
}

bool fits_floats(const Value& value, std::size_t count) {
    return value.items().size() == count &&
           std::ranges::all_of(value.items(), [](const Value& item) { return item.fits_float(); });
}

template <class Range, class Name>
std::string listed_names(const Range& items, Name name) {
    return join_text(std::vector<std::string>{std::from_range, std::views::transform(items, name)}, ", ");
}

}  // namespace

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

Value map_key_value(std::string_view saved, ValueKind key_kind) {
    if (key_kind == ValueKind::string) {
        return decode_map_key(saved).transform(Value::string).value_or(Value{});
    }
    // Only the canonical form of a number is accepted, so that two keys cannot mean the same entry.
    Value number = Value::parse_number(saved);
    const bool is_canonical = saved == (saved.starts_with('-') ? concat(number.as_int64().value_or(0))
                                                               : concat(number.as_uint64().value_or(0)));
    return is_canonical ? std::move(number) : Value::string(saved);
}

bool fits_key(std::string_view saved, const ValueSchema& map) {
    return fits(map_key_value(saved, map.key->kind), *map.key);
}

bool fits_flag(const Value& item, const ValueSchema& flags) {
    return item.is_string() ? fits(item, *flags.element) : item.as_uint64().value_or(64) < 64;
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
    case ValueKind::shader_value:
        return decode_shader_value(value).has_value();
    case ValueKind::structure:
    case ValueKind::map:
        return is_struct(value);
    case ValueKind::quat:
        return decode_quat(value).has_value();
    case ValueKind::integer_vector:
        return value.items().size() == type.length &&
               std::ranges::all_of(value.items(),
                                   [&](const Value& item) { return fits(item, *type.element); });
    case ValueKind::optional:
        return value.is_null() || fits(value, *type.element);
    case ValueKind::variant:
        return is_struct(value) && type.alternative(value[alternative_key].text()) != nullptr;
    case ValueKind::list:
    case ValueKind::flags:
        break;
    }
    return value.is_array() && (type.length == 0 || value.items().size() == type.length);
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
    case ValueKind::enumeration:
        return concat("one of ", listed_names(type.enumerators, &Enumerator::name));
    case ValueKind::entity:
        return R"({"$entity": ID}, {"$name": NAME} or null)";
    case ValueKind::asset:
        return R"({"$asset": PATH} or null)";
    case ValueKind::mesh:
        return R"(cube, sphere, plane, cylinder, cone, capsule, {"$asset": PATH} or null)";
    case ValueKind::shader_value:
        return R"(a number, true or false, a list of two to four numbers, or {"$asset": PATH})";
    case ValueKind::structure:
        return "an object of attributes, in { }";
    case ValueKind::quat:
        return "three angles in degrees, or a quaternion as [x, y, z, w]";
    case ValueKind::integer_vector:
        return concat("a list of ", type.length, " items, each ", expectation(*type.element));
    case ValueKind::flags:
        return concat("a list of any of ", listed_names(type.element->enumerators, &Enumerator::name));
    case ValueKind::map:
        return concat("an object, in { }, where each key is ", key_expectation(type));
    case ValueKind::optional:
        return concat("null or ", expectation(*type.element));
    case ValueKind::variant:
        return concat(R"(an object whose "$type" is one of )",
                      listed_names(type.alternatives, &ValueSchema::name));
    case ValueKind::list:
        break;
    }
    return type.length > 0 ? concat("a list of ", counted(type.length, "item", "items"), ", in [ ]")
                           : "a list, in [ ]";
}

std::string key_expectation(const ValueSchema& map) {
    return map.key->kind == ValueKind::string ? "text, with a leading $ written as $$"
                                              : expectation(*map.key);
}

}  // namespace tenon
