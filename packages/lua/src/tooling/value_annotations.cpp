#include "tooling/value_annotations.hpp"

#include "tooling/annotation_text.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <format>
#include <ranges>
#include <set>

namespace tenon::lua {
namespace {

/// The pairs that are being compared, or were found equal. It ends the recursion for a recursive struct.
using ComparedTypes = std::set<std::pair<const ValueInfo*, const ValueInfo*>>;

/// A struct has a separate ValueInfo in each group of types that uses it, so addresses are not enough.
bool is_same_type(const ValueInfo* one, const ValueInfo* other, ComparedTypes& compared) {
    if (one == nullptr || other == nullptr) {
        return one == other;
    }
    if (one == other || !compared.emplace(one, other).second) {
        return true;
    }
    const auto same = [&](const ValueInfo* a, const ValueInfo* b) { return is_same_type(a, b, compared); };
    const auto same_member = [&](const FieldInfo& a, const FieldInfo& b) {
        return a.name == b.name && a.tooltip == b.tooltip && same(a.type, b.type);
    };
    const auto own_parts = [](const ValueInfo* type) {
        return std::tie(type->kind, type->role, type->name, type->category, type->length, type->enumerators);
    };
    return own_parts(one) == own_parts(other) && same(one->element, other->element) &&
           same(one->key, other->key) && std::ranges::equal(one->members, other->members, same_member) &&
           std::ranges::equal(one->alternatives, other->alternatives, same);
}

std::string list_of(const std::string& element) {
    return element.contains('|') ? concat('(', element, ")[]") : element + "[]";
}

}  // namespace

std::string union_of_strings(std::span<const std::string> values) {
    const std::vector<std::string> literals{std::from_range, std::views::transform(values, string_literal)};
    return literals.empty() ? "string" : join_text(literals, "|");
}

std::string ValueAnnotations::fields(std::span<const FieldInfo> members) {
    std::string lines;
    for (const FieldInfo& member : members) {
        lines += field_line(member.name, spell(*member.type).whole(), member.tooltip);
    }
    return lines;
}

std::string ValueAnnotations::function_type(const FunctionInfo& function, std::string_view self) {
    std::vector<std::string> parameters;
    if (!self.empty()) {
        parameters.push_back(concat("self: ", self));
    }
    for (std::size_t number = 0; const FieldInfo& field : function.parameters) {
        parameters.push_back(parameter(field, ++number));
    }
    std::string type = concat("fun(", join_text(parameters, ", "), ')');
    if (function.result) {
        Spelling result = spell(*function.result->type);
        result.can_be_nil |= function.result->is_optional;
        type += ": " + result.whole();
    }
    return type;
}

std::string ValueAnnotations::parameter(const FieldInfo& field, std::size_t number) {
    const bool is_omittable = field.is_optional || field.type->kind == ValueKind::structure;
    Spelling type = spell(*field.type);
    if (field.type->kind == ValueKind::entity) {
        type.text = "tenon.EntityLike";
    }
    type.can_be_nil &= !is_omittable && !field.needs_entity;
    return concat(is_identifier(field.name) ? field.name : concat("argument", number),
                  is_omittable ? "?: " : ": ", type.whole());
}

ValueAnnotations::Spelling ValueAnnotations::spell(const ValueInfo& type) {
    switch (type.kind) {
    case ValueKind::boolean:
        return {"boolean"};
    case ValueKind::integer:
        return {"integer"};
    case ValueKind::float32:
    case ValueKind::float64:
        return {"number"};
    case ValueKind::string:
        return {"string"};
    case ValueKind::vec2:
        return {"vec2"};
    case ValueKind::vec3:
        return {"vec3"};
    case ValueKind::vec4:
        return {"vec4"};
    case ValueKind::quat:
        return {"vec3|vec4"};
    case ValueKind::color:
        return {"color"};
    case ValueKind::enumeration:
        return {union_of_strings(type.enumerators)};
    case ValueKind::entity:
        return {.text = "tenon.Entity", .can_be_nil = true};
    case ValueKind::asset: {
        const auto data = std::ranges::find(data_references_, type.category,
                                            &decltype(data_references_)::value_type::first);
        return {.text = data != data_references_.end() ? data->second + "|string" : "tenon.AssetRef",
                .can_be_nil = true};
    }
    case ValueKind::mesh:
        return {.text = "tenon.Primitive|tenon.AssetRef", .can_be_nil = true};
    case ValueKind::shader_value:
        return {"tenon.ShaderValue"};
    case ValueKind::structure:
        return {type.role == ValueType::Role::curve      ? "tenon.Curve"
                : type.role == ValueType::Role::gradient ? "tenon.Gradient"
                                                         : struct_class(type)};
    default:
        return spell_container(type);
    }
}

ValueAnnotations::Spelling ValueAnnotations::spell_container(const ValueInfo& type) {
    switch (type.kind) {
    case ValueKind::list:
        return {type.role == ValueType::Role::call_list ? "tenon.CallList|tenon.Call[]"
                                                        : list_of(spell(*type.element).as_element())};
    case ValueKind::integer_vector:
        return {concat("vec", type.length, "|integer[]")};
    case ValueKind::flags: {
        const std::string flag = spell(*type.element).text;
        return {std::format("{{ [{}]: boolean }}|{}", flag, list_of(flag))};
    }
    case ValueKind::map:
        return {std::format("table<{}, {}>", spell(*type.key).text, spell(*type.element).as_element())};
    case ValueKind::optional:
        return {.text = spell(*type.element).text, .can_be_nil = true};
    case ValueKind::variant: {
        std::vector<std::string> alternatives;
        alternatives.reserve(type.alternatives.size());
        for (const ValueInfo* alternative : type.alternatives) {
            alternatives.push_back(spell(*alternative).text);
        }
        return {join_text(alternatives, "|")};
    }
    default:
        return {"any"};
    }
}

std::string ValueAnnotations::struct_class(const ValueInfo& type) {
    const std::string base = is_identifier(type.name) ? type.name : "Unnamed";
    const auto [first, last] = structs_.equal_range(base);
    const auto known = std::find_if(first, last, [&](const auto& entry) {
        ComparedTypes compared;
        return is_same_type(entry.second, &type, compared);
    });
    const auto earlier = std::distance(first, known);
    const std::string name = earlier == 0 ? base : concat(base, '.', earlier + 1);
    if (known == last) {
        structs_.emplace(base, &type);
        const std::string members = fields(type.members);
        // A table may name only some members. A partial class does not require the fields that it inherits.
        struct_classes_ += std::format(
            "\n---@class members.{0}\n{1}\n---@class (partial) struct.{0}: members.{0}\n", name, members);
    }
    return "struct." + name;
}

}  // namespace tenon::lua
