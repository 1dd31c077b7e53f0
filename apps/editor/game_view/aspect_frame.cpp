#include "editor/game_view/aspect_frame.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/game_view/hud_previews.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QComboBox>
#include <QStyle>
#include <QToolBar>
#include <QVBoxLayout>

namespace tenon::editor {
namespace {

constexpr std::string_view aspect_key = "game.aspect";

/// Centres a view, at the largest size that has the given proportions.
class Letterbox final : public QWidget {
public:
    explicit Letterbox(QWidget& view) : view_(&view) {
        view.setParent(this);
        setMinimumSize(view.minimumSize());
        view.setMinimumSize(1, 1);
    }

    /// An empty size fills the whole area.
    void set_proportions(const QSize& proportions) {
        proportions_ = proportions;
        place_view();
    }

private:
    void resizeEvent(QResizeEvent* /*event*/) override { place_view(); }

    void place_view() {
        const QSize fitted =
            proportions_.isEmpty() ? size() : proportions_.scaled(size(), Qt::KeepAspectRatio);
        view_->setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, fitted, rect()));
    }

    QWidget* view_;
    QSize proportions_;
};

}  // namespace

QWidget* make_aspect_frame(EditorContext& context, QWidget& view) {
    auto* letterbox = new Letterbox{view};
    auto* choice = new QComboBox;
    choice->setObjectName("game.aspect");
    choice->setToolTip("The aspect ratio of the game's screen");
    choice->setFocusPolicy(Qt::NoFocus);
    choice->addItem("Free Aspect", QSize{});
    for (const QSize ratio :
         {QSize{16, 9}, QSize{16, 10}, QSize{21, 9}, QSize{4, 3}, QSize{1, 1}, QSize{9, 16}}) {
        choice->addItem(QString{"%1:%2"}.arg(ratio.width()).arg(ratio.height()), ratio);
    }
    choice->setCurrentIndex(
        std::max(choice->findText(to_qt(context.view_state().get(aspect_key).text())), 0));
    letterbox->set_proportions(choice->currentData().toSize());
    QObject::connect(choice, &QComboBox::currentIndexChanged, letterbox, [=, &context](int index) {
        letterbox->set_proportions(choice->currentData().toSize());
        context.view_state().set(aspect_key,
                                 index > 0 ? Value::string(choice->currentText().toStdString()) : Value{});
    });

    auto* strip = new QToolBar;
    strip->addWidget(choice);
    add_hud_previews(context, *strip);
    auto* frame = new QWidget;
    auto* column = new QVBoxLayout{frame};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(strip);
    column->addWidget(letterbox, 1);
    frame->setFocusProxy(&view);
    return frame;
}

}  // namespace tenon::editor
