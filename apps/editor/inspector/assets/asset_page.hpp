// The Inspector's page for assets, which shows their name, preview, problems and values.
#pragma once

#include "editor/inspector/fields/field.hpp"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tenon::editor {

class AssetRows;
class AssetView;
class Caption;
class SoundView;

class AssetPage final : public QWidget {
public:
    explicit AssetPage(Form& form);

    /// Updates the page, or hides it if no asset is selected.
    void refresh();

    /// Deletes the value rows. Call this when the project's code has changed.
    void drop_rows();

private:
    void show_title(const std::vector<std::string>& assets);
    void show_notes(const std::vector<std::string>& assets);

    Form* form_;
    Caption* title_;
    AssetView* view_ = nullptr;  // Created on first use, because it makes the panel use OpenGL.
    SoundView* sound_;
    QLabel* about_;
    QLabel* problems_;
    QLabel* data_note_;
    AssetRows* rows_;
    QPushButton* extract_;
};

}  // namespace tenon::editor
