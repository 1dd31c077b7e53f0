#include "world/types/event_type.hpp"

#include "base/class_hierarchy.hpp"

namespace tenon {

const void* AnyEvent::as(const std::type_info& type) const {
    return cpp_type != nullptr ? upcast(object, *cpp_type, type) : nullptr;
}

std::vector<EventType> types_of(const AnyEvent& event) {
    std::vector<EventType> types{{std::string{event.name}, event.cpp_type}};
    if (event.cpp_type != nullptr) {
        for (const std::type_info* base : public_bases(*event.cpp_type)) {
            types.emplace_back(unqualified_name(*base), base);
        }
    }
    return types;
}

}  // namespace tenon
