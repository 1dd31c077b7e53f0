// Clickable breadcrumbs that show the path from the project's root to a folder.
#pragma once

#include "base/signal.hpp"

#include <QWidget>

namespace tenon::editor {

class PathBar final : public QWidget {
public:
    PathBar();

    /// `ending` is shown after the last folder, as a label instead of a button.
    void show_path(const QString& project, const std::string& folder, const QString& ending = {});

    Signal<const std::string&> chosen;

private:
    void add_step(const QString& name, const std::string& folder);
    void add_label(const QString& text);

    QStringList shown_;
};

}  // namespace tenon::editor
