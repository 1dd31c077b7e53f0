// Hashes that are the same in every process and every version, so files may store them.
#pragma once

#include <cstdint>
#include <string_view>

namespace tenon {

/// Returns the 64-bit XXH3 hash.
[[nodiscard]] std::uint64_t hash_bytes(std::string_view bytes);

/// Returns a hash of two numbers, in which every bit depends on both.
[[nodiscard]] constexpr std::uint64_t hash_pair(std::uint64_t first, std::uint64_t second) {
    std::uint64_t bits = ((first + 1) * 0x9e3779b97f4a7c15U) + second;
    bits = (bits ^ (bits >> 32U)) * 0xd6e8feb86659fd93U;
    bits = (bits ^ (bits >> 32U)) * 0xd6e8feb86659fd93U;
    return bits ^ (bits >> 32U);
}

}  // namespace tenon
