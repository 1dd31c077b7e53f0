// Starts a project's code off: its plugins folder, and new sources from the templates that ship with the
// engine.
#pragma once

#include "document/schema/schema.hpp"
#include "project/project.hpp"

namespace tenon {

enum class PluginTemplate : std::uint8_t { component, kind, menu, script };

/// Makes plugins/, and the files that lead an IDE to it. What is there already stays as it is.
[[nodiscard]] Result<> create_plugins_folder(const Project& project);

/// The file that create_plugin_source() would write, or why it would refuse.
[[nodiscard]] Result<std::filesystem::path> plan_plugin_source(const Project& project, PluginTemplate from,
                                                               std::string_view class_name,
                                                               const Schema& schema);

/// Writes a working class of that name into a file of its own, and returns that.
[[nodiscard]] Result<std::filesystem::path> create_plugin_source(const Project& project, PluginTemplate from,
                                                                 std::string_view class_name,
                                                                 const Schema& schema);

}  // namespace tenon
