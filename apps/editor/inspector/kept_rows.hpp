// Rows for a block's values that are kept in the file but have no effect. Each has a button that removes the
// value.
#pragma once

#include "editor/inspector/form.hpp"

#include <QWidget>

namespace tenon::editor {

class KeptRows final : public QWidget {
public:
    KeptRows(Form& form, FieldPath block);

    /// Updates the rows, or hides the widget if there are no such values.
    void refresh();

private:
    [[nodiscard]] bool in_block(const KeptValue& kept) const;
    [[nodiscard]] QWidget* make_row(const KeptValue& kept) const;

    Form* form_;
    FieldPath block_;
    std::vector<KeptValue> shown_;
};

}  // namespace tenon::editor
