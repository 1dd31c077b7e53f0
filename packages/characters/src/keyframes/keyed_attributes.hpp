// Reads and writes an entity's attributes by the names that attribute tracks use.
#pragma once

#include <tenon/attribute_path.hpp>
#include <tenon/characters/attribute_animator.hpp>

#include <expected>

namespace tenon::characters {

inline constexpr std::array<std::string_view, 4> entity_properties{"position", "rotation", "scale", "active"};

/// An attribute's value, with what an editor needs to show it.
struct AttributeReading {
    KeyedValue value;
    const ValueType* type = nullptr;
    Entity entity{};  ///< The entity that it refers to, if it is a reference.
};

// The errors say what is wrong with the name or the value.
[[nodiscard]] std::expected<AttributeReading, std::string> read_attribute(Entity entity, const World& world,
                                                                          std::string_view attribute);
[[nodiscard]] std::expected<void, std::string> write_attribute(Entity entity, const World& world,
                                                               std::string_view attribute,
                                                               const AttributeReading& reading);

/// Gives the attribute the value that the track has at that time. A track without keys does nothing.
[[nodiscard]] std::expected<void, std::string> apply_track(const AttributeAnimator& animator,
                                                           const AttributeTrack& track, float time);

/// Returns the value of a track that has keys. Unless it `interpolates`, that is the value of the latest key.
[[nodiscard]] KeyedValue value_at(const AttributeTrack& track, float time, bool interpolates);

[[nodiscard]] bool interpolates(const ValueType& type);

/// Returns the names of everything on the entity that a track can animate.
[[nodiscard]] std::vector<std::string> keyable_attributes(Entity entity);

}  // namespace tenon::characters
