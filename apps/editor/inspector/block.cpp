#include "editor/inspector/block.hpp"

#include "authoring/inspector/components/quality_notes.hpp"
#include "editor/context/graphics.hpp"
#include "editor/inspector/assets/material_section.hpp"
#include "editor/inspector/fields/mouse_drag.hpp"
#include "editor/inspector/help_button.hpp"
#include "editor/inspector/kept_rows.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/prefabs/override_marks.hpp"
#include "editor/inspector/rows.hpp"
#include "editor/inspector/type_rows.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/entity_icon.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace tenon::editor {

Block::Block(Form& form, FieldPath path) : form_(&form), path_(std::move(path)) {
    setObjectName(control_name(path_));
    make_column_layout(*this, 0)->addWidget(make_heading());
}

void Block::refresh() {
    const bool folded = form_->folded(path_);
    title_->set_folded(folded);
    const bool added = is_component() && form_->instances().adds(path_.back());
    added_->setVisible(added);
    if (enabled_.widget != nullptr) {
        enabled_.show(shared_enabled_flag());
    }
    bar_->mark(added || (folded && form_->instances().overrides(path_)));
    if (!folded && body_ == nullptr) {
        make_body();
    }
    if (!folded) {
        rows_.show(field_at(form_->inspection().fields(), path_));
        kept_->refresh();
        show_quality_note();
    }
    if (!folded && material_ != nullptr) {
        material_->refresh();
    }
    if (body_ != nullptr) {
        body_->setVisible(!folded);
    }
}

Value Block::shared_enabled_flag() const {
    Value shared;
    for (const Entity& entity : form_->workspace().inspected().entities()) {
        if (const Plugin* plugin = HierarchyNode{entity}.plugin(path_.back())) {
            const Value own = Value::boolean(plugin->enabled());
            shared = shared ? shared_value(shared, own) : own;
        }
    }
    return shared;
}

const TypeSchema* Block::type() const {
    return path_.empty() ? nullptr : form_->schema().find(path_.back());
}

std::vector<QWidget*> Block::component_blocks() const {
    std::vector<QWidget*> blocks;
    const QLayout& column = *parentWidget()->layout();
    for (int index = 0; index < column.count(); ++index) {
        if (auto* block = dynamic_cast<Block*>(column.itemAt(index)->widget());
            block != nullptr && block->is_component()) {
            blocks.push_back(block);
        }
    }
    return blocks;
}

void Block::move_to(std::size_t index) {
    if (const std::vector<QWidget*> blocks = component_blocks(); index < blocks.size()) {
        form_->command().move_component(path_.back(), static_cast<Block*>(blocks[index])->path_.back());
    }
}

QWidget* Block::make_heading() {
    auto* heading = new QFrame;
    heading->setObjectName(control_name(path_, "heading"));
    set_role(*heading, "header");
    title_ = new Caption{path_.empty() ? "Transform" : to_qt(spelled_out(path_.back())), colors::text};
    title_->set_bold(true);
    make_elastic(*title_);
    if (path_.empty()) {
        title_->set_icon(icon("up-down-left-right", colors::dim_text));
    } else if (const TypeSchema* known = type()) {
        title_->set_text(to_qt(known->display_name));
        title_->set_icon(type_icon(*known));
        title_->setToolTip(
            plain_tooltip(to_qt(known->is_kind ? "The kind of this entity" : known->menu_path)));
    } else {
        title_->set_icon(icon(Severity::warning));
    }

    const MenuFiller fill = [this](QMenu& menu) { fill_menu(menu); };
    QToolButton* more = add_heading_menu(*heading, fill);
    more->setObjectName(control_name(path_, "menu"));

    const auto fold = [this] { form_->toggle_fold(path_); };
    if (is_component()) {
        on_reorder(*heading, *this,
                   {.siblings = [this] { return component_blocks(); },
                    .move = [this](std::size_t /*from*/, std::size_t to) { move_to(to); },
                    .clicked = fold});
    } else {
        on_drag(*heading, {.clicked = fold});
    }
    QHBoxLayout* row = make_row_layout(*heading);
    row->setContentsMargins(6, 2, 8, 2);
    row->addWidget(title_, 1);
    if (type() != nullptr && type()->value->has_enabled_flag) {
        FieldPath flag = path_;
        flag.emplace_back(enabled_key);
        enabled_ = make_field(*form_, flag);
        enabled_.widget->setToolTip("Enabled");
        set_context_menu(*enabled_.widget,
                         [this, flag](QMenu& menu) { add_value_items(menu, *form_, flag); });
        row->addWidget(enabled_.widget);
    }
    if (!path_.empty() && !is_component()) {
        row->addWidget(new Caption{"Kind"});
    }
    added_ = new Caption{"Added", colors::accent_text};
    added_->setObjectName(control_name(path_, "added"));
    row->addWidget(added_);
    QToolButton* help = make_help_button(*form_, path_);
    help->setObjectName(control_name(path_, "help"));
    row->addWidget(help);
    row->addWidget(more);
    bar_ = new OverrideBar{*heading, path_};
    bar_->move(0, 3);
    return heading;
}

void Block::make_body() {
    if (path_.empty()) {
        const std::span<const AttributeSchema> own = own_fields().attributes;
        rows_ = attribute_rows(*form_, path_, own.last(transform_fields.size()));
    } else if (const TypeSchema* known = type()) {
        rows_ = type_rows(*form_, path_, *known);
    } else {
        rows_ = {make_note("No code for this type is loaded. Its values are kept."), [](const Value&) {}};
        rows_.widget->setContentsMargins(gutter_width, 0, 0, 0);
    }
    body_ = new QWidget;
    kept_ = new KeptRows{*form_, path_};
    kept_->setContentsMargins(gutter_width, 0, 0, 0);
    QVBoxLayout* column = make_column_layout(*body_, 6);
    column->setContentsMargins(0, 6, 8, 8);
    quality_note_ = make_note();
    quality_note_->setObjectName(control_name(path_, "quality"));
    quality_note_->setContentsMargins(gutter_width, 0, 0, 0);
    set_role(*quality_note_, "warning");
    column->addWidget(quality_note_);
    column->addWidget(rows_.widget);
    column->addWidget(kept_);
    if (is_component() && path_.back() == type_name<MeshRenderer>) {
        column->addWidget(material_ = new MaterialSection{*form_});
    }
    layout()->addWidget(body_);
}

void Block::show_quality_note() {
    if (is_component()) {
        quality_note_->setText(
            to_qt(quality_note(path_.back(), field_at(form_->inspection().fields(), path_),
                               form_->workspace().world(), form_->context().graphics().quality())));
    }
    quality_note_->setVisible(!quality_note_->text().isEmpty());
}

void Block::fill_menu(QMenu& menu) {
    const std::string copied = clipboard_text();
    const BulkEdit edit = form_->command();
    add_override_items(menu, form_->context(), form_->instances().at(path_));
    add_item(menu, "Reset", path_.empty() || type() != nullptr,
             [this] { form_->command().reset_block(path_); });
    menu.addSeparator();
    add_item(menu, is_component() ? "Copy Component" : "Copy Values", true,
             [this] { set_clipboard_text(form_->command().copy_block(path_)); });
    add_item(menu, "Paste Values", edit.can_paste_values(path_, copied),
             [this, copied] { form_->command().paste_values(path_, copied); });
    add_item(menu, "Paste Component as New", edit.can_paste_component(copied),
             [this, copied] { form_->command().paste_component(copied); });
    if (!is_component()) {
        return;
    }
    const std::vector<QWidget*> blocks = component_blocks();
    const auto index = static_cast<std::size_t>(std::ranges::find(blocks, this) - blocks.begin());
    menu.addSeparator();
    add_item(menu, "Move Up", index > 0, [this, index] { move_to(index - 1); });
    add_item(menu, "Move Down", index + 1 < blocks.size(), [this, index] { move_to(index + 1); });
    menu.addSeparator();
    add_item(menu, "Remove Component",
             check_removable(form_->workspace().inspected().primary(), path_.back()).has_value(),
             [this] { form_->command().remove_component(path_.back()); });
}

}  // namespace tenon::editor
