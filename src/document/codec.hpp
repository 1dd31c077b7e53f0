// How vectors, colours and references are written as values. Each decoder is empty for a value that does not
// fit.
#pragma once

#include "base/pose.hpp"
#include "document/json/value.hpp"

#include <tenon/asset.hpp>

#include <cmath>
#include <functional>

namespace tenon {

/// JSON has no infinity, so that is written "inf" or "-inf". NaN gives an absent value, and is never saved.
template <std::floating_point Real>
[[nodiscard]] Value encode_real(Real number) {
    return std::isinf(number) ? Value::string(number < 0 ? "-inf" : "inf") : Value::number(number);
}

template <std::floating_point Real>
[[nodiscard]] std::optional<Real> decode_real(const Value& value) {
    if (value.text() == "inf" || value.text() == "-inf") {
        return (value.text() == "inf" ? 1 : -1) * std::numeric_limits<Real>::infinity();
    }
    if constexpr (std::same_as<Real, float>) {
        return value.as_float();
    } else {
        return value.as_double();
    }
}

/// Absent if a number is NaN or infinite.
[[nodiscard]] Value encode_floats(std::span<const float> numbers);
[[nodiscard]] Value encode(const Vec3& vector);
[[nodiscard]] Value encode(const Color& color);
[[nodiscard]] Value encode(const AssetRef& asset);
[[nodiscard]] Value encode(const MeshRef& mesh);

/// `chain` is an id as spelled in the file that the reference stands in.
[[nodiscard]] Value encode_entity_ref(std::string_view chain);

/// Leaves `numbers` alone unless the value is an array of just that many.
bool decode_floats(const Value& value, std::span<float> numbers);
[[nodiscard]] std::optional<Vec3> decode_vec3(const Value& value);

/// Three numbers or four.
[[nodiscard]] std::optional<Color> decode_color(const Value& value);

/// Null gives an empty reference.
[[nodiscard]] std::optional<AssetRef> decode_asset(const Value& value);
[[nodiscard]] std::optional<MeshRef> decode_mesh(const Value& value);

/// The target of `{"$entity": ID}`.
[[nodiscard]] std::optional<Id> decode_entity_ref(const Value& value);

/// An entity's transform fields, with the default for each that is missing or bad.
[[nodiscard]] Pose decode_pose(const Value& fields);

[[nodiscard]] std::string_view name_of(Primitive primitive);
[[nodiscard]] std::string_view name_of(AssetCategory category);

/// An object whose first key begins with `$`. It is one value: overridden and merged whole.
[[nodiscard]] bool is_reference(const Value& value);

/// An object that is not a reference.
[[nodiscard]] inline bool is_struct(const Value& value) {
    return value.is_object() && !is_reference(value);
}

/// `value` with each reference in it replaced. It needs no schema, so it reaches into unknown types too.
[[nodiscard]] Value map_references(const Value& value, const std::function<Value(const Value&)>& replace);

}  // namespace tenon
