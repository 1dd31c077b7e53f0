// The rows for the values of the inspected assets. They are shown on an asset's page, and for a material also
// under the Mesh Renderer that uses it.
#pragma once

#include "editor/inspector/fields/field.hpp"

#include <QWidget>

class QPushButton;

namespace tenon::editor {

class AssetRows final : public QWidget {
public:
    explicit AssetRows(Form& form);

    void refresh();

    /// Deletes the rows. Call this when the project's code has changed.
    void drop_rows();

private:
    struct Values {
        TypeSchema type;
        Field rows;
    };

    void show_unused_parameters();

    Form* form_;
    std::map<FieldPath, Values> values_;
    QPushButton* remove_unused_;
};

}  // namespace tenon::editor
