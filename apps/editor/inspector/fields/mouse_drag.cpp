#include "editor/inspector/fields/mouse_drag.hpp"

#include "editor/theme/colors.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QPointer>
#include <QScrollArea>

namespace tenon::editor {
namespace {

template <class Function, class... Arguments>
void call_if_set(const Function& function, const Arguments&... arguments) {
    if (function) {
        function(arguments...);
    }
}

/// Intercepts Escape during its lifetime, whichever widget has keyboard focus.
class EscapeCatcher final : public QObject {
public:
    explicit EscapeCatcher(std::function<void()> caught) : caught_(std::move(caught)) {
        qApp->installEventFilter(this);
    }

private:
    bool eventFilter(QObject* /*target*/, QEvent* event) override {
        const bool is_key = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
        if (!is_key || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
            return false;
        }
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            caught_();
        }
        return true;
    }

    std::function<void()> caught_;
};

class DragFilter final : public QObject {
public:
    DragFilter(QWidget& widget, DragResponse response) : QObject(&widget), response_(std::move(response)) {}

private:
    enum class State : std::uint8_t { idle, pressed, dragging };

    bool eventFilter(QObject* /*target*/, QEvent* event) override {
        switch (event->type()) {
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
            return press(*static_cast<QMouseEvent*>(event));
        case QEvent::MouseMove:
            move(*static_cast<QMouseEvent*>(event));
            return state_ != State::idle;
        case QEvent::MouseButtonRelease:
            return static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton && finish(true);
        case QEvent::Hide:  // A hidden widget receives no release event.
            state_ = state_ == State::pressed ? State::idle : state_;
            finish(true);
            return false;
        default:
            return false;
        }
    }

    bool press(const QMouseEvent& event) {
        if (event.button() != Qt::LeftButton) {
            return false;
        }
        state_ = State::pressed;
        start_ = event.globalPosition().toPoint();
        move(event);
        return true;
    }

    void move(const QMouseEvent& event) {
        constexpr int slack = 3;
        const bool far_enough = (event.globalPosition().toPoint() - start_).manhattanLength() >= slack;
        if (state_ == State::pressed && (response_.begins_on_press || far_enough)) {
            state_ = State::dragging;
            escape_.emplace([this] { finish(false); });
            call_if_set(response_.began, start_);
        }
        if (state_ == State::dragging) {
            call_if_set(response_.moved, event);
        }
    }

    bool finish(bool accepted) {
        const State last = std::exchange(state_, State::idle);
        if (last == State::dragging) {
            qApp->removeEventFilter(&*escape_);
            call_if_set(response_.ended, accepted);
        } else if (last == State::pressed) {
            call_if_set(response_.clicked);
        }
        return last != State::idle;
    }

    DragResponse response_;
    State state_ = State::idle;
    QPoint start_;
    std::optional<EscapeCatcher> escape_;
};

void scroll_to_show(const QWidget& widget, QPoint global) {
    for (QWidget* above = widget.parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            area->ensureVisible(0, area->widget()->mapFromGlobal(global).y(), 0, 12);
        }
    }
}

class Reorder {
public:
    Reorder(QWidget& item, Reordering reordering) : item_(&item), reordering_(std::move(reordering)) {}

    void follow(QPoint global) {
        const std::vector<QWidget*> siblings = reordering_.siblings();
        QWidget* parent = item_->parentWidget();
        scroll_to_show(*item_, global);
        const int y = parent->mapFromGlobal(global).y();
        const auto gap = static_cast<std::size_t>(std::ranges::count_if(
            siblings, [y](const QWidget* each) { return each->geometry().center().y() < y; }));
        from_ = static_cast<std::size_t>(std::ranges::find(siblings, item_) - siblings.begin());
        to_ = gap > from_ ? gap - 1 : gap;
        if (from_ == siblings.size()) {
            to_ = from_;
            return;
        }
        const int edge = gap < siblings.size() ? siblings[gap]->y() : siblings.back()->geometry().bottom();
        show_line(*parent, std::clamp(edge - 1, 0, parent->height() - 2));
    }

    void finish(bool accepted) {
        delete line_;
        if (accepted && from_ != to_) {
            reordering_.move(from_, to_);
        }
    }

private:
    void show_line(QWidget& parent, int y) {
        if (line_ == nullptr) {
            line_ = new QWidget{&parent};
            line_->setPalette(QPalette{colors::accent_text, colors::accent_text});
            line_->setAutoFillBackground(true);
        }
        line_->setGeometry(0, y, parent.width(), 2);
        line_->setVisible(from_ != to_);
    }

    QWidget* item_;
    Reordering reordering_;
    QPointer<QWidget> line_;
    std::size_t from_ = 0;
    std::size_t to_ = 0;
};

}  // namespace

void on_drag(QWidget& widget, DragResponse response) {
    widget.installEventFilter(new DragFilter{widget, std::move(response)});
}

void on_reorder(QWidget& handle, QWidget& item, Reordering reordering) {
    const std::function<void()> clicked = reordering.clicked;
    const auto reorder = std::make_shared<Reorder>(item, std::move(reordering));
    on_drag(
        handle,
        {.moved = [reorder](const QMouseEvent& event) { reorder->follow(event.globalPosition().toPoint()); },
         .ended = [reorder](bool accepted) { reorder->finish(accepted); },
         .clicked = clicked});
}

}  // namespace tenon::editor
