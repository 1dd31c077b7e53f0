// How a project's code is run, which its tenon.json keeps under "settings" and "plugins".
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"

namespace tenon {

struct PluginSettings {
    /// A callback that takes longer is ended as an endless loop. With 0 none is.
    double loop_seconds = 5;
};

/// A bad value is reported with its line, and keeps its default.
[[nodiscard]] PluginSettings read_plugin_settings(const Project& project, Log& log);

}  // namespace tenon
