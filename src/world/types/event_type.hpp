// Matches events to listeners. In C++ they match by type, including base classes. Scripts have only names, so
// if a script sends or listens, they match by the name without namespaces.
#pragma once

#include <tenon/detail/any_event.hpp>

#include <string>
#include <vector>

namespace tenon {

struct EventType {
    std::string name;
    const std::type_info* cpp_type = nullptr;  ///< Null if the type comes from a script.

    /// Returns whether a listener for this type receives events of the other type.
    [[nodiscard]] bool matches(const EventType& other) const {
        return cpp_type != nullptr && other.cpp_type != nullptr ? *cpp_type == *other.cpp_type
                                                                : name == other.name;
    }
};

/// Returns the event's own type, followed by its public base classes.
[[nodiscard]] std::vector<EventType> types_of(const AnyEvent& event);

}  // namespace tenon
