// Displays one page of the manual, and follows its links.
#pragma once

#include "base/signal.hpp"

#include <tenon/diagnostic.hpp>

#include <QTextBrowser>

namespace tenon::editor {

class ManualView final : public QTextBrowser {
public:
    ManualView();

    /// `link` is relative to the manual's folder, such as "physics.md#joints".
    void open(const QString& link);

    /// Highlights the search terms, and scrolls to the line of the open section that has the most of them.
    void highlight(const QStringList& terms);

    [[nodiscard]] bool can_go_back() const { return !earlier_.empty(); }
    void go_back();

    /// Returns the URL of the page and heading that were last opened.
    [[nodiscard]] const QUrl& location() const { return location_; }

    /// Emitted after another page or heading has been opened.
    Signal<> moved;

private:
    struct Visit {
        QUrl location;
        int scroll = 0;
    };

    /// Opens a page here, another file in the user's code editor, and anything else with the desktop.
    void follow(const QUrl& url);
    [[nodiscard]] Result<> display(const QUrl& url);
    QVariant loadResource(int type, const QUrl& name) override;

    QUrl location_;
    std::vector<Visit> earlier_;
};

}  // namespace tenon::editor
