#include "document/schema/former_names.hpp"

#include "document/codec.hpp"
#include "document/schema/call_catalog.hpp"
#include "document/schema/value_fit.hpp"
#include "document/shape.hpp"

#include <algorithm>

namespace tenon {
namespace {

/// Returns whether `object` lacks the current name, and `name` is the first former name that it has.
bool stands_in(const Value& object, std::string_view name, const std::string& current,
               const std::vector<std::string>& former_names) {
    const auto first =
        std::ranges::find_if(former_names, [&](const std::string& former) { return bool{object[former]}; });
    return !object[current] && first != former_names.end() && *first == name;
}

const ValueSchema& value_schema(const AttributeSchema& attribute) {
    return *attribute.type;
}

const ValueSchema& value_schema(const TypeSchema& type) {
    return *type.value;
}

template <class Owner>
Value adopt_members(const Value& object, const Owner& owner, Shape shape) {
    std::vector<Member> members;
    for (std::size_t i = 0; i < object.members().size(); ++i) {
        const Member& member = object.members()[i];
        const auto* claimed = claimant(owner, object, member.name());
        if (claimed == nullptr) {
            continue;
        }
        Value value = adopt_former_names(member.value, value_schema(*claimed));
        if (claimed->name != member.name() || !value.same_as(member.value)) {
            if (members.empty()) {
                members.assign_range(object.members());
            }
            members[i] = {.key = Value::string(claimed->name), .value = std::move(value)};
        }
    }
    sort_members(members, shape);
    return members.empty() ? object : Value::object(members);
}

Value adopt_enumerator(const Value& value, const ValueSchema& type) {
    const auto renamed = std::ranges::find_if(type.enumerators, [&](const Enumerator& enumerator) {
        return std::ranges::contains(enumerator.former_names, value.text());
    });
    return renamed == type.enumerators.end() || fits(value, type) ? value : Value::string(renamed->name);
}

Value adopt_entries(const Value& map, const ValueSchema& type) {
    const Value adopted =
        map_children(map, [&](const Value& entry) { return adopt_former_names(entry, *type.element); });
    Value result = adopted;
    for (const Member& entry :
         type.key->kind == ValueKind::enumeration ? adopted.members() : std::span<const Member>{}) {
        if (const Value key = adopt_enumerator(entry.key, *type.key); !result[key.text()]) {
            result = with_member(with_member(result, entry.name(), {}), key.text(), entry.value);
        }
    }
    return result;
}

Value adopt_alternative(const Value& value, const ValueSchema& type) {
    const ValueSchema* alternative = alternative_claiming(type, value);
    if (alternative == nullptr) {
        return value;
    }
    const Value& name = value[alternative_key];
    return adopt_members(name && name.text() != alternative->name
                             ? with_member(value, alternative_key, Value::string(alternative->name))
                             : value,
                         *alternative, Shape::plain);
}

Value adopt_call(const Value& item, const CallSchema& call) {
    const std::string name = call.name();
    return adopt_members(item[call_key].text() != name ? with_member(item, call_key, Value::string(name))
                                                       : item,
                         *call.item, Shape::plain);
}

}  // namespace

const ValueSchema* alternative_claiming(const ValueSchema& variant, const Value& values) {
    if (const Value& name = values[alternative_key]) {
        return variant.alternative(name.text());
    }
    const auto found = std::ranges::find_if(variant.alternatives, [&](const ValueSchema* alternative) {
        return std::ranges::all_of(values.members(), [&](const Member& member) {
            return claimant(*alternative, values, member.name()) != nullptr;
        });
    });
    return found != variant.alternatives.end() ? *found : nullptr;
}

const AttributeSchema* claimant(const ValueSchema& type, const Value& values, std::string_view name) {
    if (const AttributeSchema* current = type.attribute(name)) {
        return current;
    }
    const auto renamed = std::ranges::find_if(type.attributes, [&](const AttributeSchema& attribute) {
        return stands_in(values, name, attribute.name, attribute.hints.former_names);
    });
    return renamed == type.attributes.end() ? nullptr : &*renamed;
}

const TypeSchema* claimant(const Schema& schema, const Value& types, std::string_view name) {
    const TypeSchema* type = schema.find_current_or_former(name);
    return type == nullptr || type->name == name || stands_in(types, name, type->name, type->former_names)
               ? type
               : nullptr;
}

Value adopt_former_names(const Value& value, const ValueSchema& type) {
    switch (type.kind) {
    case ValueKind::structure:
        if (const CallSchema* call = call_named_by(value, type)) {
            return adopt_call(value, *call);
        }
        return is_struct(value) ? adopt_members(value, type, Shape::plain) : value;
    case ValueKind::map:
        return is_struct(value) ? adopt_entries(value, type) : value;
    case ValueKind::variant:
        return is_struct(value) ? adopt_alternative(value, type) : value;
    case ValueKind::optional:
        return adopt_former_names(value, *type.element);
    case ValueKind::list:
    case ValueKind::flags:
        return value.is_array()
                   ? map_children(value,
                                  [&](const Value& item) { return adopt_former_names(item, *type.element); })
                   : value;
    case ValueKind::enumeration:
        return adopt_enumerator(value, type);
    default:
        return value;
    }
}

Value adopt_former_names(const Value& fields, const Schema& schema) {
    if (!schema.has_former_names()) {
        return fields;
    }
    const auto adopt_type_name = [&](const Value& name) {
        const TypeSchema* type = schema.find_current_or_former(name.text());
        return type != nullptr && type->name != name.text() ? Value::string(type->name) : name;
    };
    Value adopted = fields;
    for (const Member& field : fields.members()) {
        const std::string_view name = field.name();
        Value value = field.value;
        if (name == "components" || name == "kind" || name == "set" || name == "add") {
            value = adopt_members(value, schema, shape_of_member(Shape::entity, name));
        } else if (name == "remove") {
            value = map_children(value, adopt_type_name);
        } else if (name == "overrides") {
            value = map_children(value, [&](const Value& part) { return adopt_former_names(part, schema); });
        }
        if (!value.same_as(field.value)) {
            adopted = with_member(adopted, name, std::move(value), Shape::entity);
        }
    }
    return adopted;
}

}  // namespace tenon
