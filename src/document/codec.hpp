// Converts vectors, colours and references to and from values. A decoder returns nullopt if the value has the
// wrong form.
#pragma once

#include "document/json/value.hpp"

#include <tenon/asset.hpp>
#include <tenon/pose.hpp>
#include <tenon/shader_value.hpp>

#include <cmath>
#include <functional>

namespace tenon {

/// JSON has no infinity, so infinity is written as "inf" or "-inf". NaN becomes an absent value and is never
/// saved.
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

/// Returns an absent value if any number is NaN or infinite.
[[nodiscard]] Value encode_floats(std::span<const float> numbers);
[[nodiscard]] Value encode(const Vec3& vector);
[[nodiscard]] Value encode(const Quat& rotation);
[[nodiscard]] Value encode(const Color& color);
[[nodiscard]] Value encode(const AssetRef& asset);
[[nodiscard]] Value encode(const MeshRef& mesh);

/// `chain` is the target's id as written in the file that contains the reference.
[[nodiscard]] Value encode_entity_ref(std::string_view chain);

/// Returns false and leaves `numbers` unchanged unless the value is an array of exactly that many numbers.
bool decode_floats(const Value& value, std::span<float> numbers);
[[nodiscard]] std::optional<Vec3> decode_vec3(const Value& value);

/// Accepts three numbers (RGB) or four (RGBA).
[[nodiscard]] std::optional<Color> decode_color(const Value& value);

/// Accepts four numbers (x, y, z, w), or three angles in degrees as in an entity's rotation.
[[nodiscard]] std::optional<Quat> decode_quat(const Value& value);

/// Null is decoded as an empty reference.
[[nodiscard]] std::optional<AssetRef> decode_asset(const Value& value);
[[nodiscard]] std::optional<MeshRef> decode_mesh(const Value& value);

/// Accepts a bool, a number, a list of two to four numbers, or a reference to a texture.
[[nodiscard]] std::optional<ShaderValue> decode_shader_value(const Value& value);
[[nodiscard]] Value encode_shader_value(const ShaderValue& value);

/// Returns the id in `{"$entity": ID}`.
[[nodiscard]] std::optional<Id> decode_entity_ref(const Value& value);

/// Decodes an entity's transform. A field that is missing or invalid gets its default.
[[nodiscard]] Pose decode_pose(const Value& fields);

/// Decodes a transform from its three fields. An absent field is taken from `otherwise`.
[[nodiscard]] Pose decode_pose(const Value& position, const Value& rotation, const Value& scale,
                               const Pose& otherwise);

[[nodiscard]] std::string_view name_of(Primitive primitive);

/// The key that stores which alternative a variant holds.
inline constexpr std::string_view alternative_key = "$type";

/// Escapes a map key for saving, by doubling a leading `$`.
[[nodiscard]] std::string encode_map_key(std::string_view key);

/// Returns nullopt for a key that begins with a single `$`.
[[nodiscard]] std::optional<std::string_view> decode_map_key(std::string_view saved);

/// Returns `{"$removed": true}`, which an override uses to remove a key.
[[nodiscard]] const Value& removal_mark();
[[nodiscard]] bool is_removal_mark(const Value& value);

/// A reference is an object whose first key begins with `$`, except for a variant or a map with an escaped
/// key. It is overridden and merged as a single value.
[[nodiscard]] bool is_reference(const Value& value);

/// Returns true for any object that is not a reference: a struct, a map or a variant.
[[nodiscard]] inline bool is_struct(const Value& value) {
    return value.is_object() && !is_reference(value);
}

/// Returns whether `over` is applied to `base` key by key. This is false if `over` selects a different
/// alternative of a variant.
[[nodiscard]] bool combines(const Value& base, const Value& over);

/// Returns whether two versions of a value can be compared key by key. An absent value counts as an empty
/// object, unless the other value is a variant.
[[nodiscard]] bool comparable_by_key(const Value& a, const Value& b);

/// Returns whether the value is an object with no members, not counting the `$type` of a variant.
[[nodiscard]] bool holds_no_values(const Value& value);

/// Returns `value` with each reference replaced by the result of `replace`. It needs no schema, so it also
/// works on values of unknown types.
[[nodiscard]] Value map_references(const Value& value, const std::function<Value(const Value&)>& replace);

/// Returns `value` with each asset reference replaced by the result of `replace`, if there is one. Other keys
/// in the reference are kept.
[[nodiscard]] Value map_assets(const Value& value,
                               const std::function<std::optional<AssetRef>(const AssetRef&)>& replace);

}  // namespace tenon
