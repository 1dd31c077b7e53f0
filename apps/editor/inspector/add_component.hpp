// The Add Component menu. The user can browse the components' registered paths as folders, or type to search.
#pragma once

class QWidget;

namespace tenon::editor {

class Form;

void open_add_component(Form& form, QWidget& button);

}  // namespace tenon::editor
