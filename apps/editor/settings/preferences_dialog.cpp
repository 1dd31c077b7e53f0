#include "editor/settings/preferences_dialog.hpp"

#include "editor/context/preferences.hpp"
#include "editor/context/source_editor.hpp"
#include "editor/widgets/form_dialog.hpp"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace tenon::editor {

void edit_preferences(QWidget& parent) {
    const Preferences present = Preferences::read();
    FormDialog dialog{parent, "Preferences", "Save"};
    const auto add_switch = [&](const char* name, const QString& label, const QString& text, bool on) {
        auto* box = new QCheckBox{text};
        box->setObjectName(name);
        box->setChecked(on);
        dialog.form().addRow(label, box);
        return box;
    };
    QCheckBox* save = add_switch("save_on_play", "On Play", "Save the modified scenes", present.save_on_play);
    const QCheckBox* clear =
        add_switch("clear_console_on_play", "", "Clear the Console", present.clear_console_on_play);
    auto* memory = new QSpinBox;
    memory->setObjectName("history_mebibytes");
    memory->setRange(1, 1'000'000);
    memory->setSuffix(" MiB");
    memory->setButtonSymbols(QAbstractSpinBox::NoButtons);
    memory->setValue(present.history_mebibytes);
    dialog.form().addRow("Timeline Memory", memory);
    auto* command = new QLineEdit{present.source_command};
    command->setObjectName("source_command");
    command->setPlaceholderText(default_source_command());
    dialog.form().addRow("Code Editor", command);
    dialog.add_note("The command that opens a message's {file} at its {line}.\n"
                    "It does not run in a shell. Put double quotes around a word with spaces.");

    save->setFocus();
    dialog.run([&] {
        Preferences{.save_on_play = save->isChecked(),
                    .clear_console_on_play = clear->isChecked(),
                    .history_mebibytes = memory->value(),
                    .quality = present.quality,
                    .source_command = command->text().trimmed()}
            .save();
        return Result<>{};
    });
}

}  // namespace tenon::editor
