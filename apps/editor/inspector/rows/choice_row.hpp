// A layout's row of buttons, which show text, icons or the thumbnails of assets.
#pragma once

#include "authoring/plugins/layout_recorder.hpp"
#include "editor/panel_widgets/thumbnails.hpp"

#include <QWidget>

class QGridLayout;
class QScrollArea;
class QToolButton;

namespace tenon::editor {

class ChoiceRow final : public QWidget {
public:
    using Press = std::function<void(const LayoutRow&, int index)>;

    /// Each button's object name is `name`, a dot and its label.
    ChoiceRow(EditorContext& context, const QString& name, const std::string& label, Press press);

    void show_row(const LayoutRow& row);

private:
    void add_button();
    void show_thumbnails();

    EditorContext* context_;
    Press press_;
    LayoutRow row_;
    QGridLayout* grid_;
    QScrollArea* scroll_;
    std::vector<QToolButton*> buttons_;  // The spare ones are hidden.
    Thumbnails thumbnails_;
    Connection assets_changed_;
};

}  // namespace tenon::editor
