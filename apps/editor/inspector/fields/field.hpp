// The control for one value of the selected entities.
#pragma once

#include "editor/inspector/form.hpp"

#include <functional>

class QMenu;
class QWidget;

namespace tenon::editor {

struct Field {
    QWidget* widget = nullptr;  ///< The caller owns it.

    /// Is given the shared_value() on every refresh, and leaves alone what is being typed.
    std::function<void(const Value&)> show;
};

/// For anything but a struct or a list, which take rows of their own.
[[nodiscard]] Field make_field(Form& form, const FieldPath& path);

/// Adds Reset, Copy and Paste for that value, after Apply and Revert if it is overridden.
void add_value_items(QMenu& menu, Form& form, const FieldPath& path);

}  // namespace tenon::editor
