// What a person has chosen for every project. It is kept in their configuration folder and read afresh on
// each use, so editors that run side by side agree.
#pragma once

#include "render/view/quality.hpp"

#include <QString>

namespace tenon::editor {

struct Preferences {
    bool save_on_play = false;
    bool clear_console_on_play = true;

    Quality quality = Quality::automatic;

    /// As open_source_line() takes it. Empty for default_source_command().
    QString source_command;

    [[nodiscard]] static Preferences read();
    void save() const;
};

}  // namespace tenon::editor
