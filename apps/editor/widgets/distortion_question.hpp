// Asks for confirmation before reparenting that would distort an entity's shape.
#pragma once

#include "authoring/edits/edit.hpp"

class QWidget;

namespace tenon::editor {

/// Returns whether to go ahead. If no entity would be distorted, returns true without asking.
[[nodiscard]] bool may_distort(QWidget& parent, std::span<const Entity> entities, const Location& location);

}  // namespace tenon::editor
