#include "editor/window/play_review.hpp"

#include "authoring/play/play_changes.hpp"
#include "base/text.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/form_dialog.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QFormLayout>
#include <QPushButton>
#include <QToolBar>
#include <QTreeWidget>

namespace tenon::editor {
namespace {

constexpr const char* review_id = "edit.keep_play_changes";

QTreeWidgetItem* add_group(QTreeWidget& list, const QString& title) {
    auto* group = new QTreeWidgetItem{&list, {title}};
    group->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable | Qt::ItemIsAutoTristate);
    QFont bold = list.font();
    bold.setWeight(QFont::DemiBold);
    group->setFont(0, bold);
    return group;
}

/// Edits by hand start ticked, and so do the poses of the selected entities, which come first.
void fill_review(QTreeWidget& list, const PlayChanges& changes, const Selection& selection) {
    const std::array groups{add_group(list, "Edits"), add_group(list, "Poses")};
    for (const bool ticked : {true, false}) {
        for (const auto& [index, change] : std::views::enumerate(changes.changes())) {
            if (ticked == (!change.is_pose || selection.contains(change.entity.entity()))) {
                auto* row = new QTreeWidgetItem{{to_qt(change.description)}};
                row->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
                row->setCheckState(0, ticked ? Qt::Checked : Qt::Unchecked);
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
    FormDialog dialog{window, "Keep Play Changes", "Keep"};
    auto* list = new QTreeWidget;
    list->setObjectName("play_changes");
    list->setHeaderHidden(true);
    list->setUniformRowHeights(true);
    list->setMinimumHeight(280);
    fill_review(*list, *context.workspace().play_changes(), context.selection());
    dialog.form().addRow(plain_label("What you tick goes into the scene, as one undo step."));
    dialog.form().addRow(list);
    dialog.run([&] {
        std::vector<std::size_t> chosen;
        for (QTreeWidgetItemIterator row{list, QTreeWidgetItemIterator::Checked}; *row != nullptr; ++row) {
            if ((*row)->parent() != nullptr) {
                chosen.push_back((*row)->data(0, Qt::UserRole).toULongLong());
            }
        }
        return context.workspace().keep_play_changes(chosen);
    });
}

class PlayReviewBanner final : public QToolBar {
public:
    explicit PlayReviewBanner(EditorContext& context) : context_(&context) {
        setObjectName("play_banner");
        setMovable(false);
        auto* symbol = new QLabel;
        symbol->setPixmap(icon(Severity::info).pixmap(QSize{16, 16}, devicePixelRatio()));
        addWidget(symbol);
        addWidget(text_);
        add_button("play_banner.review", "Review and Keep…",
                   [&context] { context.actions().run(review_id); });
        add_button("play_banner.dismiss", "Dismiss", [this] { dismissed_ = true; });
        connections_ = {context.refresh.connect([this] { refresh(); }),
                        context.workspace().about_to_play.connect([this] { dismissed_ = false; })};
    }

private:
    void add_button(const char* name, const QString& text, std::function<void()> run) {
        auto* button = new QPushButton{text};
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, run = std::move(run)] {
            run();
            context_->request_refresh();
        });
        addWidget(button);
    }

    void refresh() {
        const PlayChanges* changes = context_->workspace().play_changes();
        const std::size_t count = changes != nullptr && !dismissed_ ? changes->count_by_hand() : 0;
        setVisible(count > 0);
        text_->setText(to_qt(concat("You made ", counted(count, "edit", "edits"),
                                    " during play, which the scene does not have.")));
    }

    EditorContext* context_;
    QLabel* text_ = plain_label();
    bool dismissed_ = false;
    std::vector<Connection> connections_;
};

}  // namespace

void add_play_review_action(EditorContext& context, QWidget& window) {
    context.actions().add({.id = review_id,
                           .text = "Keep Play Changes…",
                           .icon = "thumbtack",
                           .menu = "Edit",
                           .group = 80,
                           .run = [&] { review(context, window); },
                           .enabled =
                               [&] {
                                   return context.workspace().play_changes() != nullptr &&
                                          !context.workspace().shows_prefab();
                               }});
}

QToolBar* make_play_review_banner(EditorContext& context) {
    return new PlayReviewBanner{context};
}

}  // namespace tenon::editor
