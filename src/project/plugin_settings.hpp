// Settings for running a project's code. They are stored in tenon.json under settings.plugins.
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"

namespace tenon {

struct PluginSettings {
    /// A callback that runs longer than this is stopped as an infinite loop. 0 means no limit.
    double loop_seconds = 5;
};

/// An invalid value is reported with its line, and the default is used instead.
[[nodiscard]] PluginSettings read_plugin_settings(const Project& project, Log& log);

}  // namespace tenon
