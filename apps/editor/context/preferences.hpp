// The user's settings for all projects. They are stored in the user's configuration folder and read again on
// each use, so that editors running at the same time stay consistent.
#pragma once

#include "render/view/quality.hpp"

#include <QString>

namespace tenon::editor {

struct Preferences {
    bool save_on_play = false;
    bool clear_console_on_play = true;
    int history_mebibytes = 512;  ///< The memory budget of the timeline.

    Quality quality = Quality::automatic;

    /// The command for open_source_line(). If empty, default_source_command() is used.
    QString source_command;

    [[nodiscard]] static Preferences read();
    void save() const;
};

}  // namespace tenon::editor
