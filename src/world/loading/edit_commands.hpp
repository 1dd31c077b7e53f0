// The changes that a tool makes to a running world, as plain data. A recording stores them, and a replay runs
// them through the same code as the tool did.
#pragma once

#include "world/capture.hpp"
#include "world/live_world.hpp"

namespace tenon {

/// Each of these returns a command. It names entities by their ids and the serial numbers of their scenes.
namespace edit_command {

/// Sets one of the fields "name", "active", "position", "rotation" and "scale".
[[nodiscard]] Value set_field(const Entity& entity, std::string_view field, const Value& value);

/// Sets those attributes of a component or a kind. For a type without code, a removal mark removes a value.
[[nodiscard]] Value set_values(const Entity& entity, std::string_view type, const Value& values);

[[nodiscard]] Value add_component(const Entity& entity, std::string_view type, const Value& values);
[[nodiscard]] Value remove_component(const Entity& entity, std::string_view type);
[[nodiscard]] Value move_component(const Entity& entity, std::string_view type, std::size_t index);
[[nodiscard]] Value destroy(const Entity& entity);
[[nodiscard]] Value move(const Entity& entity, const HierarchyNode& parent, const Entity& before);

/// Loads the document's entities, whose ids must not be in use. With `is_created`, the first one gets
/// on_create.
[[nodiscard]] Value insert(const Document& entities, const HierarchyNode& parent, const Entity& before,
                           bool is_created);

/// `action` is "Type.Action".
[[nodiscard]] Value run_action(const Entity& entity, std::string_view action);

/// Creates or destroys the entity, or else changes only the fields that differ between `before` and `after`.
[[nodiscard]] Value change(const CapturedChange& change);

/// Puts the entity where it was among its siblings before the change.
[[nodiscard]] Value move_back(const CapturedChange& change);

/// Makes the random numbers and the new ids go on as they would in that world.
[[nodiscard]] Value set_generators(LiveWorld& world);

}  // namespace edit_command

/// Returns the entity that the command is about. It is empty if there is none, or it does not exist.
[[nodiscard]] Entity target_of_command(LiveWorld& world, const Value& command);

/// Returns whether the entities and the scenes that the command needs exist.
[[nodiscard]] bool can_run_command(LiveWorld& world, const Value& command);

/// The command may come from a damaged file. Do not call this during a callback.
[[nodiscard]] Result<> run_edit_command(LiveWorld& world, const Value& command);

}  // namespace tenon
