// Access to an object whose type is known only as a ValueType. Archives and script languages use this.
#pragma once

#include <tenon/detail/value_type.hpp>

#include <cstring>

namespace tenon::detail {

/// Returns the value of an integer or an enum of any size.
[[nodiscard]] inline std::int64_t integer_in(const ValueType& type, const void* object) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, object, type.bytes);
    const unsigned unused = 64U - (8U * type.bytes);
    return type.is_signed ? static_cast<std::int64_t>(bits << unused) >> unused
                          : static_cast<std::int64_t>(bits);
}

/// Returns the address of one element of an integer vector.
[[nodiscard]] inline void* vector_part(const ValueType& type, void* vector, std::size_t index) {
    return static_cast<std::byte*>(vector) + (index * type.element().bytes);
}

/// Calls `visit(std::size_t index, void* element)` for each element of a list.
template <class Visit>
void visit_elements(const ValueType& type, void* list, Visit visit) {
    type.for_each(list, &visit, [](void* context, std::size_t index, void* element) {
        (*static_cast<Visit*>(context))(index, element);
    });
}

/// Calls `visit(const ValueType::Key& key, void* element)` for each entry of a map, in the map's own order.
template <class Visit>
void visit_entries(const ValueType& type, void* map, Visit visit) {
    type.for_each_entry(map, &visit, [](void* context, const ValueType::Key& key, void* element) {
        (*static_cast<Visit*>(context))(key, element);
    });
}

/// Replaces a list, a map or a variant with a new one that `fill(void* container)` has set up.
template <class Fill>
void rebuild_with(const ValueType& type, void* container, Fill fill) {
    type.rebuild(container, &fill, [](void* context, void* fresh) { (*static_cast<Fill*>(context))(fresh); });
}

/// Returns the index of the variant's alternative with that name, or nothing if there is none.
[[nodiscard]] inline std::optional<std::size_t> alternative_named(const ValueType& type,
                                                                  std::string_view name) {
    for (std::size_t index = 0; index < type.alternatives.size(); ++index) {
        if (type.alternatives[index]().name == name) {
            return index;
        }
    }
    return std::nullopt;
}

}  // namespace tenon::detail
