#include "editor/inspector/prefabs/override_marks.hpp"

#include "authoring/inspector/components/joint_apply.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace tenon::editor {

OverrideBar::OverrideBar(QWidget& parent, const FieldPath& path) : QWidget(&parent) {
    setObjectName(control_name(path, "override"));
    setFixedSize(3, 22);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();
}

bool OverrideBar::mark(bool overridden) {
    if (overridden != isHidden()) {
        return false;
    }
    setVisible(overridden);
    raise();
    return true;
}

void OverrideBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter{this}.fillRect(rect(), colors::accent);
}

void set_value_bold(QWidget& control, bool bold) {
    QFont font;
    font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    control.setFont(font);
    for (QLineEdit* box : control.findChildren<QLineEdit*>()) {
        box->setFont(font);
    }
}

void add_prefab_item(QMenu& menu, EditorContext& context, std::string_view text, std::string_view refusal,
                     std::function<void()> run) {
    if (context.workspace().play_mode().state() != PlayState::editing) {
        refusal = "prefabs cannot be changed during play";
    }
    QAction* item = menu.addAction(plain_caption(to_qt(text)), &menu, std::move(run));
    item->setEnabled(refusal.empty());
    if (!refusal.empty()) {
        item->setToolTip(plain_tooltip(as_sentence(refusal)));
        menu.setToolTipsVisible(true);
    }
}

void add_override_items(QMenu& menu, EditorContext& context, const std::vector<ChosenOverrides>& chosen) {
    if (chosen.empty()) {
        return;
    }
    Workspace& workspace = context.workspace();
    if (chosen.size() > 1) {
        const std::vector<JointTarget> targets = joint_targets(workspace, chosen);
        for (const JointTarget& target : targets) {
            add_prefab_item(menu, context, "Apply to " + target.title, target.refusal,
                            [&workspace, target] { std::ignore = apply_jointly(workspace, target); });
        }
        if (targets.empty()) {
            add_prefab_item(menu, context, "Apply", "the selected instances have no prefab in common", [] {});
        }
    } else {
        for (const ApplyTarget& target : apply_targets(workspace, chosen.front())) {
            add_prefab_item(menu, context, "Apply to " + target.title, target.refusal,
                            [&workspace, overrides = chosen.front(), level = target.level] {
                                std::ignore = apply_overrides(workspace, overrides, level);
                            });
        }
    }
    add_prefab_item(menu, context, "Revert", {},
                    [&workspace, chosen] { revert_overrides(workspace, chosen); });
    menu.addSeparator();
}

RemovedComponents::RemovedComponents(Form& form) : form_(&form) {
    make_column_layout(*this, 0);
}

void RemovedComponents::refresh() {
    if (const std::set<std::string>& types = form_->instances().removed_components(); types != shown_) {
        shown_ = types;
        qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
        for (const std::string& type : shown_) {
            layout()->addWidget(make_row(type));
        }
    }
}

QWidget* RemovedComponents::make_row(const std::string& type) const {
    const FieldPath path{"removed", type};
    auto* heading = new QFrame;
    heading->setObjectName(control_name(path));
    set_role(*heading, "header");
    auto* title = new Caption{to_qt(spelled_out(type))};
    QFont struck = title->font();
    struck.setStrikeOut(true);
    title->setFont(struck);
    title->set_icon(icon("circle-minus", colors::dim_text));
    title->set_indent(14);
    make_elastic(*title);

    const MenuFiller fill = [form = form_, type](QMenu& menu) {
        form->context().finish_typing.notify();
        add_override_items(menu, form->context(), form->instances().removals_of(type));
    };
    QToolButton* more = add_heading_menu(*heading, fill);
    more->setObjectName(control_name(path, "menu"));

    QHBoxLayout* row = make_row_layout(*heading);
    row->setContentsMargins(6, 2, 8, 2);
    row->addWidget(title, 1);
    row->addWidget(new Caption{"Removed", colors::accent_text});
    row->addWidget(more);
    auto* bar = new OverrideBar{*heading, path};
    bar->move(0, 3);
    bar->mark(true);
    return heading;
}

}  // namespace tenon::editor
