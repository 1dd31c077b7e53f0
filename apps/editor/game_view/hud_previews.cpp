#include "editor/game_view/hud_previews.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/context/graphics.hpp"
#include "editor/widgets/pictures.hpp"
#include "editor/widgets/plain_text.hpp"
#include "render/renderer.hpp"
#include "render/view/cameras.hpp"

#include <tenon/hud_screen.hpp>

#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace tenon::editor {
namespace {

/// Returns null during play, where a change of the language would be missing from the recording.
HudTranslator* translator_for_preview(EditorContext& context) {
    Workspace& workspace = context.workspace();
    return workspace.play_mode().state() == PlayState::editing ? workspace.world().service<HudTranslator>()
                                                               : nullptr;
}

QDialog* show_in_window(QWidget* parent, const QString& title, QWidget* content) {
    auto* dialog = new QDialog{parent};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    (new QVBoxLayout{dialog})->addWidget(scroll);
    dialog->resize(1340, 800);
    dialog->show();
    return dialog;
}

QImage render_preview(EditorContext& context, const std::string& language, PixelSize size) {
    Workspace& workspace = context.workspace();
    HudTranslator* translator = language.empty() ? nullptr : translator_for_preview(context);
    const std::string shown = translator != nullptr ? translator->language() : "";
    if (!context.graphics().make_current() ||
        (!language.empty() && (translator == nullptr || !translator->set_language(language)))) {
        return {};
    }
    const auto overlay =
        workspace.game().draw_overlay(game_view(workspace.world(), workspace.models(), size)).quads();
    const Result<Image> image = Viewport{context.graphics().renderer()}.capture(
        workspace.world(), workspace.models(), game_views(workspace.world(), workspace.models(), size),
        {.quality = Quality::low, .overlay = overlay});
    if (translator != nullptr) {
        translator->set_language(shown);
    }
    return workspace.log().succeeded(image) ? fitted_picture(*image, {size.width, size.height}) : QImage{};
}

/// Shows a row for each language. The pictures are rendered one by one, so that the editor stays usable.
void show_preview_sheet(EditorContext& context, QWidget& parent) {
    constexpr std::array<PixelSize, 4> sizes{{{1280, 720}, {3840, 2160}, {1024, 768}, {1080, 1920}}};
    constexpr int height = 200;
    HudTranslator* translator = translator_for_preview(context);
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout{sheet};
    for (int count = 0; const std::string& language :
                        translator != nullptr ? translator->languages() : std::vector<std::string>(1)) {
        for (const PixelSize size : sizes) {
            const QString title =
                QString{"%1 %2 × %3"}.arg(to_qt(language)).arg(size.width).arg(size.height).trimmed();
            auto* button = new QToolButton;
            button->setObjectName(QString{"game.preview.%1"}.arg(count));
            button->setText(QString{title}.replace('&', "&&"));
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            button->setIconSize({height * size.width / size.height, height});
            grid->addWidget(button, count / int{sizes.size()}, count % int{sizes.size()});
            QTimer::singleShot(20 * ++count, button, [=, &context] {
                button->setIcon(
                    QPixmap::fromImage(render_preview(context, language, size)
                                           .scaledToHeight(2 * height, Qt::SmoothTransformation)));
            });
            QObject::connect(button, &QToolButton::clicked, button, [=, &context] {
                auto* picture = new QLabel;
                picture->setPixmap(QPixmap::fromImage(render_preview(context, language, size)));
                show_in_window(button, title, picture);
            });
        }
    }
    show_in_window(&parent, "HUD Previews", sheet)->setObjectName("game.previews");
}

class LanguageChoice final : public QComboBox {
public:
    LanguageChoice(EditorContext& context, QToolBar& strip)
        : context_(&context), action_(strip.addWidget(this)),
          refresh_(context.refresh.connect([this] { refresh(); })) {
        setObjectName("game.language");
        setToolTip("The language in which the HUD is previewed");
        setFocusPolicy(Qt::NoFocus);
        setSizeAdjustPolicy(AdjustToContents);
        connect(this, &QComboBox::textActivated, this, [this](const QString& code) {
            if (HudTranslator* translator = translator_for_preview(*context_)) {
                translator->set_language(code.toStdString());
                context_->request_refresh();
            }
        });
        refresh();
    }

private:
    void refresh() {
        HudTranslator* translator = translator_for_preview(*context_);
        const std::vector<std::string> languages =
            translator != nullptr ? translator->languages() : std::vector<std::string>{};
        if (std::exchange(listed_, languages) != languages) {
            clear();
            std::ranges::for_each(languages, [this](const std::string& code) { addItem(to_qt(code)); });
        }
        setCurrentText(translator != nullptr ? to_qt(translator->language()) : "");
        action_->setVisible(languages.size() > 1);
    }

    EditorContext* context_;
    QAction* action_;
    Connection refresh_;
    std::vector<std::string> listed_;
};

}  // namespace

void add_hud_previews(EditorContext& context, QToolBar& strip) {
    new LanguageChoice{context, strip};
    QAction* sheet =
        strip.addAction("Previews", &strip, [&context, &strip] { show_preview_sheet(context, strip); });
    sheet->setToolTip("Shows the game at several resolutions, in each of its languages");
    strip.widgetForAction(sheet)->setObjectName("game.show_previews");
}

}  // namespace tenon::editor
