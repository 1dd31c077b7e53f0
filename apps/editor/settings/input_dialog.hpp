// The dialog for naming and binding the project's input actions and axes.
#pragma once

#include "document/json/value.hpp"

class QWidget;

namespace tenon::editor {

/// `input` is the "input" section of the settings. It is unchanged if the user cancels.
void edit_input_settings(Value& input, QWidget& parent);

}  // namespace tenon::editor
