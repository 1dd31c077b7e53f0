#include "document/schema/schema.hpp"

#include "document/codec.hpp"
#include "document/schema/call_catalog.hpp"
#include "document/shape.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

bool declares_former_names(const ValueSchema& value) {
    return !value.former_names.empty() || std::ranges::any_of(value.attributes, [](const auto& each) {
        return !each.hints.former_names.empty();
    }) || std::ranges::any_of(value.enumerators, [](const auto& each) { return !each.former_names.empty(); });
}

std::uint64_t largest_integer(int bytes, bool is_signed) {
    return ~std::uint64_t{0} >> static_cast<unsigned>(64 - (8 * bytes) + (is_signed ? 1 : 0));
}

bool fits_floats(const Value& value, std::size_t count) {
    return value.items().size() == count &&
           std::ranges::all_of(value.items(), [](const Value& item) { return item.fits_float(); });
}

Value effective_angles(const Value& quaternion) {
    constexpr float steps_per_degree = 1000;
    const Vec3 angles = to_euler_angles(glm::normalize(*decode_quat(quaternion)));
    // Adding 0 turns -0 into 0.
    return encode((glm::round(angles * steps_per_degree) / steps_per_degree) + 0.0F);
}

Value effective_entries(const Value& map, const ValueSchema& type) {
    std::vector<Member> entries;
    for (const Member& entry : map.members()) {
        if (!is_removal_mark(entry.value)) {
            entries.emplace_back(entry.key,
                                 fits_key(entry.name(), type)
                                     ? effective_value(entry.value, *type.element, type.element->initial)
                                     : entry.value);
        }
    }
    return Value::object(entries);
}

Value effective_attributes(Value values, const ValueSchema& type, const Value& defaults) {
    for (const AttributeSchema& attribute : type.attributes) {
        const Value& given = values[attribute.name];
        if (Value value = effective_value(given, *attribute.type, defaults[attribute.name]);
            !value.same_as(given)) {
            values = with_member(values, attribute.name, std::move(value));
        }
    }
    return values;
}

template <class Range, class Name>
std::string listed_names(const Range& items, Name name, std::string_view separator = ", ") {
    return join_text(std::vector<std::string>{std::from_range, std::views::transform(items, name)},
                     separator);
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

const ValueSchema* ValueSchema::alternative(std::string_view alternative_name) const {
    auto found = std::ranges::find(alternatives, alternative_name, &ValueSchema::name);
    if (found == alternatives.end()) {
        found = std::ranges::find_if(alternatives, [&](const ValueSchema* each) {
            return std::ranges::contains(each->former_names, alternative_name);
        });
    }
    return found != alternatives.end() ? *found : nullptr;
}

TypedDefault TypedDefault::held(const Value& value) const {
    if (type != nullptr && type->kind == ValueKind::optional) {
        const bool has_default = initial && !initial.is_null();
        return TypedDefault{type->element, has_default ? initial : type->element->initial}.held(value);
    }
    if (const CallSchema* call = type != nullptr ? call_named_by(value, *type) : nullptr) {
        return {call->item, call->item->initial};
    }
    if (type == nullptr || type->kind != ValueKind::variant) {
        return *this;
    }
    const ValueSchema* usual = type->alternative(initial[alternative_key].text());
    const ValueSchema* named = type->alternative(value[alternative_key].text());
    return named == nullptr || named == usual ? TypedDefault{usual, initial}
                                              : TypedDefault{named, named->initial};
}

TypedDefault TypedDefault::member(const Value& value, std::string_view key) const {
    const auto [outer, defaults] = held(value);
    if (outer == nullptr) {
        return {};
    }
    if (const AttributeSchema* attribute = outer->attribute(key)) {
        return {attribute->type, defaults[key] ? defaults[key] : attribute->type->initial};
    }
    return outer->element != nullptr ? TypedDefault{outer->element, outer->element->initial} : TypedDefault{};
}

TypedDefault TypedDefault::at(const Value& value, std::span<const std::string> path) const {
    return path.empty() ? *this
                        : member(value, path.front()).at(field_at(value, path.first(1)), path.subspan(1));
}

const TypeSchema& Schema::add_type(TypeSchema type) {
    const std::string name = type.name;
    const TypeSchema& added = types_.emplace(name, std::move(type)).first->second;
    for (const std::string& former : added.former_names) {
        by_former_name_.emplace(former, &added);
    }
    has_former_names_ = !by_former_name_.empty() || std::ranges::any_of(*values_, declares_former_names);
    return added;
}

bool Schema::has_former_names() const {
    return has_former_names_ || (calls_ != nullptr && calls_->has_former_names());
}

const TypeSchema* Schema::find(std::string_view name) const {
    const auto found = types_.find(name);
    return found == types_.end() ? nullptr : &found->second;
}

std::string_view Schema::name_in_project(TypeKey key, std::string_view declared_name) const {
    const auto found = renamed_.find(key);
    return found != renamed_.end() ? found->second : declared_name;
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

Value minimal_value(const ValueSchema& type) {
    if (type.kind == ValueKind::variant) {
        return make_object({{alternative_key, Value::string(type.alternatives.front()->name)}});
    }
    return type.kind == ValueKind::structure ? Value::object() : type.initial;
}

Value effective_value(const Value& value, const ValueSchema& type, const Value& default_value) {
    if (!fits(value, type)) {
        const bool may_hold_quat = default_value.is_array() || default_value.is_object();
        return may_hold_quat && fits(default_value, type) ? effective_value(default_value, type, {})
                                                          : default_value;
    }
    switch (type.kind) {
    case ValueKind::list:
        return map_children(value, [&](const Value& item) {
            return effective_value(item, *type.element, type.element->initial);
        });
    case ValueKind::color:
        return value.items().size() == 3 ? encode(*decode_color(value)) : value;  // Adds the alpha.
    case ValueKind::quat:
        return value.items().size() == 4 ? effective_angles(value) : value;
    case ValueKind::map:
        return effective_entries(value, type);
    case ValueKind::optional:
    case ValueKind::variant: {
        const TypedDefault held = TypedDefault{&type, default_value}.held(value);
        return value.is_null() ? value : effective_value(value, *held.type, held.initial);
    }
    default:
        if (const CallSchema* call = call_named_by(value, type)) {
            return effective_attributes(value, *call->item, call->item->initial);
        }
        return effective_attributes(value, type, default_value);
    }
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
        return std::string{type.category.name()};
    case ValueKind::mesh:
        return "mesh";
    case ValueKind::shader_value:
        return "shader value";
    case ValueKind::list:
        if (type.role == ValueType::Role::call_list) {
            return "call list";
        }
        return concat(type.length > 0 ? concat("array of ", type.length, ' ') : "list of ",
                      type_text(*type.element));
    case ValueKind::quat:
        return "quat";
    case ValueKind::integer_vector:
        return concat("ivec", type.length);
    case ValueKind::flags:
        return concat("flags of ", type.element->name);
    case ValueKind::map:
        return concat("map from ", type_text(*type.key), " to ", type_text(*type.element));
    case ValueKind::optional:
        return concat("optional ", type_text(*type.element));
    case ValueKind::variant:
        return concat("variant of ", listed_names(type.alternatives, &ValueSchema::name, " or "));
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
