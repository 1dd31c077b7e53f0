// The values of a block that are in the file but have no effect, each with a button that drops it.
#pragma once

#include "editor/inspector/form.hpp"

#include <QWidget>

namespace tenon::editor {

class KeptRows final : public QWidget {
public:
    KeptRows(Form& form, FieldPath block);

    /// Hides itself while there are none.
    void refresh();

private:
    [[nodiscard]] bool in_block(const KeptValue& kept) const;
    [[nodiscard]] QWidget* make_row(const KeptValue& kept) const;

    Form* form_;
    FieldPath block_;
    std::vector<KeptValue> shown_;
};

}  // namespace tenon::editor
