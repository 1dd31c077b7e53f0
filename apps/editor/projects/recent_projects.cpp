#include "editor/projects/recent_projects.hpp"

#include "editor/widgets/plain_text.hpp"

#include <QSettings>

namespace tenon::editor {
namespace {

constexpr const char* recent_projects_key = "recent_projects";

QStringList all_but(const QString& root) {
    QStringList roots = recent_projects();
    roots.removeAll(root);
    return roots;
}

}  // namespace

QStringList recent_projects() {
    return QSettings{}.value(recent_projects_key).toStringList();
}

void remember_project(const std::filesystem::path& root) {
    const QString latest = to_qt(root.native());
    QSettings{}.setValue(recent_projects_key,
                         (QStringList{latest} + all_but(latest)).mid(0, most_recent_projects));
}

void forget_project(const QString& root) {
    QSettings{}.setValue(recent_projects_key, all_but(root));
}

}  // namespace tenon::editor
