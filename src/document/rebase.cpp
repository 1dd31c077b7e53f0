#include "document/rebase.hpp"

#include "document/codec.hpp"

namespace tenon {

Value rebased(const Value& current, const Value& from, const Value& to, Shape shape) {
    if (from == to || (!current && from && to)) {  // What has been deleted since stays so.
        return current;
    }
    const bool is_group = (is_struct(from) || !from) && (is_struct(to) || !to) && is_struct(current);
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

}  // namespace tenon
