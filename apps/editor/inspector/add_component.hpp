// The Add Component menu: the registered paths as folders to browse, or to search by typing.
#pragma once

class QWidget;

namespace tenon::editor {

class Form;

void open_add_component(Form& form, QWidget& button);

}  // namespace tenon::editor
