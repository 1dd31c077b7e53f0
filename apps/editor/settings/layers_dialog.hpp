// Names the physics layers, and sets which of them collide.
#pragma once

#include <tenon/physics_settings.hpp>

class QWidget;

namespace tenon::editor {

/// Changes `settings` unless the person cancels.
void edit_physics_layers(PhysicsSettings& settings, QWidget& parent);

}  // namespace tenon::editor
