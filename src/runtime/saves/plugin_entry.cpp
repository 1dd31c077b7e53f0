#include "runtime/saves/plugin_entry.hpp"

#include "document/codec.hpp"
#include "document/schema/effective_value.hpp"
#include "document/schema/former_names.hpp"
#include "document/schema/value_fit.hpp"
#include "document/shape.hpp"

namespace tenon {
namespace {

/// A file may write an id as a chain, and a float with more digits than it has.
bool is_same_value(const Value& live, const Value& given) {
    if (live == given) {
        return true;
    }
    if (const std::optional<float> number = given.as_float()) {
        return !(given.as_int64() && live.as_int64()) && live == Value::number(*number);
    }
    if (const std::optional<Id> id = decode_entity_ref(given)) {
        return live == encode_entity_ref(spell_id(*id));
    }
    const auto same_member = [](const Member& one, const Member& other) {
        return one.key == other.key && is_same_value(one.value, other.value);
    };
    return live.kind() == given.kind() && (live.is_array() || live.is_object()) &&
           std::ranges::equal(live.items(), given.items(), is_same_value) &&
           std::ranges::equal(live.members(), given.members(), same_member);
}

/// The members of such a struct are saved one by one. Any other value is saved whole.
bool is_saved_by_member(const ValueSchema& type) {
    return type.kind == ValueKind::structure && type.role == ValueType::Role::plain;
}

Value changed_attributes(const Value& live, const Value& given, const Value& initial,
                         const ValueSchema& type) {
    std::vector<Member> changed;
    for (const auto& [key, value] : live.members()) {
        const Value& own = given[key.text()];
        const Value& fallback = initial[key.text()];
        if (value == (own ? own : fallback)) {
            continue;
        }
        const AttributeSchema* attribute = type.attribute(key.text());
        if (attribute != nullptr && is_saved_by_member(*attribute->type)) {
            changed.emplace_back(key, changed_attributes(value, own, fallback, *attribute->type));
        } else if (attribute == nullptr || !is_same_value(effective_value(value, *attribute->type, fallback),
                                                          effective_value(own, *attribute->type, fallback))) {
            changed.emplace_back(key, value);
        }
    }
    return sparse_object(std::move(changed));
}

Value unclaimed_attributes(const Value& values, const ValueSchema& type) {
    std::vector<Member> unclaimed;
    for (const auto& [key, value] : values.members()) {
        const AttributeSchema* attribute = type.attribute(key.text());
        if (attribute == nullptr || !fits(value, *attribute->type)) {
            unclaimed.emplace_back(key, value);
        } else if (is_saved_by_member(*attribute->type)) {
            unclaimed.emplace_back(key, unclaimed_attributes(value, *attribute->type));
        }
    }
    return sparse_object(std::move(unclaimed));
}

Value members_where(const Value& object, const std::function<bool(const Member&)>& is_chosen) {
    return sparse_object(
        std::vector<Member>{std::from_range, object.members() | std::views::filter(std::cref(is_chosen))});
}

bool is_enabled_by(const Value& given, const TypeSchema& type) {
    return !type.value->has_enabled_flag || given[enabled_key].as_bool() != false;
}

}  // namespace

Value sparse_object(std::vector<Member> members) {
    std::erase_if(members, [](const Member& member) { return !member.value; });
    sort_members(members, Shape::plain);
    return members.empty() ? Value{} : Value::object(members);
}

Value sparse_object(std::initializer_list<std::pair<std::string_view, Value>> members) {
    const bool has_any = std::ranges::any_of(members, [](const auto& member) { return bool{member.second}; });
    return has_any ? make_object(members) : Value{};
}

Value encode_plugin_entry(const SavedPlugin& plugin, const Value& given, const TypeSchema* type) {
    if (type == nullptr || !plugin.has_code) {
        return sparse_object({{"values", members_where(plugin.values, [&](const Member& each) {
                                   return each.value != given[each.name()];
                               })}});
    }
    return sparse_object({
        {"enabled", plugin.enabled != is_enabled_by(given, *type) ? Value::boolean(plugin.enabled) : Value{}},
        {"values", changed_attributes(plugin.values, given, type->value->initial, *type->value)},
        {"state", members_where(
                      plugin.state,
                      [type](const Member& each) { return each.value != type->initial_state[each.name()]; })},
        {"timers", plugin.timers},
        {"tweens", plugin.tweens},
    });
}

Value apply_plugin_entry(SavedPlugin& plugin, const Value& entry, const TypeSchema* type) {
    if (type == nullptr) {
        return entry;
    }
    plugin.enabled = entry["enabled"].as_bool().value_or(is_enabled_by(plugin.given, *type));
    plugin.values = adopt_former_names(entry["values"], *type->value);
    plugin.state = entry["state"];
    plugin.timers = entry["timers"];
    plugin.tweens = entry["tweens"];
    const Value& known_state = type->initial_state;
    return sparse_object({
        {"values", unclaimed_attributes(plugin.values, *type->value)},
        {"state",
         members_where(plugin.state,
                       [&](const Member& each) { return known_state && !known_state[each.name()]; })},
    });
}

}  // namespace tenon
