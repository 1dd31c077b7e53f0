#include "document/rebase.hpp"

#include "document/codec.hpp"
#include "document/merge/fields.hpp"

namespace tenon {

Value rebased(const Value& current, const Value& from, const Value& to, Shape shape) {
    if (from == to || (!current && from && to)) {  // A value that was deleted in the meantime stays deleted.
        return current;
    }
    const bool is_group = comparable_by_key(from, to) && current && comparable_by_key(current, to);
    if (current == from || !is_group) {
        return to;
    }
    Value result = current;
    for (const Value& side : {from, to}) {
        for (const Member& member : side.members()) {
            const std::string_view key = member.name();
            result = with_member(
                result, key, rebased(current[key], from[key], to[key], shape_of_member(shape, key)), shape);
        }
    }
    return !to && result.members().empty() ? to : result;
}

Value rebased_where_unchanged(const Value& current, const Value& from, const Value& to, Shape shape) {
    if (equivalent(current, from, shape)) {
        return to;
    }
    const bool is_collection = shape == Shape::components || shape == Shape::overrides;
    const auto is_group = [&](const Value& side) { return is_struct(side) || (!side && is_collection); };
    if (from == to || !is_group(current) || !is_group(from) || !is_group(to) ||
        !comparable_by_key(from, to) || !comparable_by_key(current, to)) {
        return current;
    }
    Value result = current ? current : Value::object();
    for (const Value& side : {from, to}) {
        for (const Member& member : side.members()) {
            const std::string_view key = member.name();
            result = with_member(
                result, key,
                rebased_where_unchanged(current[key], from[key], to[key], shape_of_member(shape, key)),
                shape);
        }
    }
    return is_collection && result.members().empty() ? Value{} : result;
}

}  // namespace tenon
