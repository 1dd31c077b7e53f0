// The way from the project down to a folder, each step of which can be clicked.
#pragma once

#include "base/signal.hpp"

#include <QWidget>

namespace tenon::editor {

class PathBar final : public QWidget {
public:
    PathBar();

    /// `ending` follows the last step, and is no button.
    void show_path(const QString& project, const std::string& folder, const QString& ending = {});

    Signal<const std::string&> chosen;

private:
    void add_step(const QString& name, const std::string& folder);
    void add_label(const QString& text);

    QStringList shown_;
};

}  // namespace tenon::editor
