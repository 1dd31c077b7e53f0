// A type-erased event. The engine passes events in this form, and script languages send and receive it.
#pragma once

#include <tenon/detail/type_name.hpp>

#include <functional>
#include <type_traits>

namespace tenon {

class Archive;

struct AnyEvent {
    std::string_view name;  ///< Events are matched by this name between a script and C++.
    TypeKey key{};          ///< Identifies the type of `object`.
    const void* object = nullptr;
    const std::type_info* cpp_type = nullptr;  ///< Null if a script sent it.

    /// Passes the event's attributes to a saving archive. Null if the event has no attributes.
    void (*save)(const void* object, Archive& archive) = nullptr;

    /// Set for an event that a script sent. It calls `fill` with an archive that loads the event's values,
    /// and returns whether they had the right types.
    std::function<bool(const std::function<void(Archive&)>& fill)> load;

    /// Returns the event as that C++ type, or null if it is not of that type or derived from it.
    [[nodiscard]] const void* as(const std::type_info& type) const;
};

using EventHandler = std::function<void(const AnyEvent&)>;

namespace detail {

template <class Event>
concept HasAttributes = requires(Event& event, Archive& archive) { event.tenon_attributes(archive); };

template <class Event>
AnyEvent erased(const Event& event) {
    AnyEvent any{.name = type_name<Event>,
                 .key = type_key<Event>,
                 .object = &event,
                 .cpp_type = &typeid(Event),
                 .load = {}};
    if constexpr (HasAttributes<Event> && std::is_copy_constructible_v<Event>) {
        any.save = [](const void* object, Archive& archive) {
            Event copy = *static_cast<const Event*>(object);
            copy.tenon_attributes(archive);
        };
    }
    return any;
}

template <class Event, class Handler>
EventHandler handler_of(Handler handler) {
    return [handler = std::move(handler)](const AnyEvent& any) mutable {
        if (const void* object = any.as(typeid(Event))) {
            handler(*static_cast<const Event*>(object));
        } else if constexpr (std::is_default_constructible_v<Event>) {
            Event event{};
            const auto fill = [&]([[maybe_unused]] Archive& archive) {
                if constexpr (HasAttributes<Event>) {
                    event.tenon_attributes(archive);
                }
            };
            if (any.load && any.load(fill)) {
                handler(event);
            }
        }
    };
}

}  // namespace detail
}  // namespace tenon
