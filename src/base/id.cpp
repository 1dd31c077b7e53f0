#include "base/id.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <random>
#include <span>

namespace tenon {
namespace {

using u64 = std::uint64_t;

constexpr u64 golden = 0x9e3779b97f4a7c15ULL;
constexpr u64 first_multiplier = 0xbf58476d1ce4e5b9ULL;
constexpr u64 second_multiplier = 0x94d049bb133111ebULL;
constexpr u64 low32 = 0xffffffffULL;

/// Returns the inverse of an odd number modulo 2^64. The first guess has three correct bits, and each Newton
/// iteration doubles that number.
constexpr u64 odd_inverse(u64 odd) {
    u64 result = odd;
    for (int step = 0; step < 5; ++step) {
        result *= 2 - (odd * result);
    }
    return result;
}

/// The finaliser of SplitMix64.
constexpr u64 finalise(u64 x) {
    x = (x ^ (x >> 30U)) * first_multiplier;
    x = (x ^ (x >> 27U)) * second_multiplier;
    return x ^ (x >> 31U);
}

constexpr u64 undo_finalise(u64 x) {
    constexpr u64 undo_first = odd_inverse(first_multiplier);
    constexpr u64 undo_second = odd_inverse(second_multiplier);
    x = (x ^ (x >> 31U) ^ (x >> 62U)) * undo_second;
    x = (x ^ (x >> 27U) ^ (x >> 54U)) * undo_first;
    return x ^ (x >> 30U) ^ (x >> 60U);
}

/// The function x -> multiplier * x + offset. Each id corresponds to exactly one such function, and join
/// composes them.
struct AffineMap {
    u64 multiplier;  // odd, modulo 2^33
    u64 offset;      // modulo 2^32
};

AffineMap to_map(Id id) {
    const u64 mixed = finalise(id.value + golden) ^ finalise(golden);
    return {.multiplier = (2 * (mixed >> 32U)) + 1, .offset = mixed & low32};
}

Id to_id(AffineMap map) {
    const u64 mixed = ((map.multiplier >> 1U) << 32U) | (map.offset & low32);
    return {undo_finalise(mixed ^ finalise(golden)) - golden};
}

// Uses a lookup table, because a branch on random digits is mispredicted about one time in three.
constexpr auto digit_values = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(0xff);
    for (std::uint8_t value = 0; value < 16; ++value) {
        values[static_cast<unsigned char>("0123456789abcdef"[value])] = value;
        values[static_cast<unsigned char>("0123456789ABCDEF"[value])] = value;
    }
    return values;
}();

/// Parses eight lower-case hex digits at once. For any other text, the result does not fit in 32 bits.
u64 parse_eight(std::span<const char, 8> letters) {
    constexpr u64 each = 0x0101010101010101;
    u64 bytes = 0;
    std::memcpy(&bytes, letters.data(), sizeof bytes);
    bytes = std::byteswap(bytes);
    const u64 digits = ((bytes & (each * 0x0f)) + (((bytes >> 6U) & each) * 9)) & (each * 0x0f);
    const u64 over_nine = ((digits + (each * 6)) >> 4U) & each;
    const u64 spelled = digits + (each * '0') + (over_nine * ('a' - '0' - 10));
    u64 value = (digits | (digits >> 4U)) & 0x00ff00ff00ff00ff;
    value = (value | (value >> 8U)) & 0x0000ffff0000ffff;
    return spelled == bytes ? (value | (value >> 16U)) & low32 : ~u64{0};
}

std::optional<Id> parse_link(std::string_view text) {
    if (text == "root") {
        return root_id;
    }
    if (text.empty() || text.size() > 16) {
        return std::nullopt;
    }
    Id id;
    unsigned seen = 0;
    for (const char letter : text) {
        const unsigned digit = digit_values[static_cast<unsigned char>(letter)];
        seen |= digit;
        id.value = (id.value << 4U) | digit;
    }
    return seen < 16 ? std::optional{id} : std::nullopt;
}

}  // namespace

std::string to_string(Id id) {
    std::string text(16, '0');
    for (char& digit : text) {
        digit = "0123456789abcdef"[id.value >> 60U];
        id.value <<= 4U;
    }
    return text;
}

Id join(Id instance, Id part) {
    const AffineMap a = to_map(instance);
    const AffineMap b = to_map(part);
    return to_id({.multiplier = a.multiplier * b.multiplier, .offset = (a.multiplier * b.offset) + a.offset});
}

Id inverse(Id id) {
    const AffineMap map = to_map(id);
    const u64 multiplier = odd_inverse(map.multiplier);
    return to_id({.multiplier = multiplier, .offset = 0 - (multiplier * map.offset)});
}

std::optional<Id> parse_id(std::string_view text) {
    if (text.size() == 16) {
        const u64 high = parse_eight(std::span{text}.first<8>());
        if (const u64 low = parse_eight(std::span{text}.last<8>()); (high | low) <= low32) {
            return Id{(high << 32U) | low};
        }
    }
    std::size_t slash = text.find('/');
    std::optional<Id> id = parse_link(text.substr(0, slash));
    while (id && slash != std::string_view::npos) {
        text.remove_prefix(slash + 1);
        slash = text.find('/');
        id = parse_link(text.substr(0, slash)).transform([&](Id link) { return join(*id, link); });
    }
    return id;
}

std::string spell_id(Id id) {
    return id == root_id ? "root" : to_string(id);
}

std::string canonical_chain(std::string_view text) {
    std::string chain;
    while (true) {
        const std::size_t slash = text.find('/');
        chain += spell_id(parse_link(text.substr(0, slash)).value_or(root_id));
        if (slash == std::string_view::npos) {
            return chain;
        }
        chain += '/';
        text.remove_prefix(slash + 1);
    }
}

std::string join_chains(std::string_view instance, std::string_view part) {
    if (instance == "root" || part == "root") {
        return std::string{instance == "root" ? part : instance};
    }
    return std::string{instance}.append("/").append(part);
}

Id id_from_text(std::string_view text) {
    u64 state = golden;
    for (const char letter : text) {
        state = finalise(state + static_cast<unsigned char>(letter) + golden);
    }
    return IdSource{state}.next();
}

IdSource::IdSource() {
    std::random_device device;
    state_ = (u64{device()} << 32U) | device();
}

Id IdSource::next() {
    Id id;
    while (id == root_id) {
        state_ += golden;
        id.value = finalise(state_);
    }
    return id;
}

}  // namespace tenon
