#include "editor/window/disk_banner.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"
#include "editor/window/scene_actions.hpp"

#include <QPushButton>
#include <QToolBar>

namespace tenon::editor {
namespace {

class DiskBanner final : public QToolBar {
public:
    explicit DiskBanner(EditorContext& context)
        : context_(&context), refresh_(context.refresh.connect([this] { refresh(); })) {
        setObjectName("disk_banner");
        setMovable(false);
        auto* symbol = new QLabel;
        symbol->setPixmap(icon(Severity::warning).pixmap(QSize{16, 16}, devicePixelRatio()));
        addWidget(symbol);
        text_->setObjectName("disk_banner.text");
        addWidget(text_);
        add_choice("disk_banner.load", "Load From Disk", "Undo brings your changes back",
                   [this](OpenScene& scene) { revert_scene(*context_, *window(), scene); });
        add_choice("disk_banner.keep", "Keep Mine", "Saving will ask before it replaces the file",
                   [](OpenScene& scene) { scene.dismiss_change_on_disk(); });
        add_choice("disk_banner.save_as", "Save Mine As…", "Keeps both",
                   [this](OpenScene& scene) { save_scene_as(*context_, *window(), scene); });
    }

private:
    void add_choice(const char* name, const QString& text, const QString& tip,
                    std::function<void(OpenScene&)> choose) {
        auto* button = new QPushButton{text};
        button->setObjectName(name);
        button->setToolTip(tip);
        connect(button, &QPushButton::clicked, this, [this, choose = std::move(choose)] {
            context_->finish_typing.notify();
            if (OpenScene* scene = scene_in_question()) {
                choose(*scene);
            }
            context_->request_refresh();
        });
        addWidget(button);
    }

    /// With several, each has its turn.
    [[nodiscard]] OpenScene* scene_in_question() const {
        const std::vector<OpenScene*> scenes = context_->workspace().open_documents();
        const auto found = std::ranges::find_if(scenes, &OpenScene::has_unanswered_change);
        return found != scenes.end() ? *found : nullptr;
    }

    void refresh() {
        const OpenScene* scene = scene_in_question();
        setVisible(scene != nullptr);
        if (scene != nullptr) {
            text_->setText(
                "“" + to_qt(scene->title()) + "” has changed on disk" +
                (scene->modified() ? ", and you have unsaved changes to it." : ", and was not reloaded."));
        }
    }

    EditorContext* context_;
    QLabel* text_ = plain_label();
    Connection refresh_;
};

}  // namespace

QToolBar* make_disk_banner(EditorContext& context) {
    return new DiskBanner{context};
}

}  // namespace tenon::editor
