// Asks before a move in the hierarchy that cannot keep an entity's shape.
#pragma once

#include "authoring/edits/edit.hpp"

class QWidget;

namespace tenon::editor {

/// True, without a question, if every shape is kept.
[[nodiscard]] bool may_distort(QWidget& parent, std::span<const Entity> entities, const Location& location);

}  // namespace tenon::editor
