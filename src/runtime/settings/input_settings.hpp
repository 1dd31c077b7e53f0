// A project's input settings, which are in tenon.json under "settings" and "input".
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"
#include "world/input/input_map.hpp"

namespace tenon {

/// An invalid setting is reported with its line number, and ignored.
[[nodiscard]] InputSettings read_input_settings(const Project& project, Log& log);

/// Returns an object that maps each name to its list of controls.
[[nodiscard]] Value encode_bindings(const Bindings& bindings);

}  // namespace tenon
