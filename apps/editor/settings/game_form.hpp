// The input, window and export sections of the Project Settings dialog.
#pragma once

#include "assets/asset_library.hpp"
#include "editor/widgets/form_dialog.hpp"
#include "project/project.hpp"

class QComboBox;
class QLineEdit;

namespace tenon::editor {

class GameForm {
public:
    /// Adds its rows to the dialog.
    GameForm(FormDialog& dialog, Value settings, AssetLibrary& assets);
    GameForm(const GameForm&) = delete;
    GameForm& operator=(const GameForm&) = delete;

    /// Fails if the user has typed a value that save() would refuse.
    [[nodiscard]] Result<> check() const;

    /// Writes only the sections that were changed.
    [[nodiscard]] Result<> save(Project& project) const;

private:
    void add_button(const QString& label, const QString& text, const char* section,
                    void (*edit)(Value&, QWidget&));

    void add_version_and_icon();
    [[nodiscard]] Result<Value> with_version_and_icon(Value exporting) const;

    FormDialog* dialog_;
    AssetLibrary* assets_;
    QLineEdit* version_ = nullptr;
    QComboBox* icon_ = nullptr;
    int first_icon_ = 0;
    Value first_;
    Value settings_;
};

}  // namespace tenon::editor
