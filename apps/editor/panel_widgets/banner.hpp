// A strip under the toolbar that says one thing and offers some answers, without getting in the way.
#pragma once

#include "base/signal.hpp"

#include <tenon/diagnostic.hpp>

#include <QToolBar>

namespace tenon::editor {

class EditorContext;

class Banner final : public QToolBar {
public:
    /// It shows while `text` gives any. Its label is named NAME.text.
    Banner(EditorContext& context, const QString& name, Severity severity, std::function<QString()> text);

    /// The button is named NAME.ID.
    void add_answer(const QString& id, const QString& caption, const QString& tip, std::function<void()> run);

    /// For as long as the banner lives.
    void keep(Connection connection) { connections_.push_back(std::move(connection)); }

private:
    EditorContext* context_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
