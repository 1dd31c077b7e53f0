// Leaves an entity out of saved games. It belongs to the package tenon.gameplay.
#pragma once

#include <tenon/plugin.hpp>

namespace tenon::gameplay {

/// Leaves its entity and that entity's descendants out of saved games. After a load, an entity of a scene
/// starts as the scene has it, and an entity that code created is gone.
class NotSaved : public ComponentPlugin {
public:
    static void describe(Description<NotSaved>& type);
};

}  // namespace tenon::gameplay
