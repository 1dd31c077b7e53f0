#include "editor/inspector/fields/color_tools.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>
#include <QToolButton>

namespace tenon::editor {
namespace {

class Eyedropper final : public QToolButton {
public:
    Eyedropper(QWidget& popup, std::function<void(const QColor&)> pick)
        : popup_(&popup), pick_(std::move(pick)) {
        setObjectName("color_picker.eyedropper");
        setIcon(editor::icon("eye-dropper"));
        setToolTip("Pick a colour from the screen");
        setCheckable(true);
        setFocusPolicy(Qt::NoFocus);
        popup.installEventFilter(this);
        connect(this, &QToolButton::toggled, this, [this](bool on) {
            popup_->setFocus();
            on ? QGuiApplication::setOverrideCursor(Qt::CrossCursor)
               : QGuiApplication::restoreOverrideCursor();
        });
    }

private:
    /// A popup gets the mouse events of the whole screen.
    bool eventFilter(QObject* /*popup*/, QEvent* event) override {
        if (!isChecked()) {
            return false;
        }
        if (event->type() == QEvent::MouseButtonPress) {
            if (const QImage pixel = grab_at(static_cast<QMouseEvent*>(event)->globalPosition().toPoint());
                !pixel.isNull()) {
                pick_(pixel.pixelColor(0, 0));
            }
        }
        const bool ends =
            event->type() == QEvent::MouseButtonPress ||
            (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape);
        setChecked(!ends && event->type() != QEvent::Hide);
        return ends;
    }

    /// On Wayland a program can see only its own windows.
    [[nodiscard]] QImage grab_at(const QPoint& global) const {
        QWidget* editor = popup_->parentWidget()->window();
        const QRect within{editor->mapFromGlobal(global), QSize{1, 1}};
        if (editor->rect().contains(within)) {
            return editor->grab(within).toImage();
        }
        QScreen* under = QGuiApplication::screenAt(global);
        const QPoint at = under != nullptr ? global - under->geometry().topLeft() : global;
        return under != nullptr ? under->grabWindow(0, at.x(), at.y(), 1, 1).toImage() : QImage{};
    }

    QWidget* popup_;
    std::function<void(const QColor&)> pick_;
};

class Swatches final : public QWidget {
public:
    Swatches(EditorContext& context, std::function<QColor()> current, std::function<void(const QColor&)> pick)
        : state_(&context.view_state()), pick_(std::move(pick)), grid_(new QGridLayout{this}) {
        grid_->setContentsMargins(4, 6, 4, 0);
        grid_->setSpacing(0);
        grid_->setColumnStretch(columns, 1);
        add_ = icon_button("plus", "Keep this colour as a swatch", [this, current = std::move(current)] {
            const Value code = Value::string(current().name(QColor::HexArgb).toStdString());
            change([&](std::vector<Value>& codes) {
                std::erase(codes, code);
                codes.push_back(code);
            });
        });
        add_->setObjectName("color_picker.add_swatch");
        show_all();
    }

private:
    static constexpr std::string_view key = "inspector.swatches";
    static constexpr int columns = 11;

    void change(const std::function<void(std::vector<Value>&)>& edit) {
        const Value stored = state_->get(key);
        std::vector<Value> codes{std::from_range, stored.items()};
        edit(codes);
        state_->set(key, Value::array(codes));
        show_all();
        window()->adjustSize();
    }

    void show_all() {
        for (QWidget* old : std::exchange(buttons_, {})) {
            old->hide();
            old->deleteLater();
        }
        const Value stored = state_->get(key);
        int index = 0;
        for (const Value& code : stored.items()) {
            buttons_.push_back(make_swatch(code));
            buttons_.back()->setObjectName("color_picker.swatch." + QString::number(index));
            grid_->addWidget(buttons_.back(), index / columns, index % columns);
            ++index;
        }
        grid_->addWidget(add_, index / columns, index % columns);
    }

    QWidget* make_swatch(const Value& code) {
        const QColor color = QColor::fromString(to_qt(code.text()));
        QToolButton* button = icon_button("square", color.name().toUpper() + ". Right-click to remove it.",
                                          [this, color] { pick_(color); });
        button->setIcon(icon("square", color));
        button->setIconSize({16, 16});
        button->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(button, &QWidget::customContextMenuRequested, this,
                [this, code] { change([&](std::vector<Value>& codes) { std::erase(codes, code); }); });
        return button;
    }

    ViewState* state_;
    std::function<void(const QColor&)> pick_;
    QGridLayout* grid_;
    QToolButton* add_ = nullptr;
    std::vector<QWidget*> buttons_;
};

}  // namespace

QWidget* make_eyedropper(QWidget& popup, std::function<void(const QColor&)> pick) {
    return new Eyedropper{popup, std::move(pick)};
}

QWidget* make_swatches(EditorContext& context, std::function<QColor()> current,
                       std::function<void(const QColor&)> pick) {
    return new Swatches{context, std::move(current), std::move(pick)};
}

}  // namespace tenon::editor
