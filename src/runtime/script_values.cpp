// Gives script languages access to the save data.
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/shape.hpp"
#include "runtime/file_store.hpp"
#include "runtime/stored_references.hpp"

#include <tenon/script_tests.hpp>

#include <cmath>
#include <ranges>

namespace tenon {
namespace {

ScriptValue to_script_value(const LiveWorld& world, const Value& value) {
    const auto convert = [&](const Value& inner) { return to_script_value(world, inner); };
    if (const std::optional<Id> id = value.is_object() ? decode_entity_ref(value) : std::nullopt) {
        const Entity entity = find_stored(world, value, *id);
        return entity ? ScriptValue{entity} : ScriptValue{};
    }
    if (value.is_array()) {
        return {ScriptValue::List{std::from_range, std::views::transform(value.items(), convert)}};
    }
    if (value.is_object()) {
        return {ScriptValue::Members{std::from_range,
                                     std::views::transform(value.members(), [&](const Member& each) {
                                         return std::pair{std::string{each.name()}, convert(each.value)};
                                     })}};
    }
    if (value.is_string()) {
        return {std::string{value.text()}};
    }
    if (const std::optional<std::int64_t> whole = value.as_int64()) {
        return {*whole};
    }
    if (const std::optional<double> real = value.as_double()) {
        return {*real};
    }
    const std::optional<bool> flag = value.as_bool();
    return flag ? ScriptValue{*flag} : ScriptValue{};
}

struct ToValue {
    Value operator()(const ScriptValue& value) const { return std::visit(*this, value.content); }
    Value operator()(std::monostate /*nothing*/) const { return Value::null(); }
    Value operator()(bool flag) const { return Value::boolean(flag); }
    Value operator()(std::int64_t whole) const { return Value::number(whole); }
    Value operator()(double real) const { return std::isfinite(real) ? Value::number(real) : Value::null(); }
    Value operator()(const std::string& text) const { return Value::string(text); }
    Value operator()(const Entity& entity) const {
        return world != nullptr ? stored_reference(*world, entity) : Value::null();
    }

    Value operator()(const ScriptValue::List& list) const {
        std::vector<Value> items{std::from_range, std::views::transform(list, *this)};
        return Value::array(items);
    }

    Value operator()(const ScriptValue::Members& named) const {
        std::vector<Member> members;
        members.reserve(named.size());
        for (const auto& [name, value] : named) {
            members.emplace_back(Value::string(name), (*this)(value));
        }
        sort_members(members, Shape::plain);
        return Value::object(members);
    }

    const LiveWorld* world;
};

}  // namespace

std::string to_json_text(const ScriptValue& value) {
    return to_json_line(ToValue{nullptr}(value));
}

ScriptValue Reflection::stored(const World& world, std::string_view key) {
    return to_script_value(static_cast<const LiveWorld&>(world),
                           static_cast<FileStore&>(world.store()).value_of(key));
}

void Reflection::store(World& world, std::string_view key, const ScriptValue& value) {
    static_cast<FileStore&>(world.store())
        .put_checked(key, ToValue{&static_cast<const LiveWorld&>(world)}(value));
}

}  // namespace tenon
