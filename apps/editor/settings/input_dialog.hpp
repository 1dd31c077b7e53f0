// Lets a person name the project's actions and axes, and bind them.
#pragma once

#include "document/json/value.hpp"

class QWidget;

namespace tenon::editor {

/// `input` is that section of the settings. It is left alone if the person cancels.
void edit_input_settings(Value& input, QWidget& parent);

}  // namespace tenon::editor
