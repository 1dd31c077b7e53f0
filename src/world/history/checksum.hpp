// The checksum of what changed in one frame. Two checksums that differ also show which value differs.
//
// Each changed value has a key and a hash, and goes into one bucket of each table. A bucket holds the sum of
// the hashes, and the sum of each hash times its key. If only one value in a bucket differs between two runs,
// the difference of the second sums is its key times the difference of the first. The buckets of a table get
// a half, a quarter, an eighth and so on of the keys, so that however many values differ, some bucket is
// likely to have just one of them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace tenon {

class Checksum {
public:
    /// The last table has a bucket for each group, so that the values of a single entity are kept apart.
    enum class Group : std::uint8_t { position, rotation, other };

    void add(std::uint64_t key, Group group, std::uint64_t hash);

    /// Returns whether the value with that key is the only one in one of its buckets that differs.
    [[nodiscard]] bool differs_by(const Checksum& other, std::uint64_t key, Group group) const;

    /// Returns a compact form, which is never empty.
    [[nodiscard]] std::string bytes() const;
    [[nodiscard]] static std::optional<Checksum> from_bytes(std::string_view bytes);

    bool operator==(const Checksum&) const = default;

    std::uint32_t entity_count = 0;

private:
    static constexpr std::size_t tables = 4;
    static constexpr std::size_t buckets_per_table = 24;

    struct Bucket {
        std::uint32_t hashes = 0;
        std::uint32_t products = 0;

        bool operator==(const Bucket&) const = default;
    };

    [[nodiscard]] static std::array<std::size_t, tables> buckets_of(std::uint64_t key, Group group);

    std::array<Bucket, tables * buckets_per_table> buckets_{};
};

}  // namespace tenon
