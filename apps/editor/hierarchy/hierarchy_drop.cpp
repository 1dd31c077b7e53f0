#include "editor/hierarchy/hierarchy_drop.hpp"

#include "authoring/hierarchy/entity_commands.hpp"
#include "authoring/prefabs/roles.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/context/viewpoint.hpp"
#include "editor/documents/prefab_views.hpp"
#include "editor/hierarchy/outline_view.hpp"
#include "editor/prefabs/prefab_commands.hpp"
#include "editor/theme/colors.hpp"
#include "editor/widgets/distortion_question.hpp"
#include "editor/widgets/drag_data.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QDropEvent>
#include <QScrollBar>

namespace tenon::editor {
namespace {

constexpr int scroll_interval_ms = 30;
constexpr int unfold_delay_ms = 700;

std::vector<std::string> dragged_scenes(const QMimeData* data) {
    std::vector<std::string> paths = dragged_assets(data);
    std::erase_if(paths, [](const std::string& path) { return category_of(path) != AssetCategory::scene; });
    return paths;
}

/// Reports a move only for entities. After a move, another view would remove the rows that were dragged from
/// it.
void accept(QDropEvent& event) {
    event.setDropAction(dragged_entities(event.mimeData()).empty() ? Qt::CopyAction : Qt::MoveAction);
    event.accept();
}

}  // namespace

HierarchyDrop::HierarchyDrop(EditorContext& context, OutlineView& view)
    : context_(&context), view_(&view),
      world_ending_(context.workspace().world_replaced.connect([this] { leave(); })) {
    scroll_timer_.setInterval(scroll_interval_ms);
    scroll_timer_.callOnTimeout([this] { scroll_near_edges(); });
    unfold_timer_.setSingleShot(true);
    unfold_timer_.setInterval(unfold_delay_ms);
    unfold_timer_.callOnTimeout([this] { unfold_target(); });
}

void HierarchyDrop::enter(QDragMoveEvent& event) {
    const QMimeData* data = event.mimeData();
    entities_ = dragged_entities(data);
    opens_scenes_ = !creates_entities(data) && !dragged_scenes(data).empty();
    if (entities_.empty() && !creates_entities(data) && !opens_scenes_) {
        event.ignore();
        return;
    }
    scroll_timer_.start();
    move(event);
    accept(event);  // Accept even over an invalid target, or Qt would send no move events.
}

void HierarchyDrop::move(QDragMoveEvent& event) {
    position_ = event.position().toPoint();
    aim();
    if (target_ && (refusal_.isEmpty() || holds_part())) {
        accept(event);
    } else {
        event.ignore();
    }
}

void HierarchyDrop::aim() {
    Workspace& workspace = context_->workspace();
    const double height = opens_scenes_ ? std::numeric_limits<double>::max() : view_->height_at(position_);
    const std::optional<Outline::Drop> old =
        std::exchange(target_, view_->outline().drop_at(height, RowLayout::depth_at(position_.x())));
    if (!target_ || (old && old->row == target_->row && old->line_depth == target_->line_depth)) {
        return;
    }
    if (opens_scenes_ && workspace.in_prefab_view()) {
        refusal_ = "Leave the prefab to open a scene.";
    } else if (opens_scenes_) {
        refusal_ = workspace.play_mode().state() == PlayState::editing ? "" : "Stop playing to open a scene.";
    } else {
        const Result<> allowed = can_move(workspace, entities_, target_->location);
        refusal_ = allowed ? QString{} : as_sentence(allowed.error().message);
    }
    unfold_timer_.start();
    view_->viewport()->update();
}

void HierarchyDrop::scroll_near_edges() {
    const int past_top = std::max(0, hierarchy_row_height - position_.y());
    const int past_bottom = std::max(0, position_.y() + hierarchy_row_height - view_->viewport()->height());
    QScrollBar& bar = *view_->verticalScrollBar();
    bar.setValue(bar.value() + past_bottom - past_top);
    aim();
}

void HierarchyDrop::unfold_target() {
    Outline& outline = view_->outline();
    if (target_ && !target_->line_depth && refusal_.isEmpty() && target_->row < std::ssize(outline.rows()) &&
        outline.can_fold(outline.rows()[target_->row])) {
        outline.set_unfolded(outline.rows()[target_->row], true);
    }
}

bool HierarchyDrop::holds_part() const {
    return !refusal_.isEmpty() && first_loose_part(context_->workspace(), entities_);
}

void HierarchyDrop::drop(QDropEvent& event) {
    position_ = event.position().toPoint();
    aim();
    if (target_ && holds_part()) {
        // Deferred, because a dialog cannot be shown while the drag holds the pointer.
        QTimer::singleShot(0, view_, [this, entities = entities_, location = target_->location] {
            offer_move_alternatives(*context_, *view_, entities, location);
        });
    }
    const std::optional<Outline::Drop> target = refusal_.isEmpty() ? target_ : std::nullopt;
    leave();
    if (!target) {
        event.ignore();
        return;
    }
    accept(event);
    view_->setFocus();
    context_->finish_typing.notify();
    Workspace& workspace = context_->workspace();
    const QMimeData* data = event.mimeData();
    if (const std::vector<Entity> entities = dragged_entities(data);
        first_distorted(entities, target->location)) {
        QTimer::singleShot(0, view_, [this, entities, location = target->location] {
            if (may_distort(*view_, entities, location)) {
                move_entities(context_->workspace(), entities, location);
            }
        });
    } else if (!entities.empty()) {
        move_entities(workspace, entities, target->location);
        view_->reveal(std::array{workspace.selection().primary()});
    } else if (!creates_entities(data)) {
        for (const std::string& path : dragged_scenes(data)) {
            workspace.log().succeeded(
                workspace.documents().open_scene(workspace.project().root() / path, OpenMode::beside));
        }
    } else if (auto fields = dropped_fields(data, workspace.assets()); workspace.log().succeeded(fields)) {
        for (Value& each : *fields) {
            each = target->location.parent ? each : placed_in_view(*context_, each);
        }
        create_entities(workspace, *fields, target->location);
    }
}

void HierarchyDrop::leave() {
    scroll_timer_.stop();
    unfold_timer_.stop();
    entities_.clear();
    target_.reset();
    refusal_.clear();
    view_->viewport()->update();
}

void HierarchyDrop::paint(QPainter& painter) const {
    if (!target_) {
        return;
    }
    const QColor color = refusal_.isEmpty() ? colors::accent_text : colors::error;
    if (target_->line_depth) {
        paint_drop_above(painter, view_->layout_of(target_->row, target_->line_depth), color);
    } else {
        paint_drop_into(painter, view_->layout_of(target_->row, 0), color);
    }
    if (!refusal_.isEmpty()) {
        const QRect area = view_->viewport()->rect();
        paint_note(painter, area, position_.y() > area.height() * 2 / 3 ? Qt::AlignTop : Qt::AlignBottom,
                   refusal_);
    }
}

}  // namespace tenon::editor
