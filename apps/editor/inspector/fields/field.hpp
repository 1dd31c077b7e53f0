// The control for one value of the selected entities.
#pragma once

#include "editor/inspector/form.hpp"

#include <functional>

class QComboBox;
class QMenu;
class QWidget;

namespace tenon::editor {

struct Field {
    QWidget* widget = nullptr;  ///< The caller owns it.

    /// Is given the shared_value() on every refresh, and leaves alone what is being typed.
    std::function<void(const Value&)> show;
};

// Controls that are tied to no path.

/// It is shown a boolean, or the mark of mixed values.
[[nodiscard]] Field check_box(std::function<void(bool on)> clicked);

/// `chosen` gets the data of the item. The mouse wheel is left to the panel.
[[nodiscard]] QComboBox* drop_down(std::function<void(const std::string&)> chosen);

/// `chosen` gets the name of the enumerator.
[[nodiscard]] Field enum_box(const ValueSchema& type, std::function<void(const std::string&)> chosen);

/// What the editor calls an enumerator.
[[nodiscard]] QString title_of(const Enumerator& enumerator);

/// For anything but a struct, a list, a map or a variant, which take rows of their own.
[[nodiscard]] Field make_field(Form& form, const FieldPath& path);

/// Adds Reset, Copy and Paste for that value, after Apply and Revert if it is overridden.
void add_value_items(QMenu& menu, Form& form, const FieldPath& path);

}  // namespace tenon::editor
