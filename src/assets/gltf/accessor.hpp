// Reads the arrays of numbers that a glTF file keeps in its buffers.
#pragma once

#include "assets/gltf/file.hpp"

#include <cstring>

namespace tenon::gltf {

template <class Number>
struct Elements {
    std::size_t width = 1;  ///< How many numbers each element has.
    std::vector<Number> numbers;

    [[nodiscard]] std::size_t size() const { return numbers.size() / width; }

    /// Returns the element as a vector or a matrix. Components that it lacks keep their values from `result`.
    template <class Vector>
    [[nodiscard]] Vector at(std::size_t index, Vector result = Vector{0}) const {
        std::memcpy(static_cast<void*>(&result), &numbers[index * width],
                    std::min(width * sizeof(Number), sizeof result));
        return result;
    }
};

/// The accessor types that a caller accepts, such as "VEC3".
using Types = std::initializer_list<std::string_view>;

// For both functions, `index` is a field that refers to an accessor. Both apply sparse substitutions.

/// Reads any component type. Normalized integers become fractions.
[[nodiscard]] Elements<float> read_floats(File& file, const Field& index, Types types);

/// Reads an unsigned integer component type.
[[nodiscard]] Elements<std::uint32_t> read_integers(File& file, const Field& index, Types types);

/// Converts an accessor's raw values, as Draco returns them, to fractions if the accessor is normalized.
void normalize(const Field& accessor, std::span<float> numbers);

}  // namespace tenon::gltf
