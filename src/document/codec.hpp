// How vectors, colours and references are written as values. Each decoder is empty for a value that does not
// fit.
#pragma once

#include "document/json/value.hpp"

#include <tenon/asset.hpp>
#include <tenon/pose.hpp>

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
[[nodiscard]] Value encode(const Quat& rotation);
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

/// Four numbers are x, y, z and w. Three are angles in degrees, as in an entity's rotation.
[[nodiscard]] std::optional<Quat> decode_quat(const Value& value);

/// Null gives an empty reference.
[[nodiscard]] std::optional<AssetRef> decode_asset(const Value& value);
[[nodiscard]] std::optional<MeshRef> decode_mesh(const Value& value);

/// The target of `{"$entity": ID}`.
[[nodiscard]] std::optional<Id> decode_entity_ref(const Value& value);

/// An entity's transform fields, with the default for each that is missing or bad.
[[nodiscard]] Pose decode_pose(const Value& fields);

/// The same from the three fields. One that is absent is taken from `otherwise`.
[[nodiscard]] Pose decode_pose(const Value& position, const Value& rotation, const Value& scale,
                               const Pose& otherwise);

[[nodiscard]] std::string_view name_of(Primitive primitive);

/// The key under which a variant names its alternative.
inline constexpr std::string_view alternative_key = "$type";

/// A map's key as it is saved: a leading `$` is doubled.
[[nodiscard]] std::string encode_map_key(std::string_view key);

/// Empty for a key that begins with a single `$`.
[[nodiscard]] std::optional<std::string_view> decode_map_key(std::string_view saved);

/// `{"$removed": true}`, with which an override removes a key.
[[nodiscard]] const Value& removal_mark();
[[nodiscard]] bool is_removal_mark(const Value& value);

/// An object whose first key begins with `$`, other than a variant or a map with an escaped key. It is one
/// value: overridden and merged whole.
[[nodiscard]] bool is_reference(const Value& value);

/// An object that is not a reference: a struct, a map or a variant.
[[nodiscard]] inline bool is_struct(const Value& value) {
    return value.is_object() && !is_reference(value);
}

/// Whether `over` is laid on `base` key by key. It is not if it names another alternative of a variant.
[[nodiscard]] bool combines(const Value& base, const Value& over);

/// Whether two versions of a value can be compared key by key. An absent one counts as empty, but not beside
/// a variant.
[[nodiscard]] bool comparable_by_key(const Value& a, const Value& b);

/// Whether it is an object with no members, apart from the alternative of a variant.
[[nodiscard]] bool holds_no_values(const Value& value);

/// `value` with each reference in it replaced. It needs no schema, so it reaches into unknown types too.
[[nodiscard]] Value map_references(const Value& value, const std::function<Value(const Value&)>& replace);

}  // namespace tenon
