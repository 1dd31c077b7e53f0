// What the Inspector shows of an asset: its name, a preview, what is wrong with it, and its values.
#pragma once

#include "editor/inspector/fields/field.hpp"

#include <QWidget>

class QLabel;

namespace tenon::editor {

class AssetView;
class Caption;

class AssetPage final : public QWidget {
public:
    explicit AssetPage(Form& form);

    /// Hides it while the selection shows no asset.
    void refresh();

private:
    struct Values {
        TypeSchema type;
        Field rows;
    };

    Form* form_;
    Caption* title_;
    AssetView* view_ = nullptr;  // made when first needed, as it brings OpenGL into the panel
    QLabel* problems_;
    std::map<AssetCategory, Values> values_;
};

}  // namespace tenon::editor
