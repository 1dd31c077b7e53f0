// How a user interface tells gameplay tests where its elements are. Games do not need this header.
#pragma once

#include <tenon/diagnostic.hpp>
#include <tenon/math.hpp>

namespace tenon {

/// Makes GameTest::click() work for a user interface. Register it with `TENON_EXTENSION(ClickLocator, ...)`.
struct ClickLocator {
    /// Returns the pixel at which a player would click the entity, or nothing if the entity is not an element
    /// of this interface. If it cannot be clicked, the error gives the reason, such as "it is hidden".
    std::optional<Result<Vec2>> (*locate)(const World& world, Entity entity) = nullptr;
};

}  // namespace tenon
