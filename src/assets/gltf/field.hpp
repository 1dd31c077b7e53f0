// A value in a glTF file's JSON, with getters that check its type and report the location of an error.
#pragma once

#include "document/json/value.hpp"

#include <tenon/math.hpp>

#include <stdexcept>
#include <vector>

namespace tenon::gltf {

/// Almost every line of the reader can find an error in the file, so the code in this folder throws
/// exceptions. File::parse() and read_model() convert them to results.
struct Invalid : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Converts a glTF quaternion. glTF stores the real part last, and a quantized quaternion is not exactly of
/// unit length.
[[nodiscard]] inline Quat rotation_of(const Vec4& xyzw) {
    return glm::normalize(Quat{xyzw.w, xyzw});
}

class Field {
public:
    /// `value` must outlive this field and all fields that are derived from it.
    explicit Field(const Value& value) : value_(&value) {}

    /// Returns whether the field exists in the file and is not null.
    explicit operator bool() const { return *value_ && !value_->is_null(); }

    /// The key must outlive the result.
    [[nodiscard]] Field operator[](std::string_view key) const;
    [[nodiscard]] Field extension(std::string_view name) const { return (*this)["extensions"][name]; }

    // These treat a missing array as an empty one.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] Field item(std::size_t index) const;
    [[nodiscard]] std::vector<Field> items() const;

    // Each returns its argument if the field is missing. Without an argument, the field is required.
    [[nodiscard]] std::size_t whole(std::optional<std::size_t> otherwise = std::nullopt) const;
    [[nodiscard]] float number(std::optional<float> otherwise = std::nullopt) const;
    [[nodiscard]] std::string_view text(std::optional<std::string_view> otherwise = std::nullopt) const;
    [[nodiscard]] bool flag() const;

    template <class Vector>
    [[nodiscard]] Vector numbers(Vector otherwise) const {
        read_numbers({reinterpret_cast<float*>(&otherwise), sizeof otherwise / sizeof(float)});
        return otherwise;
    }

    /// Returns this field as a validated index into `array`.
    [[nodiscard]] std::size_t index_into(const Field& array) const;

    /// Returns the item of `array` that this field refers to.
    [[nodiscard]] Field in(const Field& array) const { return array.item(index_into(array)); }

    /// Returns the raw value without checks. Use it for `extras`, which may hold anything.
    [[nodiscard]] const Value& value() const { return *value_; }

    /// Throws Invalid. The message is this field's location followed by `problem`.
    [[noreturn]] void refuse(std::string_view problem) const;

private:
    void read_numbers(std::span<float> numbers) const;

    const Value* value_;

    // The location for messages: the top-level array that contains this field, the index there, and the key.
    std::string_view array_;
    std::optional<std::size_t> index_;
    std::string_view key_;
};

}  // namespace tenon::gltf
