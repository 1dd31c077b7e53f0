#include "editor/inspector/rows/choice_row.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/prefabs/override_marks.hpp"
#include "editor/inspector/rows.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QGridLayout>
#include <QScrollArea>
#include <QToolButton>

namespace tenon::editor {

ChoiceRow::ChoiceRow(EditorContext& context, const QString& name, const std::string& label, Press press)
    : context_(&context), press_(std::move(press)), grid_(new QGridLayout), scroll_(new QScrollArea),
      thumbnails_(context, [this] { show_thumbnails(); }),
      assets_changed_(context.workspace().assets_changed.connect([this] { thumbnails_.refresh(); })) {
    setObjectName(name);
    QHBoxLayout* line = make_row_layout(*this);
    line->setContentsMargins(gutter_width, 1, 0, 1);
    if (!label.empty()) {
        auto* caption = new Caption{to_qt(label)};
        make_elastic(*caption);
        line->addWidget(caption, label_stretch);
    }
    auto* cell = new QWidget;
    make_elastic(*scroll_);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    cell->setLayout(grid_);
    grid_->setContentsMargins({});
    grid_->setSpacing(2);
    scroll_->setWidget(cell);
    line->addWidget(scroll_, control_stretch);
}

void ChoiceRow::add_button() {
    auto* button = new QToolButton;
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    set_role(*button, "choice");
    connect(button, &QToolButton::clicked, this, [this, index = static_cast<int>(buttons_.size())] {
        press_(LayoutRow{row_}, index);
        context_->request_refresh();
    });
    buttons_.push_back(button);
}

void ChoiceRow::show_row(const LayoutRow& row) {
    const bool is_rearranged = row.buttons.size() != row_.buttons.size();
    row_ = row;
    while (buttons_.size() < row.buttons.size()) {
        add_button();
    }
    const int columns = !row.buttons.empty() && !row.buttons.front().icon.empty() ? 8 : 4;
    for (int index = 0; QToolButton* button : buttons_) {
        if (is_rearranged) {
            grid_->addWidget(button, index / columns, index % columns);
            button->setVisible(index < std::ssize(row.buttons));
        }
        button->setChecked(row.value.as_int64() == index++);
    }
    for (const auto& [button, choice] : std::views::zip(buttons_, row.buttons)) {
        button->setObjectName(objectName() + '.' + to_qt(choice.label));
        button->setText(plain_caption(to_qt(choice.label)));
        button->setToolTip(plain_tooltip(to_qt(choice.label)));
        button->setIconSize(choice.asset ? QSize{48, 48} : QSize{15, 15});
        if (!choice.asset) {
            button->setIcon(choice.icon.empty() ? QIcon{} : icon(choice.icon));
        }
    }
    show_thumbnails();
    constexpr int tallest = 260;  // A large palette scrolls, so that the controls around it stay in view.
    grid_->invalidate();
    scroll_->setFixedHeight(std::min(grid_->sizeHint().height(), tallest));
}

void ChoiceRow::show_thumbnails() {
    const AssetIndex& index = context_->workspace().assets().index();
    for (const auto& [button, choice] : std::views::zip(buttons_, row_.buttons)) {
        if (choice.asset) {
            const AssetEntry* entry = index.find(choice.asset).value_or(nullptr);
            const QIcon picture = entry != nullptr ? thumbnails_.of(entry->path) : icon(Severity::warning);
            button->setIcon(picture.isNull() ? icon("cube", colors::disabled_text) : picture);
        }
    }
}

}  // namespace tenon::editor
