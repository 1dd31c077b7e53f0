// A project's input settings, which its tenon.json keeps under "settings" and "input".
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"
#include "world/input/input_map.hpp"

namespace tenon {

/// What is bad is reported with its line, and left out.
[[nodiscard]] InputSettings read_input_settings(const Project& project, Log& log);

/// An object of lists of controls, by name.
[[nodiscard]] Value encode_bindings(const Bindings& bindings);

}  // namespace tenon
