#include "world/types/script_value.hpp"

#include "document/codec.hpp"
#include "document/shape.hpp"

#include <cmath>
#include <ranges>

namespace tenon {

// This comes first, because Clang can only complete the pairs in Members once a ScriptValue has been made.
ScriptValue to_script_value(const Value& value, const std::function<Entity(const Value&, Id)>& find) {
    const auto convert = [&](const Value& inner) { return to_script_value(inner, find); };
    if (const std::optional<Id> id = value.is_object() ? decode_entity_ref(value) : std::nullopt) {
        const Entity entity = find(value, *id);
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

namespace {

struct ToValue {
    Value operator()(const ScriptValue& value) const { return std::visit(*this, value.content); }
    Value operator()(std::monostate /*nothing*/) const { return Value::null(); }
    Value operator()(bool flag) const { return Value::boolean(flag); }
    Value operator()(std::int64_t whole) const { return Value::number(whole); }
    Value operator()(double real) const { return std::isfinite(real) ? Value::number(real) : Value::null(); }
    Value operator()(const std::string& text) const { return Value::string(text); }
    Value operator()(const Entity& entity) const { return (*refer_to)(entity); }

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

    const std::function<Value(const Entity&)>* refer_to;
};

}  // namespace

Value to_value(const ScriptValue& value, const std::function<Value(const Entity&)>& refer_to) {
    return ToValue{&refer_to}(value);
}

}  // namespace tenon
