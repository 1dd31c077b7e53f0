// What the Inspector shows of assets: their name, a preview, what is wrong with them, and their values.
#pragma once

#include "editor/inspector/fields/field.hpp"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tenon::editor {

class AssetView;
class Caption;
class SoundView;

class AssetPage final : public QWidget {
public:
    explicit AssetPage(Form& form);

    /// Hides it while the selection shows no asset.
    void refresh();

    /// For when the code has changed.
    void drop_rows();

private:
    struct Values {
        TypeSchema type;
        Field rows;
    };

    void show_title(const std::vector<std::string>& assets);
    void show_notes(const std::vector<std::string>& assets);
    void show_values();

    Form* form_;
    Caption* title_;
    AssetView* view_ = nullptr;  // made when first needed, as it brings OpenGL into the panel
    SoundView* sound_;
    QLabel* about_;
    QLabel* problems_;
    QLabel* data_note_;
    QPushButton* extract_;
    std::map<FieldPath, Values> values_;
};

}  // namespace tenon::editor
