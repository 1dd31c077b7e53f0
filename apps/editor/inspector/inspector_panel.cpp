#include "editor/inspector/inspector_panel.hpp"

#include "editor/inspector/page.hpp"
#include "editor/theme/icons.hpp"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QLayout>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>

namespace tenon::editor {
namespace {

/// Lists the tab stops from top to bottom. Qt uses creation order, which is wrong after collapsing or
/// reordering.
void list_tab_stops(const QLayout& layout, std::vector<QWidget*>& stops) {
    for (int index = 0; index < layout.count(); ++index) {
        QWidget* widget = layout.itemAt(index)->widget();
        if (widget != nullptr && widget->isHidden()) {
            continue;
        }
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            stops.push_back(widget);
        } else if (const QLayout* inner =
                       widget != nullptr ? widget->layout() : layout.itemAt(index)->layout()) {
            list_tab_stops(*inner, stops);
        }
    }
}

class InspectorPanel final : public QScrollArea {
public:
    explicit InspectorPanel(EditorContext& context) : form_(context) {
        add_actions(context);
        page_ = new Page{form_};
        setWidget(page_);
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setMinimumSize(320, 80);
        connections_ = {
            context.refresh.connect([this] { refresh_if_affordable(); }),
            context.workspace().changed.connect([this] { urgent_ = true; }),
            context.selection().changed.connect([this] { urgent_ = true; }),
        };
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget* former, const QWidget* now) {
            left_ = now == this && !refreshing_ && page_->isAncestorOf(former) ? former : nullptr;
        });
    }

    ~InspectorPanel() override {
        connections_.clear();
        qApp->disconnect(this);
        delete page_;  // Its controls use the form.
    }

private:
    void add_actions(EditorContext& context) {
        Workspace& workspace = context.workspace();
        context.actions().add({
            .id = "inspector.lock",
            .text = "Lock the Inspector",
            .icon = "lock-open",
            .menu = "Component",
            .group = 10,
            .run = [&workspace] { workspace.set_inspector_locked(!workspace.is_inspector_locked()); },
            .enabled =
                [&workspace] {
                    return workspace.is_inspector_locked() || workspace.selection().primary() ||
                           !workspace.selection().assets().empty();
                },
            .checked = [&workspace] { return workspace.is_inspector_locked(); },
        });
        QAction* lock = context.actions().get("inspector.lock");
        connect(lock, &QAction::toggled, lock,
                [lock](bool is_locked) { lock->setIcon(icon(is_locked ? "lock" : "lock-open")); });
        context.actions().add({
            .id = "component.add",
            .text = "Add Component…",
            .icon = "plus",
            .shortcuts = {"Ctrl+Shift+A"},
            .menu = "Component",
            .run =
                [this, &context] {
                    context.selection().show_assets({});
                    context.show_panel("inspector");
                    refresh();
                    finish_layout();
                    ensureWidgetVisible(&page_->add_button());
                    page_->add_button().setFocus();
                    page_->add_button().click();
                },
            .enabled = [&context] { return bool{context.workspace().inspected().primary()}; },
        });
    }

    /// Limits refreshes during play to a tenth of the time, because reading the live values of thousands of
    /// entities is slow.
    void refresh_if_affordable() {
        const bool playing = form_.workspace().play_mode().state() == PlayState::playing;
        if (isVisible() && (urgent_ || !playing || since_refresh_.hasExpired(10 * refresh_ms_))) {
            refresh();
        }
    }

    void refresh() {
        const QScopedValueRollback refreshing{refreshing_, true};
        since_refresh_.start();
        if (form_.outdated()) {
            rebuild();
        } else {
            form_.refresh();
            page_->refresh();
        }
        page_->setEnabled(form_.workspace().play_mode().state() != PlayState::rewound ||
                          !form_.workspace().inspected().assets().empty());
        refresh_ms_ = since_refresh_.restart();
        urgent_ = false;
    }

    /// Recreates the controls after a code reload. It preserves focus, a partly typed line and the scroll
    /// position.
    void rebuild() {
        const int scrolled = verticalScrollBar()->value();
        QWidget* focused = page_->isAncestorOf(window()->focusWidget()) ? window()->focusWidget() : nullptr;
        const QString name = focused != nullptr ? focused->objectName() : QString{};
        auto* box = qobject_cast<QLineEdit*>(focused);
        const auto typing = box != nullptr && box->isModified()
                                ? std::optional{std::pair{box->text(), box->cursorPosition()}}
                                : std::nullopt;
        if (typing) {
            box->setModified(false);
        }
        form_.context().finish_typing.notify();
        page_->drop_blocks();
        form_.refresh();
        page_->refresh();
        finish_layout();
        verticalScrollBar()->setValue(scrolled);

        QWidget* successor = name.isEmpty() ? nullptr : page_->findChild<QWidget*>(name);
        if (successor != nullptr) {
            successor->setFocus();
        }
        if (box = qobject_cast<QLineEdit*>(successor); box != nullptr && typing) {
            box->setText(typing->first);
            box->setCursorPosition(typing->second);
            box->setModified(true);
        }
    }

    /// Each layout posts a request to its parent, so the scroll range is correct only after several rounds.
    static void finish_layout() {
        for (int round = 0; round < 8; ++round) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
    }

    void showEvent(QShowEvent* event) override {
        QScrollArea::showEvent(event);
        urgent_ = true;
        form_.context().request_refresh();
    }

    void keyPressEvent(QKeyEvent* event) override {
        const bool is_enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (is_enter && left_ && left_->isVisible()) {
            left_->setFocus(Qt::TabFocusReason);
        } else {
            QScrollArea::keyPressEvent(event);
        }
    }

    bool focusNextPrevChild(bool next) override {
        if (refreshing_) {  // The focused control is being removed, which should not scroll the panel.
            setFocus();
            return true;
        }
        std::vector<QWidget*> stops;
        list_tab_stops(*page_->layout(), stops);
        if (stops.empty()) {
            return QScrollArea::focusNextPrevChild(next);
        }
        if (!next) {
            std::ranges::reverse(stops);
        }
        const auto present = std::ranges::find(stops, left_ ? left_.get() : window()->focusWidget());
        QWidget* target = stops.end() - present > 1 ? *std::next(present) : stops.front();
        target->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
        ensureWidgetVisible(target, 0, 30);
        return true;
    }

    Form form_;
    Page* page_ = nullptr;
    QPointer<QWidget> left_;  // The control that gave focus to the panel. Enter and Tab continue from it.
    bool refreshing_ = false;
    bool urgent_ = true;
    QElapsedTimer since_refresh_;
    qint64 refresh_ms_ = 0;
    std::vector<Connection> connections_;
};

}  // namespace

QWidget* make_inspector_panel(EditorContext& context) {
    return new InspectorPanel{context};
}

}  // namespace tenon::editor
