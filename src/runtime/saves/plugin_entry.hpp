// The entry of one component, kind or system in a saved game. It holds how the instance differs from what its
// scene gives it.
#pragma once

#include "document/schema/schema.hpp"
#include "world/saving/saved_world.hpp"

namespace tenon {

/// Returns an absent value if nothing differs. `given` is what the scene has, and `type` is null if no code
/// defines it.
[[nodiscard]] Value encode_plugin_entry(const SavedPlugin& plugin, const Value& given,
                                        const TypeSchema* type);

/// Applies an entry to a plugin whose `given` is set. Returns the parts of the entry that the type has no use
/// for, or an absent value.
[[nodiscard]] Value apply_plugin_entry(SavedPlugin& plugin, const Value& entry, const TypeSchema* type);

/// Returns an object with the members whose values are not absent, or an absent value if there are none.
[[nodiscard]] Value sparse_object(std::vector<Member> members);
[[nodiscard]] Value sparse_object(std::initializer_list<std::pair<std::string_view, Value>> members);

}  // namespace tenon
