#include "editor/scene_view/tool_card.hpp"

#include "authoring/plugins/active_tool.hpp"
#include "editor/context/tool_keys.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/plugins/plugin_controls.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"

#include <QEvent>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace tenon::editor {

ToolCard::ToolCard(EditorContext& context, QWidget& view)
    : QFrame(&view), context_(&context), title_(plain_label()), scroll_(new QScrollArea), keys_(make_note()),
      refresh_(context.refresh.connect([this] { refresh(); })) {
    setObjectName("scene.tool_card");
    set_role(*this, "popup");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    set_role(*title_, "title");

    auto* heading = new QWidget;
    make_row_layout(*heading)->addWidget(title_, 1);
    heading->layout()->setContentsMargins(10, 4, 4, 2);
    heading->layout()->addWidget(icon_button("window-minimize", "Fold or unfold", [this] {
        scroll_->setHidden(!scroll_->isHidden());
        fit();
    }));

    auto* content = new QWidget;
    column_ = make_column_layout(*content, 0);
    column_->addWidget(keys_);
    keys_->setContentsMargins(10, 0, 8, 6);
    scroll_->setFocusPolicy(Qt::NoFocus);  // The view keeps the focus, so the tool's keys work after a click.
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->setWidget(content);
    content->installEventFilter(this);

    make_column_layout(*this, 0)->addWidget(heading);
    layout()->addWidget(scroll_);
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    hide();
}

void ToolCard::refresh() {
    const MenuInstance* tool = context_->active_tool().get();
    setVisible(tool != nullptr);
    if (tool == nullptr) {
        return;
    }
    const std::string& active = tool->type().name;
    if (!controls_.contains(active)) {
        column_->insertWidget(0, controls_[active] = make_plugin_controls(*context_, active));
    }
    for (const auto& [type, controls] : controls_) {
        controls->setVisible(type == active);
    }
    title_->setText(to_qt(tool->info().title));
    QStringList lines{to_qt(tool->info().tooltip)};
    for (const Bindable& key : keys_of_tool(*tool)) {
        lines.append(context_->actions().bindings().of(key).join(", ") + ": " + key.title);
    }
    lines.append("Esc: Cancel or leave");
    keys_->setText(lines.join('\n').trimmed());
    fit();
}

void ToolCard::fit() {
    constexpr int margin = 8;
    constexpr int card_width = 272;
    const int heading = layout()->itemAt(0)->sizeHint().height() + (2 * frameWidth());
    const int content =
        scroll_->isHidden() ? 0 : scroll_->widget()->heightForWidth(card_width - (2 * frameWidth()));
    setGeometry(margin, margin, card_width,
                std::min(heading + content + 2, parentWidget()->height() - (2 * margin)));
}

bool ToolCard::eventFilter(QObject* /*content*/, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        fit();
    }
    return false;
}

}  // namespace tenon::editor
