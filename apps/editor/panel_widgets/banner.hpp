// A non-modal notification bar under the toolbar, with one message and some buttons.
#pragma once

#include "base/signal.hpp"

#include <tenon/diagnostic.hpp>

#include <QToolBar>

namespace tenon::editor {

class EditorContext;

class Banner final : public QToolBar {
public:
    /// The banner is visible while `text` returns a non-empty string. Its label's object name is NAME.text.
    Banner(EditorContext& context, const QString& name, Severity severity, std::function<QString()> text);

    /// Adds a button, whose object name is NAME.ID.
    void add_answer(const QString& id, const QString& caption, const QString& tip, std::function<void()> run);

    /// Keeps the connection alive for the lifetime of the banner.
    void keep(Connection connection) { connections_.push_back(std::move(connection)); }

private:
    EditorContext* context_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
