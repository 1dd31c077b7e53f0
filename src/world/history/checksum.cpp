#include "world/history/checksum.hpp"

#include "base/hash.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstring>
#include <utility>

namespace tenon {

static_assert(std::endian::native == std::endian::little, "Recordings store a checksum's bytes.");

std::array<std::size_t, Checksum::tables> Checksum::buckets_of(std::uint64_t key, Group group) {
    const std::uint64_t more_bits = hash_pair(key, 0);
    const auto level = [](std::uint64_t bits) {
        return static_cast<std::size_t>(std::countr_zero(bits | (1U << (buckets_per_table - 1))));
    };
    return {level(key >> 32U), buckets_per_table + level(more_bits),
            (2 * buckets_per_table) + level(more_bits >> 32U),
            (3 * buckets_per_table) + std::to_underlying(group)};
}

void Checksum::add(std::uint64_t key, Group group, std::uint64_t hash) {
    const auto short_hash = static_cast<std::uint32_t>(hash);
    for (const std::size_t index : buckets_of(key, group)) {
        buckets_[index].hashes += short_hash;
        buckets_[index].products += short_hash * static_cast<std::uint32_t>(key);
    }
}

bool Checksum::differs_by(const Checksum& other, std::uint64_t key, Group group) const {
    return std::ranges::any_of(buckets_of(key, group), [&](std::size_t index) {
        const std::uint32_t hashes = buckets_[index].hashes - other.buckets_[index].hashes;
        const std::uint32_t products = buckets_[index].products - other.buckets_[index].products;
        return hashes != 0 && products == hashes * static_cast<std::uint32_t>(key);
    });
}

// The bytes are the entity count, a bit for each bucket that is not empty, and then those buckets.

std::string Checksum::bytes() const {
    std::string bytes(sizeof(entity_count) + (buckets_.size() / CHAR_BIT), '\0');
    std::memcpy(bytes.data(), &entity_count, sizeof(entity_count));
    for (std::size_t index = 0; index < buckets_.size(); ++index) {
        if (buckets_[index] != Bucket{}) {
            char& flags = bytes[sizeof(entity_count) + (index / CHAR_BIT)];
            flags = static_cast<char>(static_cast<unsigned char>(flags) | (1U << (index % CHAR_BIT)));
            bytes.append_range(std::bit_cast<std::array<char, sizeof(Bucket)>>(buckets_[index]));
        }
    }
    return bytes;
}

std::optional<Checksum> Checksum::from_bytes(std::string_view bytes) {
    Checksum checksum;
    std::size_t next = sizeof(entity_count) + (checksum.buckets_.size() / CHAR_BIT);
    if (bytes.size() < next) {
        return std::nullopt;
    }
    std::memcpy(&checksum.entity_count, bytes.data(), sizeof(entity_count));
    for (std::size_t index = 0; index < checksum.buckets_.size(); ++index) {
        const unsigned flags = static_cast<unsigned char>(bytes[sizeof(entity_count) + (index / CHAR_BIT)]);
        if ((flags & (1U << (index % CHAR_BIT))) == 0) {
            continue;
        }
        if (bytes.size() - next < sizeof(Bucket)) {
            return std::nullopt;
        }
        std::memcpy(static_cast<void*>(&checksum.buckets_[index]), &bytes[next], sizeof(Bucket));
        next += sizeof(Bucket);
    }
    return next == bytes.size() ? std::optional{checksum} : std::nullopt;
}

}  // namespace tenon
