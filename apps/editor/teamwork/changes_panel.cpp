#include "editor/teamwork/changes_panel.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QListWidget>
#include <QPushButton>
#include <QToolBar>

namespace tenon::editor {
namespace {

/// Comparing a large scene takes a moment, so it waits for a pause in the edits.
constexpr int pause_ms = 150;
constexpr int commit_poll_ms = 2000;
constexpr std::size_t most_change_rows = 1000;

QIcon change_icon(ChangeKind kind) {
    switch (kind) {
    case ChangeKind::added:
        return icon("plus", colors::y_axis);
    case ChangeKind::removed:
        return icon("minus", colors::error);
    case ChangeKind::moved:
        return icon("arrows-up-down-left-right", colors::accent_text);
    case ChangeKind::changed:
        break;
    }
    return icon("pen", colors::warning);
}

/// Lists the merge conflicts, followed by the changes since the last commit.
class ChangesPanel final : public QWidget {
public:
    explicit ChangesPanel(EditorContext& context) : context_(&context) {
        for (const Side side : both_sides) {
            add_side_buttons(side);
        }
        takes_.push_back(
            add_button("keep_current", "Keep Current",
                       "Resolves this conflict with what is there now, such as a value that you typed",
                       [this] { teamwork().take(*current_conflict(), Resolution::current); }));
        combine_ = add_button("combine", "Combine", "Takes both sides' changes",
                              [this] { teamwork().take(*current_conflict(), Resolution::combined); });
        keep_both_ = add_button("keep_both", "Keep Both", "Gives each of the two assets a file of its own",
                                [this] { teamwork().keep_both(*current_conflict()); });
        revert_ = add_button("revert", "Revert Change", "Reverts this one change, as an undo step",
                             [this] { teamwork().revert(*current_change()); });
        set_up_ = add_button("set_up", "Set Up Git", "Makes git merge scenes by entity and field",
                             [this] { teamwork().set_up(); });
        summary_->setObjectName("changes.summary");
        bar_->addWidget(summary_);
        list_->setObjectName("changes.list");
        list_->setIconSize({12, 12});
        list_->setWordWrap(true);
        setFocusProxy(list_);
        auto* column = new QVBoxLayout{this};
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(bar_);
        column->addWidget(list_);

        connect(list_, &QListWidget::itemClicked, this, [this] { select_entity(); });
        connect(list_, &QListWidget::itemActivated, this, [this] { select_entity(); });
        connect(list_, &QListWidget::currentRowChanged, this, [this] { show_buttons(); });
        fill_timer_.setSingleShot(true);
        fill_timer_.setInterval(pause_ms);
        fill_timer_.callOnTimeout([this] { fill(); });
        commit_timer_.setInterval(commit_poll_ms);
        commit_timer_.callOnTimeout([this] { look_again(); });
        connections_ = {context.workspace().changed.connect([this] { go_stale(); }),
                        context.workspace().world_replaced.connect([this] { go_stale(); }),
                        context.teamwork().changed.connect([this] { go_stale(); })};
        show_buttons();
    }

private:
    [[nodiscard]] Teamwork& teamwork() const { return context_->teamwork(); }
    [[nodiscard]] bool is_editing() const {
        return context_->workspace().play_mode().state() == PlayState::editing;
    }

    [[nodiscard]] const FileConflict* current_conflict() const {
        const auto row = static_cast<std::size_t>(list_->currentRow());
        return row < conflicts_.size() ? &conflicts_[row] : nullptr;
    }

    [[nodiscard]] const SceneChange* current_change() const {
        const std::size_t row = static_cast<std::size_t>(list_->currentRow()) - conflicts_.size();
        return list_->currentRow() >= 0 && row < changes_.size() ? &changes_[row] : nullptr;
    }

    QAction* add_button(const QString& id, const QString& caption, const QString& tip,
                        std::function<void()> run = {}) {
        auto* button = new QPushButton{caption};
        button->setObjectName("changes." + id);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        QAction* action = bar_->addWidget(button);
        if (run) {
            connect(button, &QPushButton::clicked, this, [this, action, run = std::move(run)] {
                if (is_current_and_offered(*action)) {
                    run();
                    fill();
                }
            });
        }
        return action;
    }

    /// The list may be out of date after an edit. If so, it is rebuilt, and this returns true only if the
    /// selected row has not changed.
    bool is_current_and_offered(const QAction& action) {
        context_->finish_typing.notify();
        const auto chosen = [this] {
            return list_->currentItem() != nullptr ? list_->currentItem()->text() : "";
        };
        const QString before = chosen();
        if (stale_) {
            fill();
        }
        return action.isVisible() && action.isEnabled() && chosen() == before;
    }

    /// A preview is a gesture that lasts while its button is held, so no other edit can interrupt it.
    void add_side_buttons(Side side) {
        const QString id = to_qt(name_of(side));
        const QString word = side == Side::ours ? "Ours" : "Theirs";
        QAction* preview =
            add_button("preview_" + id, "Preview " + word, "Hold it down to see this side in the scene");
        const auto* button = qobject_cast<QPushButton*>(bar_->widgetForAction(preview));
        connect(button, &QPushButton::pressed, this, [this, side, preview] {
            if (is_current_and_offered(*preview)) {
                previewing_ = true;
                context_->workspace().begin_gesture("Preview");
                teamwork().preview(*current_conflict(), side);
            }
        });
        connect(button, &QPushButton::released, this, [this] {
            if (std::exchange(previewing_, false)) {
                context_->workspace().cancel_gesture();
                select_entity();
            }
        });
        previews_.push_back(preview);
        takes_.push_back(add_button("take_" + id, "Take " + word, "Resolves this conflict", [this, side] {
            teamwork().take(*current_conflict(), resolution_for(side));
        }));
    }

    void showEvent(QShowEvent* /*event*/) override {
        look_again();
        fill();
        commit_timer_.start();
    }

    void hideEvent(QHideEvent* /*event*/) override { commit_timer_.stop(); }

    void look_again() {
        if (!context_->workspace().long_work().running()) {
            teamwork().look_at_repository();
        }
    }

    void go_stale() {
        stale_ = true;
        if (isVisible()) {
            fill_timer_.start();
        }
    }

    void fill() {
        if (previewing_ || context_->workspace().long_work().running()) {
            fill_timer_.start();
            return;
        }
        stale_ = false;
        const int row = std::max(list_->currentRow(), 0);
        list_->clear();
        conflicts_ = teamwork().conflicts();
        changes_ = teamwork().changes();
        std::erase_if(changes_, [](const SceneChange& each) {
            return !each.change.target.path.empty() && each.change.target.path.front() == "conflicts";
        });
        summary_->setText(to_qt(summary()));
        changes_.resize(std::min(changes_.size(), most_change_rows));
        const bool several = context_->workspace().stage().scenes().size() > 1;
        for (const auto& [file, scene, conflict] : conflicts_) {
            add_row(icon(Severity::warning), scene && !several ? "" : file.filename().native(),
                    conflict.about);
        }
        for (const auto& [scene, change] : changes_) {
            add_row(change_icon(change.kind),
                    several ? context_->workspace().stages().find_document(scene)->title() : "", change.text);
        }
        list_->setCurrentRow(std::min(row, list_->count() - 1));
        show_buttons();
    }

    void add_row(const QIcon& symbol, std::string_view file, std::string_view text) {
        list_->addItem(
            new QListWidgetItem{symbol, to_qt(file.empty() ? concat(text) : concat(file, " — ", text))});
    }

    [[nodiscard]] std::string summary() const {
        const std::string changes =
            teamwork().in_repository()
                ? concat(counted(changes_.size(), "change", "changes"), " since the last commit")
                : "the project is not in a git repository";
        return concat(
            "  ", counted(conflicts_.size(), "conflict", "conflicts"), "; ", changes,
            changes_.size() > most_change_rows ? concat(", of which ", most_change_rows, " are listed") : "");
    }

    void show_buttons() {
        const FileConflict* conflict = current_conflict();
        for (QAction* take : takes_) {
            take->setVisible(!conflicts_.empty());
            take->setEnabled(is_editing() && conflict != nullptr);
        }
        for (QAction* preview : previews_) {
            preview->setVisible(!conflicts_.empty());
            preview->setEnabled(is_editing() && conflict != nullptr && conflict->scene);
        }
        combine_->setVisible(conflict != nullptr && can_combine(conflict->conflict));
        combine_->setEnabled(is_editing());
        keep_both_->setVisible(conflict != nullptr && conflict->conflict.type == identity_conflict);
        keep_both_->setEnabled(is_editing());
        revert_->setEnabled(is_editing() && current_change() != nullptr);
        set_up_->setVisible(teamwork().lacks_drivers());
    }

    void select_entity() const {
        Entity entity;
        if (const FileConflict* each = current_conflict();
            each != nullptr && !each->conflict.disputes.empty()) {
            entity = entity_at(each->scene, each->conflict.disputes.front().target);
        } else if (const SceneChange* change = current_change()) {
            entity = entity_at(change->scene, change->change.target);
        }
        if (entity && is_editing()) {
            context_->selection().set(entity);
        }
    }

    EditorContext* context_;
    QToolBar* bar_ = new QToolBar;
    QLabel* summary_ = plain_label();
    QListWidget* list_ = new QListWidget;
    std::vector<QAction*> previews_;
    std::vector<QAction*> takes_;
    QAction* combine_ = nullptr;
    QAction* keep_both_ = nullptr;
    QAction* revert_ = nullptr;
    QAction* set_up_ = nullptr;
    std::vector<FileConflict> conflicts_;
    std::vector<SceneChange> changes_;
    bool stale_ = true;
    bool previewing_ = false;
    QTimer fill_timer_;
    QTimer commit_timer_;
    std::vector<Connection> connections_;
};

}  // namespace

QWidget* make_changes_panel(EditorContext& context) {
    return new ChangesPanel{context};
}

}  // namespace tenon::editor
