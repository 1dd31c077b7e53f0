// The dialog for naming the physics layers and editing the collision matrix.
#pragma once

#include <tenon/physics_settings.hpp>

class QWidget;

namespace tenon::editor {

/// Changes `settings` unless the user cancels.
void edit_physics_layers(PhysicsSettings& settings, QWidget& parent);

}  // namespace tenon::editor
