// Creates a project's plugins folder, and new source files from the templates that ship with the engine.
#pragma once

#include "document/schema/schema.hpp"
#include "project/project.hpp"

namespace tenon {

enum class PluginTemplate : std::uint8_t { component, kind, menu, script };

/// Creates plugins/ and the IDE configuration files. Existing files are not changed.
[[nodiscard]] Result<> create_plugins_folder(const Project& project);

/// Creates the IDE configuration files that a new project has, except those that exist. Returns the new
/// files.
[[nodiscard]] Result<std::vector<std::filesystem::path>> create_ide_files(const Project& project);

/// Returns the file that create_plugin_source() would write, or the reason why it would fail.
[[nodiscard]] Result<std::filesystem::path> plan_plugin_source(const Project& project, PluginTemplate from,
                                                               std::string_view class_name,
                                                               const Schema& schema);

/// Writes a working class with that name to a new file, and returns the file's path.
[[nodiscard]] Result<std::filesystem::path> create_plugin_source(const Project& project, PluginTemplate from,
                                                                 std::string_view class_name,
                                                                 const Schema& schema);

}  // namespace tenon
