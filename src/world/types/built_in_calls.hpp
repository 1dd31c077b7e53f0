// The calls that a call list can make with no component, such as "entity.destroy" and "world.load_level".
#pragma once

#include "document/schema/call_catalog.hpp"

#include <tenon/world.hpp>

namespace tenon {

void add_built_in_calls(CallCatalog& calls);

/// `arguments` must have no problems. `entity` is ignored by a call that does not need one.
void run_built_in_call(const CallSchema& call, World& world, Entity entity, const Value& arguments);

/// Returns true for the call that destroys its entity, which has nothing to do if the entity is already gone.
[[nodiscard]] bool destroys_its_entity(const CallSchema& call);

}  // namespace tenon
