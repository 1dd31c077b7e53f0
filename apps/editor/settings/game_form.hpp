// The input, window and export sections of the Project Settings dialog.
#pragma once

#include "editor/widgets/form_dialog.hpp"
#include "project/project.hpp"

namespace tenon::editor {

class GameForm {
public:
    /// Adds its rows to the dialog.
    GameForm(FormDialog& dialog, Value settings);
    GameForm(const GameForm&) = delete;
    GameForm& operator=(const GameForm&) = delete;

    /// Writes only the sections that were changed.
    [[nodiscard]] Result<> save(Project& project) const;

private:
    void add_button(const QString& label, const QString& text, const char* section,
                    void (*edit)(Value&, QWidget&));

    FormDialog* dialog_;
    Value first_;
    Value settings_;
};

}  // namespace tenon::editor
