// Finds the entity that moves a character. The model is often drawn by a child of it.
#pragma once

#include <tenon/components/character_controller.hpp>
#include <tenon/components/rigid_body.hpp>
#include <tenon/scripting.hpp>

namespace tenon::characters {

/// Also finds the components of packages that this one does not include.
[[nodiscard]] inline Plugin* component_named(Entity entity, const World& world, std::string_view type) {
    const std::optional<TypeKey> key = Reflection::key_of(world, type);
    return key ? Reflection::find(entity, *key, true) : nullptr;
}

/// Returns the nearest of `animated` and its ancestors that moves by itself, or else `animated`.
[[nodiscard]] inline Entity character_of(Entity animated, const World& world) {
    for (Entity each = animated; each; each = each.parent()) {
        const auto* rigid = each.read<RigidBody>();
        if (each.has<CharacterController>() || component_named(each, world, "NavAgent") != nullptr ||
            (rigid != nullptr && rigid->motion != Motion::static_)) {
            return each;
        }
    }
    return animated;
}

}  // namespace tenon::characters
