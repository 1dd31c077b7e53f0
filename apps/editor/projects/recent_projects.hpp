// The user's recently opened projects, which are stored with the preferences.
#pragma once

#include <QStringList>
#include <filesystem>

namespace tenon::editor {

inline constexpr int most_recent_projects = 10;

/// Returns the projects' folders, most recent first. A folder may have been moved or deleted since.
[[nodiscard]] QStringList recent_projects();

void remember_project(const std::filesystem::path& root);
void forget_project(const QString& root);

}  // namespace tenon::editor
