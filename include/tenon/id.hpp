// The number that names an entity or an asset for life, in files and across runs.
#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace tenon {

struct Id {
    std::uint64_t value = 0;

    auto operator<=>(const Id&) const = default;
};

/// Sixteen lower-case hex digits.
[[nodiscard]] std::string to_string(Id id);

}  // namespace tenon

template <>
struct std::hash<tenon::Id> {
    // Typed ids such as 1, 2, 3 or 100, 200, 300 must spread as well as random ones do.
    std::size_t operator()(tenon::Id id) const noexcept {
        const std::uint64_t product = (id.value ^ (id.value >> 32U)) * 0x9e3779b97f4a7c15ULL;
        return product ^ (product >> 32U);
    }
};
