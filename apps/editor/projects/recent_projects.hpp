// The projects that this person opened last, kept beside their preferences.
#pragma once

#include <QStringList>
#include <filesystem>

namespace tenon::editor {

inline constexpr int most_recent_projects = 10;

/// Their folders, the latest first. One may have been moved or removed since.
[[nodiscard]] QStringList recent_projects();

void remember_project(const std::filesystem::path& root);
void forget_project(const QString& root);

}  // namespace tenon::editor
