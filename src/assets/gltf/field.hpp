// A value in a glTF file's JSON, with accessors that check its type and say where it is wrong.
#pragma once

#include "document/json/value.hpp"

#include <tenon/math.hpp>

#include <stdexcept>
#include <vector>

namespace tenon::gltf {

/// Nearly every line of the reader can meet a fault in the file, so within this folder those are thrown.
/// File::parse() and read_model() turn them into results.
struct Invalid : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// glTF stores a quaternion with its real part last, and a quantized one is not quite of unit length.
[[nodiscard]] inline Quat rotation_of(const Vec4& xyzw) {
    return glm::normalize(Quat{xyzw.w, xyzw});
}

class Field {
public:
    /// The value must outlive it and all that come from it.
    explicit Field(const Value& value) : value_(&value) {}

    /// Whether the file has it.
    explicit operator bool() const { return *value_ && !value_->is_null(); }

    /// The key must outlive the result.
    [[nodiscard]] Field operator[](std::string_view key) const;
    [[nodiscard]] Field extension(std::string_view name) const { return (*this)["extensions"][name]; }

    // These take a missing array for an empty one.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] Field item(std::size_t index) const;
    [[nodiscard]] std::vector<Field> items() const;

    // Each gives its argument if the field is missing. Without an argument, the field is required.
    [[nodiscard]] std::size_t whole(std::optional<std::size_t> otherwise = std::nullopt) const;
    [[nodiscard]] float number(std::optional<float> otherwise = std::nullopt) const;
    [[nodiscard]] std::string_view text(std::optional<std::string_view> otherwise = std::nullopt) const;
    [[nodiscard]] bool flag() const;

    template <class Vector>
    [[nodiscard]] Vector numbers(Vector otherwise) const {
        read_numbers({reinterpret_cast<float*>(&otherwise), sizeof otherwise / sizeof(float)});
        return otherwise;
    }

    /// This field as an index into that array.
    [[nodiscard]] std::size_t index_into(const Field& array) const;

    /// The item of that array to which this field refers.
    [[nodiscard]] Field in(const Field& array) const { return array.item(index_into(array)); }

    /// Unchecked, for `extras`, which may hold anything.
    [[nodiscard]] const Value& value() const { return *value_; }

    /// Throws Invalid, with this field's place and then `problem`.
    [[noreturn]] void refuse(std::string_view problem) const;

private:
    void read_numbers(std::span<float> numbers) const;

    const Value* value_;

    // For messages: the top-level array that it is in, its index there, and its own key.
    std::string_view array_;
    std::optional<std::size_t> index_;
    std::string_view key_;
};

}  // namespace tenon::gltf
