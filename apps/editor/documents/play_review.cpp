#include "editor/documents/play_review.hpp"

#include "authoring/play/play_changes.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/documents/prefab_views.hpp"
#include "editor/panel_widgets/banner.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/form_dialog.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QFormLayout>
#include <QTreeWidget>

namespace tenon::editor {
namespace {

constexpr const char* banner_name = "play_banner";
constexpr const char* review_id = "edit.keep_play_changes";

QTreeWidgetItem* add_group(QTreeWidget& list, const QString& title) {
    auto* group = new QTreeWidgetItem{&list, {title}};
    group->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable | Qt::ItemIsAutoTristate);
    QFont bold = list.font();
    bold.setWeight(QFont::DemiBold);
    group->setFont(0, bold);
    return group;
}

/// Only the user's own edits are ticked at first. Among the transforms, those of the selected entities come
/// first.
void fill_review(QTreeWidget& list, const PlayChanges& changes, const Selection& selection) {
    const std::array groups{add_group(list, "Edits"), add_group(list, "Final Transforms")};
    for (const bool first : {true, false}) {
        for (const auto& [index, change] : std::views::enumerate(changes.changes())) {
            if (first == (!change.is_pose || selection.contains(change.entity.entity()))) {
                auto* row = new QTreeWidgetItem{{to_qt(change.description)}};
                row->setToolTip(0, plain_tooltip(row->text(0)));
                row->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
                row->setCheckState(0, change.is_pose ? Qt::Unchecked : Qt::Checked);
                groups.at(change.is_pose ? 1 : 0)->addChild(row);
            }
        }
    }
    for (QTreeWidgetItem* group : groups) {
        group->setHidden(group->childCount() == 0);
        group->setExpanded(true);
    }
}

void review(EditorContext& context, QWidget& window) {
    // The changes are applied to the scenes, so any prefab views must be closed first.
    if (!leave_prefabs(context, window) || context.workspace().play_mode().edits().changes() == nullptr) {
        return;
    }
    FormDialog dialog{window, "Keep Play Changes", "Keep"};
    auto* list = new QTreeWidget;
    list->setObjectName("play_changes");
    list->setHeaderHidden(true);
    list->setUniformRowHeights(true);
    list->setMinimumSize(640, 280);
    fill_review(*list, *context.workspace().play_mode().edits().changes(), context.selection());
    dialog.form().addRow(plain_label("The ticked changes are applied to the scene, as one undo step."));
    dialog.form().addRow(list);
    dialog.run([&] {
        std::vector<std::size_t> chosen;
        for (QTreeWidgetItemIterator row{list, QTreeWidgetItemIterator::Checked}; *row != nullptr; ++row) {
            if ((*row)->parent() != nullptr) {
                chosen.push_back((*row)->data(0, Qt::UserRole).toULongLong());
            }
        }
        return context.workspace().play_mode().edits().keep_changes(chosen);
    });
}

}  // namespace

void add_play_review_action(EditorContext& context, QWidget& window) {
    context.actions().add(
        {.id = review_id,
         .text = "Keep Play Changes…",
         .icon = "thumbtack",
         .menu = "Edit",
         .group = 80,
         .run = [&] { review(context, window); },
         .enabled = [&] { return context.workspace().play_mode().edits().changes() != nullptr; }});
}

bool may_drop_play_changes(EditorContext& context, QWidget& window) {
    if (context.workspace().play_mode().edits().unkept_edits().empty()) {
        return true;
    }
    context.workspace().play_mode().stop();
    context.refresh.notify();
    if (const auto* banner = window.window()->findChild<QToolBar*>(banner_name);
        banner != nullptr && banner->isHidden()) {
        return true;
    }
    const Answer answer = ask(window, {.headline = "Keep the edits that you made during play?",
                                       .details = "The scene does not have them.",
                                       .accept = "Review and Keep…",
                                       .alternative = "Discard"});
    if (answer == Answer::accept) {
        context.actions().run(review_id);
    }
    return answer == Answer::alternative || context.workspace().play_mode().edits().changes() == nullptr;
}

QToolBar* make_play_review_banner(EditorContext& context) {
    const auto dismissed = std::make_shared<bool>(false);
    auto* banner =
        new Banner{context, banner_name, Severity::info, [&context, dismissed]() -> QString {
                       const PlayChanges* changes = context.workspace().play_mode().edits().changes();
                       const std::size_t count =
                           changes != nullptr && !*dismissed ? changes->by_hand().size() : 0;
                       return count == 0 ? ""
                                         : to_qt(concat("You made ", counted(count, "edit", "edits"),
                                                        " during play, which the scene does not have."));
                   }};
    banner->add_answer("review", "Review and Keep…", "", [&context] { context.actions().run(review_id); });
    banner->add_answer("dismiss", "Dismiss", "", [dismissed] { *dismissed = true; });
    banner->keep(context.workspace().play_mode().about_to_play.connect([&context, dismissed] {
        if (std::exchange(*dismissed, false)) {
            context.workspace().play_mode().edits().discard_changes();
        }
    }));
    return banner;
}

}  // namespace tenon::editor
