// The control for one value of the selected entities.
#pragma once

#include "editor/inspector/form.hpp"

#include <functional>

class QComboBox;
class QMenu;
class QWidget;

namespace tenon::editor {

struct Field {
    QWidget* widget = nullptr;  ///< Owned by the caller.

    /// Called with the shared_value() on every refresh. It does not overwrite text that is being typed.
    std::function<void(const Value&)> show;
};

// Controls that are not bound to a field path.

/// Makes a check box. Its `show` takes a boolean or the mixed-value marker.
[[nodiscard]] Field check_box(std::function<void(bool on)> clicked);

/// Makes a drop-down list. `chosen` receives the item's data. The mouse wheel scrolls the panel, not the
/// list.
[[nodiscard]] QComboBox* drop_down(std::function<void(const std::string&)> chosen);

/// Makes a drop-down list for an enum. `chosen` receives the enumerator's name.
[[nodiscard]] Field enum_box(const ValueSchema& type, std::function<void(const std::string&)> chosen);

/// Returns an enumerator's display name.
[[nodiscard]] QString title_of(const Enumerator& enumerator);

/// Makes the control for any type except a struct, list, map or variant, which have their own rows.
[[nodiscard]] Field make_field(Form& form, const FieldPath& path);

/// Adds Reset, Copy and Paste for the value. If it is overridden, Apply and Revert are added first.
void add_value_items(QMenu& menu, Form& form, const FieldPath& path);

}  // namespace tenon::editor
