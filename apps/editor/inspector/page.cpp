#include "editor/inspector/page.hpp"

#include "base/text.hpp"
#include "editor/inspector/add_component.hpp"
#include "editor/inspector/block.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QLabel>
#include <QPushButton>

namespace tenon::editor {
namespace {

/// The kind, the transform, and then the components.
std::vector<FieldPath> blocks_in(const Value& fields) {
    std::vector<FieldPath> paths;
    for (const Member& kind : fields["kind"].members()) {
        paths.push_back({"kind", std::string{kind.name()}});
    }
    paths.emplace_back();
    for (const Member& component : fields["components"].members()) {
        paths.push_back({"components", std::string{component.name()}});
    }
    return paths;
}

}  // namespace

Page::Page(Form& form)
    : form_(&form), nothing_selected_(make_note("Select an entity to see its components.")),
      content_(new QWidget), active_(make_field(form, {"active"})), name_(make_field(form, {"name"})),
      summary_(make_note()), add_button_(new QPushButton{icon("plus"), "Add Component"}) {
    nothing_selected_->setAlignment(Qt::AlignCenter);
    active_.widget->setToolTip("Active");
    summary_->setObjectName("inspector.summary");
    summary_->setContentsMargins(10, 0, 8, 8);
    add_button_->setObjectName("inspector.add_component");
    add_button_->setIconSize({12, 12});
    add_button_->setMinimumWidth(200);
    connect(add_button_, &QPushButton::clicked, this, [this] { open_add_component(*form_, *add_button_); });

    auto* top = new QWidget;
    QHBoxLayout* names = make_row_layout(*top);
    names->setContentsMargins(10, 8, 8, 8);
    names->addWidget(active_.widget);
    names->addWidget(name_.widget, 1);
    auto* blocks = new QWidget;
    block_column_ = make_column_layout(*blocks, 0);

    QVBoxLayout* column = make_column_layout(*content_, 0);
    column->addWidget(top);
    column->addWidget(summary_);
    column->addWidget(blocks);
    column->addSpacing(10);
    column->addWidget(add_button_, 0, Qt::AlignHCenter);
    column->addSpacing(14);
    column->addStretch(1);
    make_column_layout(*this)->addWidget(nothing_selected_);
    layout()->addWidget(content_);
    content_->hide();
}

void Page::refresh() {
    const Inspection& inspection = form_->inspection();
    if (inspection.count() > 0) {
        active_.show(inspection.fields()["active"]);
        name_.show(inspection.fields()["name"]);
        summary_->setText(
            to_qt(concat(inspection.count(), " entities.",
                         inspection.types_differ() ? " Only the components that all have are shown." : "")));
        summary_->setVisible(inspection.count() > 1);
        arrange(blocks_in(inspection.fields()));
        for (const FieldPath& path : shown_) {
            blocks_.at(path)->refresh();
            blocks_.at(path)->show();
        }
    }
    nothing_selected_->setVisible(inspection.count() == 0);
    content_->setVisible(inspection.count() > 0);
}

void Page::drop_blocks() {
    shown_.clear();
    for (const auto& [path, block] : std::exchange(blocks_, {})) {
        delete block;
    }
}

void Page::arrange(const std::vector<FieldPath>& paths) {
    if (paths == shown_) {
        return;
    }
    for (const FieldPath& path : std::exchange(shown_, paths)) {
        block_column_->removeWidget(blocks_.at(path));
        if (!std::ranges::contains(paths, path)) {
            blocks_.at(path)->hide();
        }
    }
    for (const FieldPath& path : paths) {
        Block*& block = blocks_[path];
        block = block != nullptr ? block : new Block{*form_, path};
        block_column_->addWidget(block);
    }
}

}  // namespace tenon::editor
