// Which listeners hear an event. In C++ that goes by type, base classes included. A script has only names, so
// where a script sends or listens, it goes by the name without namespaces.
#pragma once

#include <tenon/detail/any_event.hpp>

#include <string>
#include <vector>

namespace tenon {

struct EventType {
    std::string name;
    const std::type_info* cpp_type = nullptr;  ///< Null for a script's.

    /// Whether a listener for one hears the other.
    [[nodiscard]] bool matches(const EventType& other) const {
        return cpp_type != nullptr && other.cpp_type != nullptr ? *cpp_type == *other.cpp_type
                                                                : name == other.name;
    }
};

/// The event's own type, and then its public base classes.
[[nodiscard]] std::vector<EventType> types_of(const AnyEvent& event);

}  // namespace tenon
