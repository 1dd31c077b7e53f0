#include "document/stored_fields.hpp"

#include "base/id.hpp"
#include "document/codec.hpp"

#include <algorithm>

namespace tenon {

FieldPath extended(FieldPath path, std::initializer_list<std::string_view> keys) {
    path.insert(path.end(), keys.begin(), keys.end());
    return path;
}

bool leads_through(const FieldPath& path, const FieldPath& start) {
    return std::ranges::mismatch(start, path).in1 == start.end();
}

std::size_t component_index(const Value& fields, std::string_view type) {
    const std::span<const Member> components = fields["components"].members();
    return static_cast<std::size_t>(std::ranges::find(components, type, &Member::name) - components.begin());
}

Value without(Value fields, FieldPath path, std::size_t keep) {
    if (!field_at(fields, path)) {
        return fields;
    }
    do {
        fields = with_field(fields, path, {}, Shape::entity);
        path.pop_back();
    } while (path.size() > keep && field_at(fields, path).members().empty());
    return fields;
}

Value without_override(Value fields, FieldPath path) {
    if (!field_at(fields, path)) {
        return fields;
    }
    do {
        fields = with_field(fields, path, {}, Shape::entity);
        path.pop_back();
    } while (!path.empty() && holds_no_values(field_at(fields, path)));
    return fields;
}

FieldPath path_of_override(const Value& instance, std::string_view part) {
    const std::span<const Member> overrides = instance["overrides"].members();
    const auto spelled = std::ranges::find(overrides, parse_id(part),
                                           [](const Member& each) { return parse_id(each.name()); });
    return {"overrides", std::string{spelled != overrides.end() ? spelled->name() : part}};
}

bool removes(const Value& override_fields, std::string_view type) {
    return std::ranges::contains(override_fields["remove"].items(), type, &Value::text);
}

Value with_removal(const Value& fields, const FieldPath& path, std::string_view type, bool removed) {
    const FieldPath list = extended(path, {"remove"});
    std::vector<Value> types{std::from_range, field_at(fields, list).items()};
    std::erase(types, Value::string(type));
    if (removed) {
        types.insert(std::ranges::upper_bound(types, type, {}, &Value::text), Value::string(type));
    }
    return types.empty() ? without(fields, list)
                         : with_field(fields, list, Value::array(types), Shape::entity);
}

Value respelled(const Value& fields, const std::function<std::string(std::string_view)>& respell) {
    const Value result = map_references(fields, [&](const Value& reference) {
        return decode_entity_ref(reference) ? encode_entity_ref(respell(reference["$entity"].text()))
                                            : reference;
    });
    const std::string_view parent = fields["parent"].text();
    const std::string new_parent = parse_id(parent) ? respell(parent) : std::string{parent};
    return new_parent == parent ? result
                                : with_member(result, "parent", Value::string(new_parent), Shape::entity);
}

std::vector<std::string> referenced_chains(const Value& value) {
    std::vector<std::string> chains;
    std::ignore = map_references(value, [&](const Value& reference) {
        if (decode_entity_ref(reference)) {
            chains.emplace_back(reference["$entity"].text());
        }
        return reference;
    });
    return chains;
}

void for_each_leaf(const Value& values, const FieldPath& path,
                   const std::function<void(const FieldPath&, const Value&)>& visit) {
    for (const Member& member : is_struct(values) ? values.members() : std::span<const Member>{}) {
        const FieldPath inner = extended(path, {member.name()});
        is_struct(member.value) ? for_each_leaf(member.value, inner, visit) : visit(inner, member.value);
    }
}

Value with_pose(const Value& fields, const Pose& old, const Pose& pose) {
    Value result = fields;
    for (const auto& [name, member] :
         {std::pair{"position", &Pose::position}, {"rotation", &Pose::angles}, {"scale", &Pose::scale}}) {
        if (pose.*member != old.*member) {
            result = with_member(result, name, encode(pose.*member), Shape::entity);
        }
    }
    return result;
}

}  // namespace tenon
