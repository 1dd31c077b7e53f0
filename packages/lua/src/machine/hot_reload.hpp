// Carries a component's `self` table through a hot reload. The table itself passes to the new instance, so
// its fields survive, and so does every reference to it from other scripts.
#pragma once

#include "machine/machine.hpp"

namespace tenon::lua {

/// A `self` table on its way from the old instance to the new one.
struct CarriedSelf {
    std::unique_ptr<LuaRef> self;
    std::unique_ptr<LuaRef> old_class;
};

/// Stores a `self` table and returns a ticket for it, because the engine carries only plain values through a
/// reload. The next reload frees any table that was not claimed.
[[nodiscard]] std::uint64_t stash_self(CarriedSelf carried);

/// Takes back a stored `self` table. The result is empty for an unknown ticket.
[[nodiscard]] CarriedSelf claim_self(std::uint64_t ticket);

/// Gives each object within `self` the new version of its class, so that its methods run the new code. Old
/// and new classes are matched by following the same fields and upvalues from the old type and the new type.
void upgrade_objects(const LuaRef& self, const LuaRef& old_class, const LuaRef& new_class);

/// Call this when a machine switches to new sources.
void begin_upgrades(lua_State* lua);

}  // namespace tenon::lua
