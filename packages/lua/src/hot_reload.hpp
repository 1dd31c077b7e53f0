// What a reload does to a component's `self`. The table itself passes to the new instance, so its fields
// stay, and so does every reference to it from other scripts.
#pragma once

#include "machine.hpp"

namespace tenon::lua {

/// A `self` between the old instance and the new.
struct CarriedSelf {
    std::unique_ptr<Kept> self;
    std::unique_ptr<Kept> old_class;
};

/// The engine carries only plain values through a reload, so it gets a ticket. What nobody claims is freed by
/// the next reload.
[[nodiscard]] std::uint64_t deposit(CarriedSelf carried);

/// Empty for a ticket that is unknown.
[[nodiscard]] CarriedSelf claim(std::uint64_t ticket);

/// Gives each object within `self` the new version of its class, so that its methods run the new code. A
/// class is found by following the same fields and upvalues from the old type and from the new.
void upgrade_objects(const Kept& self, const Kept& old_class, const Kept& new_class);

/// Call it when a machine takes up new sources.
void begin_upgrades(lua_State* lua);

}  // namespace tenon::lua
