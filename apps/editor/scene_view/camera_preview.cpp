#include "editor/scene_view/camera_preview.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/theme/colors.hpp"

#include <QPainter>

namespace tenon::editor {

CameraPreview::CameraPreview(EditorContext& context, QWidget& scene_view)
    : WorldView(context, Purpose::preview), next_game_frame_(context.frame.connect([this] { update(); })) {
    setParent(&scene_view);
    setObjectName("scene.camera_preview");
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setMinimumSize(1, 1);
    hide();
}

const Camera* CameraPreview::camera() const {
    return editor().selection().primary().read<Camera>();
}

void CameraPreview::follow_selection() {
    if (camera() != nullptr) {
        constexpr int margin = 8;
        const PixelSize picture = picture_size_of(*camera(), screen_of(editor().workspace().world()));
        const QSize room = parentWidget()->size();
        resize(QSize{picture.width, picture.height}
                   .scaled(room * 0.3, Qt::KeepAspectRatio)
                   .expandedTo({16, 16}));
        move(room.width() - width() - margin, room.height() - height() - margin);
    }
    setVisible(camera() != nullptr);
}

ViewList CameraPreview::views() const {
    return camera() != nullptr ? ViewList{pixel_size(), {view_of(*camera(), pixel_size())}}
                               : View{.size = pixel_size()};
}

void CameraPreview::draw() {
    if (camera() != nullptr) {
        draw_world(editor().workspace().world(), {});
        QPainter painter{this};
        painter.setPen(QColor{colors::dim_text});
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

}  // namespace tenon::editor
