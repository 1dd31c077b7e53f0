#include "editor/game_view/hud_editing.hpp"

#include "authoring/hud/new_elements.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/theme/colors.hpp"
#include "editor/widgets/drag_data.hpp"

#include <QDropEvent>
#include <QPainter>

namespace tenon::editor {
namespace {

QRectF as_rectangle(const PixelRect& rect) {
    return {rect.corner.x, rect.corner.y, rect.size.x, rect.size.y};
}

}  // namespace

HudEditing::HudEditing(EditorContext& context) : context_(&context), drag_(context.workspace()) {}

bool HudEditing::handle(QEvent& event, const View& view, qreal ratio) {
    const auto pixel_at = [ratio](const QPointF& position) {
        return Vec2(position.x() * ratio, position.y() * ratio);
    };
    const auto* mouse = dynamic_cast<QMouseEvent*>(&event);
    if (auto* drop = dynamic_cast<QDropEvent*>(&event)) {
        return follow_drop(*drop, view, pixel_at(drop->position()));
    }
    if (event.type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        context_->finish_typing.notify();
        drag_.press(view, pixel_at(mouse->position()));
    } else if (event.type() == QEvent::MouseMove) {
        drag_.drag(view, pixel_at(mouse->position()), !mouse->modifiers().testFlag(Qt::ControlModifier));
    } else if (event.type() == QEvent::MouseButtonRelease || event.type() == QEvent::FocusOut) {
        drag_.end(true);
    } else if (event.type() == QEvent::KeyPress && static_cast<QKeyEvent&>(event).key() == Qt::Key_Escape) {
        drag_.end(false);
    } else if (event.type() == QEvent::DragLeave) {
        drop_place_.reset();
    }
    return false;
}

bool HudEditing::follow_drop(QDropEvent& event, const View& view, const Vec2& pixel) {
    Workspace& workspace = context_->workspace();
    const Blueprint* blueprint = dragged_blueprint(event.mimeData());
    const std::vector<std::string> paths = dragged_assets(event.mimeData());
    const AssetCategory category = paths.size() == 1 ? category_of(paths.front()) : AssetCategory::any;
    if (blueprint != nullptr ? hud_element_in(blueprint->fields, workspace.schema()).empty()
                             : category != AssetCategory::texture && category != AssetCategory::prefab) {
        return false;
    }
    event.accept();
    drop_place_ = event.type() != QEvent::Drop ? hud_insertion_at(shown_hud_elements(workspace, view), pixel)
                                               : std::nullopt;
    if (event.type() == QEvent::Drop) {
        const Result<Value> fields = blueprint != nullptr ? blueprint->fields
                                     : category == AssetCategory::prefab
                                         ? fields_placing(workspace.assets(), paths.front())
                                         : fields_showing_image(workspace, paths.front());
        if (workspace.log().succeeded(fields)) {
            drop_on_hud(workspace, *fields, view, pixel, context_->active_scene().get());
        }
    }
    return true;
}

void HudEditing::paint(QPainter& painter, const View& view) const {
    Workspace& workspace = context_->workspace();
    painter.setPen(QPen{colors::accent_text, 1.5});
    for (const PlacedElement& placed : shown_hud_elements(workspace, view)) {
        if (workspace.selection().contains(placed.element->entity())) {
            painter.drawRect(as_rectangle(placed.rect));
            painter.fillRect(as_rectangle(HudDrag::handle_of(placed)), colors::accent_text);
        }
    }
    for (const PixelRect& guide : drop_place_ ? std::span{&drop_place_->mark, 1} : drag_.guides()) {
        painter.fillRect(as_rectangle(guide).adjusted(-1, -1, 1, 1), colors::warning);
    }
}

}  // namespace tenon::editor
