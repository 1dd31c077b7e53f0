// The ids of entities and assets.
#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace tenon {

/// A number that permanently identifies an entity or an asset, in files and across runs.
struct Id {
    std::uint64_t value = 0;

    auto operator<=>(const Id&) const = default;
};

/// Returns the id as 16 lower-case hexadecimal digits.
[[nodiscard]] std::string to_string(Id id);

}  // namespace tenon

template <>
struct std::hash<tenon::Id> {
    // Hand-written ids such as 1, 2, 3 or 100, 200, 300 must hash as evenly as random ids.
    std::size_t operator()(tenon::Id id) const noexcept {
        const std::uint64_t product = (id.value ^ (id.value >> 32U)) * 0x9e3779b97f4a7c15ULL;
        return product ^ (product >> 32U);
    }
};
