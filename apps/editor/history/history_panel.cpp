#include "editor/history/history_panel.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QHeaderView>
#include <QTreeView>

namespace tenon::editor {
namespace {

/// Row N is the state in which N steps are done. The columns are the step's name and what it changed.
class Steps final : public QAbstractTableModel {
public:
    Steps(const Workspace& workspace, QObject* parent)
        : QAbstractTableModel(parent), workspace_(&workspace) {}

    /// Each prefab view has its own history.
    [[nodiscard]] const History& history() const { return workspace_->stage().history(); }

    void follow() {
        const int rows = static_cast<int>(history().steps().size()) + 1;
        if (rows != rows_) {
            beginResetModel();
            rows_ = rows;
            endResetModel();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : rows_;
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : 2;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const auto row = static_cast<std::size_t>(index.row());
        if (row > history().steps().size()) {
            return {};
        }
        const bool undone = row > history().done();
        if (index.column() == 1) {
            return summary_data(row == 0 ? "" : to_qt(history().steps()[row - 1].summary), undone, role);
        }
        switch (role) {
        case Qt::DisplayRole:
            return row == 0 ? "As Opened" : to_qt(history().steps()[row - 1].transaction.label());
        case Qt::DecorationRole:
            return icon(row == 0 ? "file" : "pen", undone ? colors::disabled_text : colors::dim_text);
        case Qt::ForegroundRole:
            return undone ? QVariant{colors::disabled_text} : QVariant{};
        default:
            return {};
        }
    }

private:
    static QVariant summary_data(const QString& summary, bool undone, int role) {
        switch (role) {
        case Qt::DisplayRole:
            return summary;
        case Qt::ToolTipRole:
            return summary.isEmpty() ? QVariant{} : plain_tooltip(summary);
        case Qt::ForegroundRole:
            return undone ? colors::disabled_text : colors::dim_text;
        default:
            return {};
        }
    }

    const Workspace* workspace_;
    int rows_ = 1;
};

class HistoryPanel final : public QTreeView {
public:
    explicit HistoryPanel(EditorContext& context)
        : context_(&context), steps_(new Steps{context.workspace(), this}),
          refresh_(context.refresh.connect([this] { refresh(); })) {
        setModel(steps_);
        setUniformRowHeights(true);
        setHeaderHidden(true);
        setRootIsDecorated(false);
        setAllColumnsShowFocus(true);
        header()->resizeSection(0, 210);
        setIconSize({12, 12});
    }

private:
    // Reacts to clicks and keys instead of the current row, which Qt also changes when the list gets focus.
    void mouseReleaseEvent(QMouseEvent* event) override {
        QTreeView::mouseReleaseEvent(event);
        if (event->button() == Qt::LeftButton) {
            jump_to(indexAt(event->pos()));
        }
        context_->request_refresh();
    }

    void keyPressEvent(QKeyEvent* event) override {
        const QModelIndex before = currentIndex();
        QTreeView::keyPressEvent(event);
        if (currentIndex() != before) {
            jump_to(currentIndex());
        }
    }

    void keyboardSearch(const QString& /*letters*/) override {}  // A stray letter must not undo anything.

    void jump_to(const QModelIndex& index) {
        Workspace& workspace = context_->workspace();
        if (!index.isValid() || workspace.play_mode().state() != PlayState::editing) {
            return;
        }
        context_->finish_typing.notify();
        const History& history = steps_->history();
        const auto wanted = std::min(static_cast<std::size_t>(index.row()), history.steps().size());
        // A step that changes files can fail. The remaining steps are then not applied.
        for (const std::size_t steps = history.steps().size(); history.done() != wanted;) {
            const std::size_t before = history.done();
            before > wanted ? workspace.undo() : workspace.redo();
            if (history.done() == before || history.steps().size() != steps) {
                break;
            }
        }
    }

    void refresh() {
        setEnabled(context_->workspace().play_mode().state() == PlayState::editing);
        steps_->follow();
        setCurrentIndex(steps_->index(static_cast<int>(steps_->history().done()), 0));
        viewport()->update();
    }

    EditorContext* context_;
    Steps* steps_;
    Connection refresh_;
};

}  // namespace

QWidget* make_history_panel(EditorContext& context) {
    return new HistoryPanel{context};
}

}  // namespace tenon::editor
