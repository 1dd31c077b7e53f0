#include "document/schema/whole_fit.hpp"

#include "document/schema/value_fit.hpp"

#include <algorithm>

namespace tenon {
namespace {

bool attributes_fit(const Value& value, const ValueSchema* structure) {
    return structure != nullptr && std::ranges::all_of(value.members(), [structure](const Member& member) {
               const AttributeSchema* attribute = structure->attribute(member.name());
               return attribute != nullptr ? fits_whole(member.value, *attribute->type)
                                           : member.name() == "$type";
           });
}

}  // namespace

bool fits_whole(const Value& value, const ValueSchema& type) {
    if (!value || !fits(value, type)) {
        return false;
    }
    switch (type.kind) {
    case ValueKind::optional:
        return value.is_null() || fits_whole(value, *type.element);
    case ValueKind::list:
        return std::ranges::all_of(value.items(),
                                   [&](const Value& item) { return fits_whole(item, *type.element); });
    case ValueKind::map:
        return std::ranges::all_of(value.members(), [&](const Member& entry) {
            return fits_key(entry.name(), type) && fits_whole(entry.value, *type.element);
        });
    case ValueKind::structure:
    case ValueKind::variant:
        return attributes_fit(value, TypedDefault{.type = &type, .initial = type.initial}.held(value).type);
    default:
        return true;
    }
}

}  // namespace tenon
