#include "document/resolve/resolved_entity.hpp"

#include "document/schema/schema.hpp"

namespace tenon {

const Value& ResolvedEntity::values_of_any(std::string_view type, const Schema& schema) const {
    if (const Value& exact = values_of(type)) {
        return exact;
    }
    for (const char* field : {"kind", "components"}) {
        for (const Member& each : fields[field].members()) {
            if (schema.is_a(each.name(), type)) {
                return each.value;
            }
        }
    }
    return absent_value;
}

}  // namespace tenon
