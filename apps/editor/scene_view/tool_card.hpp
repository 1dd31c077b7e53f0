// The card in the corner of the Scene view, with the controls and the keys of the active plugin tool.
#pragma once

#include "editor/context/editor_context.hpp"

#include <QFrame>

class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace tenon::editor {

class ToolCard final : public QFrame {
public:
    ToolCard(EditorContext& context, QWidget& view);

    /// Fits the card to its content and to the view.
    void fit();

private:
    void refresh();
    bool eventFilter(QObject* content, QEvent* event) override;

    EditorContext* context_;
    QLabel* title_;
    QScrollArea* scroll_;
    QVBoxLayout* column_ = nullptr;
    QLabel* keys_;
    std::map<std::string, QWidget*> controls_;  // By the tool's type. Those of inactive tools are hidden.
    Connection refresh_;
};

}  // namespace tenon::editor
