#include "editor/inspector/prefabs/override_list.hpp"

#include "editor/inspector/parts.hpp"
#include "editor/inspector/prefabs/override_marks.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>
#include <map>

namespace tenon::editor {
namespace {

using enum Override::Kind;

/// The popup shows this many reasons. The rest are in the Console.
constexpr std::size_t most_reasons = 3;

QIcon icon_of(Override::Kind kind) {
    switch (kind) {
    case added_component:
    case added_child:
        return icon("circle-plus", colors::y_axis);
    case removed_component:
    case removed_part:
        return icon("circle-minus", colors::error);
    case orphan:
        return icon(Severity::warning);
    case placement:
        return icon("location-dot", colors::dim_text);
    default:
        return icon("pen", colors::accent_text);
    }
}

/// Returns the override's title. Attributes are named as in the Inspector, not as in the file.
QString override_title(const Override& item) {
    if (item.kind != value || item.path.size() < 2) {
        return to_qt(label_of(item));
    }
    QStringList steps;
    for (const std::string& key : item.path | std::views::drop(1)) {
        steps += to_qt(spelled_out(key));
    }
    return steps.join(" › ");
}

void describe(QTreeWidgetItem& row, const Override& item, const ResolvedScene& scene) {
    const QStringList cells{override_title(item), to_qt(value_in_words(item.before, scene)),
                            to_qt(value_in_words(item.after, scene))};
    row.setIcon(0, icon_of(item.kind));
    for (int column = 0; column < cells.size(); ++column) {
        row.setText(column, cells[column]);
        row.setToolTip(column, cells[column].isEmpty() ? "" : plain_tooltip(cells[column]));
    }
    row.setForeground(1, colors::dim_text);
    if (item.kind == placement) {
        row.setForeground(0, colors::dim_text);
        row.setToolTip(0, "Revert All and Apply All do not affect the root's name, position or rotation");
    }
}

bool same_override(const Override& a, const Override& b) {
    return a.kind == b.kind && a.entity == b.entity && a.part == b.part && a.entity_name == b.entity_name &&
           a.path == b.path && a.stored_at == b.stored_at && a.before == b.before && a.after == b.after;
}

QString report_of(const std::vector<Diagnostic>& left) {
    QString text =
        left.empty()
            ? ""
            : to_qt(counted(left.size(), "override was not applied.", "overrides were not applied."));
    for (const Diagnostic& reason : left | std::views::take(most_reasons)) {
        text += "\n" + as_sentence(reason.message);
    }
    return left.size() > most_reasons ? text + "\nSee the Console for the rest." : text;
}

class OverrideList final : public QFrame {
public:
    OverrideList(EditorContext& context, const EntityKey& instance, QWidget& anchor)
        : QFrame(&anchor, Qt::Popup), context_(&context), all_{.instance = instance} {
        setObjectName("overrides");
        set_role(*this, "popup");
        report_->setObjectName("overrides:report");
        set_role(*report_, "warning");
        set_up_tree();

        QVBoxLayout* column = make_column_layout(*this, 6);
        column->setContentsMargins(6, 6, 6, 6);
        column->addWidget(tree_, 1);
        column->addWidget(empty_, 1, Qt::AlignCenter);
        column->addWidget(report_);
        column->addWidget(make_buttons());
        resize(600, 420);

        connections_ = {
            workspace().changed.connect([this] { outdated_ = true; }),
            workspace().world_replaced.connect([this] { abandon(); }),
            context.refresh.connect([this] { refresh(); }),
        };
        refresh();
        tree_->setFocus();
    }

    ~OverrideList() override { tree_->disconnect(this); }  // It emits signals while being destroyed.

private:
    [[nodiscard]] Workspace& workspace() const { return context_->workspace(); }

    void set_up_tree() {
        tree_->setObjectName("overrides:list");
        tree_->setHeaderLabels({"Override", "Prefab", "Instance"});
        tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        tree_->setUniformRowHeights(true);
        tree_->setIconSize({13, 13});
        tree_->setIndentation(14);
        tree_->header()->resizeSection(0, 250);
        tree_->header()->resizeSection(1, 160);
        connect(tree_, &QTreeWidget::itemSelectionChanged, this, [this] { enable_buttons(); });
        connect(tree_, &QTreeWidget::itemClicked, this,
                [this](const QTreeWidgetItem* row) { select_entity(*row); });
        set_context_menu(*tree_->viewport(), [this](QMenu& menu) {
            const ChosenOverrides overrides = chosen();
            add_override_items(menu, *context_,
                               overrides.items.empty() ? std::vector<ChosenOverrides>{}
                                                       : std::vector{overrides});
        });
    }

    QWidget* make_buttons() {
        auto* buttons = new QWidget;
        QHBoxLayout* row = make_row_layout(*buttons);
        const auto add = [&](const char* name, const QString& text, auto run) {
            auto* button = new QPushButton{text};
            button->setObjectName(name);
            connect(button, &QPushButton::clicked, this, run);
            row->addWidget(button);
            return button;
        };
        revert_ = add("overrides:revert", "Revert",
                      [this] { revert_overrides(workspace(), std::array{chosen()}); });
        apply_ = add("overrides:apply", "Apply…",
                     [this] { drop_down(*apply_, [this](QMenu& menu) { offer_apply(menu); }); });
        row->addStretch();
        revert_all_ = add("overrides:revert_all", "Revert All",
                          [this] { revert_all_overrides(workspace(), all_.instance); });
        apply_all_ = add("overrides:apply_all", "Apply All…",
                         [this] { drop_down(*apply_all_, [this](QMenu& menu) { offer_apply_all(menu); }); });
        return buttons;
    }

    static void drop_down(QWidget& button, const MenuFiller& fill) {
        show_menu(button, button.mapToGlobal(button.rect().bottomLeft()), fill);
    }

    void offer_apply(QMenu& menu) {
        const ChosenOverrides overrides = chosen();
        for (const ApplyTarget& target : apply_targets(workspace(), overrides)) {
            add_prefab_item(menu, *context_, "Apply to " + target.title, target.refusal,
                            [this, overrides, level = target.level] {
                                const Result<> done = apply_overrides(workspace(), overrides, level);
                                report(done ? "" : as_sentence(done.error().message));
                            });
        }
    }

    void offer_apply_all(QMenu& menu) {
        for (const ApplyTarget& target : apply_targets(workspace(), without_placement_and_orphans(all_))) {
            add_prefab_item(menu, *context_, "Apply All to " + target.title,
                            target.takes_some ? "" : target.refusal, [this, level = target.level] {
                                const auto left = apply_all_overrides(workspace(), all_.instance, level);
                                report(left ? report_of(*left) : as_sentence(left.error().message));
                            });
        }
    }

    /// Shows a message until the list changes.
    void report(const QString& text) {
        refresh();
        report_->setText(text);
        report_->setVisible(!text.isEmpty());
    }

    /// Returns the selected overrides. Selecting an entity's row includes all of its overrides.
    [[nodiscard]] ChosenOverrides chosen() const {
        ChosenOverrides overrides{.instance = all_.instance};
        for (const auto& [row, item] : std::views::zip(rows_, all_.items)) {
            if (row->isSelected() || row->parent()->isSelected()) {
                overrides.items.push_back(item);
            }
        }
        return overrides;
    }

    void select_entity(const QTreeWidgetItem& clicked) {
        for (const auto& [row, item] : std::views::zip(rows_, all_.items)) {
            const Entity entity = row == &clicked || row->parent() == &clicked
                                      ? all_.instance.scene.find(item.entity)
                                      : Entity{};
            if (entity) {
                context_->selection().set(entity);
                return;
            }
        }
    }

    void refresh() {
        if (!std::exchange(outdated_, false)) {
            return;
        }
        const OpenScene* scene = workspace().open_scene_of(all_.instance.scene);
        if (scene == nullptr) {
            abandon();
            return;
        }
        // The file watcher reports an applied file some time later. That must not clear the selection or the
        // report.
        ChosenOverrides now = all_overrides(workspace(), all_.instance);
        if (!rows_.empty() && std::ranges::equal(now.items, all_.items, same_override)) {
            return;
        }
        rows_.clear();
        tree_->clear();
        all_ = std::move(now);
        add_rows(scene->resolved());
        tree_->setVisible(!rows_.empty());
        empty_->setVisible(rows_.empty());
        report_->hide();
        enable_buttons();
    }

    void add_rows(const ResolvedScene& scene) {
        std::map<Id, QTreeWidgetItem*> groups;
        QFont bold;
        bold.setWeight(QFont::DemiBold);
        for (const Override& item : all_.items) {
            QTreeWidgetItem*& group = groups[item.entity];
            if (group == nullptr) {
                group = new QTreeWidgetItem{tree_, QStringList{to_qt(item.entity_name)}};
                group->setFont(0, bold);
            }
            describe(*rows_.emplace_back(new QTreeWidgetItem{group}), item, scene);
        }
        tree_->expandAll();
    }

    void enable_buttons() {
        const bool editing = workspace().play_mode().state() == PlayState::editing;
        const std::vector<Override> items = chosen().items;
        const bool has_ordinary = !without_placement_and_orphans(all_).items.empty();
        revert_->setEnabled(editing && !items.empty());
        apply_->setEnabled(
            editing && std::ranges::any_of(items, [](const Override& item) { return item.kind != orphan; }));
        revert_all_->setEnabled(editing && has_ordinary);
        apply_all_->setEnabled(editing && has_ordinary);
    }

    void abandon() {
        outdated_ = false;
        rows_.clear();
        all_ = {};
        close();
    }

    EditorContext* context_;
    ChosenOverrides all_;
    std::vector<QTreeWidgetItem*> rows_;  // One row for each of all_.items.
    bool outdated_ = true;

    QTreeWidget* tree_ = new QTreeWidget;
    QLabel* empty_ = make_note("No overrides");
    QLabel* report_ = make_note();
    QPushButton* revert_ = nullptr;
    QPushButton* apply_ = nullptr;
    QPushButton* revert_all_ = nullptr;
    QPushButton* apply_all_ = nullptr;
    std::vector<Connection> connections_;
};

}  // namespace

void open_override_list(EditorContext& context, const EntityKey& instance, QWidget& anchor) {
    show_beside(*new OverrideList{context, instance, anchor}, anchor);
}

}  // namespace tenon::editor
