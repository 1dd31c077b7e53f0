#include "editor/context/preferences.hpp"

#include <QSettings>

namespace tenon::editor {

Preferences Preferences::read() {
    const QSettings stored;
    const Preferences defaults;
    return {
        .save_on_play = stored.value("save_on_play", defaults.save_on_play).toBool(),
        .clear_console_on_play =
            stored.value("clear_console_on_play", defaults.clear_console_on_play).toBool(),
        .history_mebibytes =
            std::max(stored.value("history_mebibytes", defaults.history_mebibytes).toInt(), 1),
        .quality = quality_named(stored.value("quality").toString().toStdString()).value_or(defaults.quality),
        .source_command = stored.value("source_command").toString(),
    };
}

void Preferences::save() const {
    QSettings stored;
    stored.setValue("save_on_play", save_on_play);
    stored.setValue("clear_console_on_play", clear_console_on_play);
    stored.setValue("history_mebibytes", history_mebibytes);
    stored.setValue("quality", QString::fromUtf8(quality_names.at(std::to_underlying(quality))));
    stored.setValue("source_command", source_command);
}

}  // namespace tenon::editor
