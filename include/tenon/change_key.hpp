// A quick hash of some values, for noticing that one of them has changed. Do not store it in a file.
#pragma once

#include <tenon/asset.hpp>

#include <bit>
#include <cstring>
#include <functional>

namespace tenon {

class ChangeKey {
public:
    /// Takes strings, asset references, and plain values without padding, such as numbers and vectors.
    template <class... Values>
    ChangeKey& add(const Values&... values) {
        (add_one(values), ...);
        return *this;
    }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    void mix(std::uint64_t word) { value_ = std::rotl((value_ ^ word) * 0x9e3779b97f4a7c15U, 29); }

    template <class T>
    void add_one(const T& value) {
        if constexpr (std::is_convertible_v<const T&, std::string_view>) {
            mix(std::hash<std::string_view>{}(value));
        } else if constexpr (std::is_base_of_v<AssetRef, T>) {
            value ? add(value.path, value.id.value_or(Id{})) : add(false);
        } else {
            std::array<std::uint64_t, (sizeof(T) + 7) / 8>
                words{};  // NOLINT(bugprone-sizeof-expression): may be a pointer
            std::memcpy(words.data(), static_cast<const void*>(&value),
                        sizeof(T));  // NOLINT(bugprone-sizeof-expression)
            for (const std::uint64_t word : words) {
                mix(word);
            }
        }
    }

    std::uint64_t value_ = 1;
};

}  // namespace tenon
