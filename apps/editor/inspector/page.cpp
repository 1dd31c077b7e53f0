#include "editor/inspector/page.hpp"

#include "authoring/hierarchy/entity_faults.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/inspector/add_component.hpp"
#include "editor/inspector/assets/asset_page.hpp"
#include "editor/inspector/block.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/prefabs/override_marks.hpp"
#include "editor/inspector/prefabs/prefab_header.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/action_button.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace tenon::editor {
namespace {

/// Returns the paths of the blocks in display order: the kind, the transform, and then the components.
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
      summary_(make_note()), errors_(make_note()), prefab_(new PrefabHeader{form}),
      removed_(new RemovedComponents{form}), add_button_(new QPushButton{icon("plus"), "Add Component"}),
      asset_(new AssetPage{form}) {
    nothing_selected_->setAlignment(Qt::AlignCenter);
    active_.widget->setToolTip("Active");
    summary_->setObjectName("inspector.summary");
    summary_->setContentsMargins(10, 0, 8, 8);
    errors_->setObjectName("inspector.faults");
    errors_->setContentsMargins(summary_->contentsMargins());
    set_role(*errors_, "warning");
    add_button_->setObjectName("inspector.add_component");
    add_button_->setIconSize({12, 12});
    add_button_->setMinimumWidth(200);
    connect(add_button_, &QPushButton::clicked, this, [this] { open_add_component(*form_, *add_button_); });

    auto* blocks = new QWidget;
    block_column_ = make_column_layout(*blocks, 0);

    QVBoxLayout* column = make_column_layout(*content_, 0);
    column->addWidget(make_top_row());
    column->addWidget(summary_);
    column->addWidget(errors_);
    column->addWidget(prefab_);
    column->addWidget(blocks);
    column->addWidget(removed_);
    column->addSpacing(10);
    column->addWidget(add_button_, 0, Qt::AlignHCenter);
    column->addSpacing(14);
    column->addStretch(1);
    make_column_layout(*this)->addWidget(nothing_selected_);
    layout()->addWidget(content_);
    layout()->addWidget(asset_);
    content_->hide();
}

void Page::refresh() {
    const Inspection& inspection = form_->inspection();
    if (inspection.count() > 0) {
        active_.show(inspection.fields()["active"]);
        name_.show(inspection.fields()["name"]);
        mark_top_row();
        show_errors();
        prefab_->refresh();
        removed_->refresh();
        summary_->setText(
            to_qt(concat(inspection.count(), " entities.",
                         inspection.types_differ() ? " Only their shared components are shown." : "")));
        summary_->setVisible(inspection.count() > 1);
        arrange(blocks_in(inspection.fields()));
        for (const FieldPath& path : shown_) {
            blocks_.at(path)->refresh();
            blocks_.at(path)->show();
        }
    }
    asset_->refresh();
    nothing_selected_->setVisible(inspection.count() == 0 && asset_->isHidden());
    content_->setVisible(inspection.count() > 0);
}

void Page::drop_blocks() {
    asset_->drop_rows();
    shown_.clear();
    for (const auto& [path, block] : std::exchange(blocks_, {})) {
        delete block;
    }
}

QWidget* Page::make_top_row() {
    set_context_menu(*active_.widget, [this](QMenu& menu) { add_value_items(menu, *form_, {"active"}); });
    set_context_menu(*name_.widget, [this](QMenu& menu) {
        form_->context().finish_typing.notify();
        add_override_items(menu, form_->context(), form_->instances().at({"name"}));
        QMenu* text_items = static_cast<QLineEdit*>(name_.widget)->createStandardContextMenu();
        connect(&menu, &QObject::destroyed, text_items, &QObject::deleteLater);
        menu.addActions(text_items->actions());
    });

    auto* top = new QWidget;
    active_bar_ = new OverrideBar{*top, {"active"}};
    name_bar_ = new OverrideBar{*top, {"name"}};
    QHBoxLayout* row = make_row_layout(*top, 0);
    row->setContentsMargins(0, 8, 8, 8);
    row->addWidget(active_bar_);
    row->addSpacing(gutter_width - active_bar_->width());
    row->addWidget(active_.widget);
    row->addSpacing(4);
    row->addWidget(name_bar_);
    row->addSpacing(2);
    row->addWidget(name_.widget, 1);
    row->addSpacing(4);
    row->addWidget(action_button(form_->context().actions().get("inspector.lock")));
    return top;
}

void Page::mark_top_row() {
    active_bar_->mark(form_->instances().overrides({"active"}));
    if (const bool renamed = form_->instances().overrides({"name"}); name_bar_->mark(renamed)) {
        set_value_bold(*name_.widget, renamed);
    }
}

/// Shows the entity's errors. Unknown types are reported by their own blocks instead.
void Page::show_errors() {
    QStringList lines;
    EditorContext& context = form_->context();
    for (const Diagnostic& fault :
         entity_problems(context.workspace(), context.workspace().inspected().primary())) {
        if (fault.severity == Severity::error) {
            lines.append(as_sentence(fault.message));
        }
    }
    errors_->setText(lines.join('\n'));
    errors_->setVisible(!lines.isEmpty());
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
