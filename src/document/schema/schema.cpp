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
    const auto new_values = std::views::drop(*values_, std::exchange(values_searched_, std::ssize(*values_)));
    has_former_names_ = has_former_names_ || !by_former_name_.empty() ||
                        std::ranges::any_of(new_values, declares_former_names);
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
    case ValueKind::variant: {
        const std::vector<std::string> names{std::from_range,
                                             std::views::transform(type.alternatives, &ValueSchema::name)};
        return concat("variant of ", join_text(names, " or "));
    }
    case ValueKind::enumeration:
    case ValueKind::structure:
        break;
    }
    return type.name;
}

}  // namespace tenon
