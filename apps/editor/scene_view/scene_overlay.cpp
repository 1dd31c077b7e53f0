#include "editor/scene_view/scene_overlay.hpp"

#include "editor/documents/prefab_views.hpp"
#include "editor/scene_view/drags/drag.hpp"
#include "editor/scene_view/drags/scene_drop.hpp"
#include "editor/scene_view/shared/painting.hpp"
#include "editor/theme/colors.hpp"
#include "editor/timeline/replay_paths.hpp"

#include <QPainter>
#include <algorithm>
#include <ranges>

namespace tenon::editor {
namespace {

constexpr double covered_opacity = 0.5;

/// More guides would be cluttered and slow to paint.
constexpr int most_guides = 32;

}  // namespace

SceneOverlay::SceneOverlay(SceneState& state, std::function<PointerInteraction()> interaction,
                           QWidget* parent)
    : QWidget(parent), state_(&state), interaction_(std::move(interaction)), physics_(state),
      world_ending_(state.workspace().world_replaced.connect([this] { covered_markers_.clear(); })) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void SceneOverlay::find_covered_markers() {
    Workspace& workspace = state_->workspace();
    workspace.models().without_waiting([&] {
        const std::vector<Marker> markers = markers_in(workspace.world(), state_->view(), state_->hidden());
        covered_markers_ =
            covered_among(markers, workspace.world(), workspace.models(), state_->view(), state_->hidden());
    });
}

void SceneOverlay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    Workspace& workspace = state_->workspace();
    const View view = state_->view();
    const PointerInteraction current = interaction_();
    physics_.paint(painter);
    paint_replay_paths(painter, state_->context(), view);
    paint_selection_guides(painter);
    paint_markers(painter, current.drag);
    const std::vector<Entity> with_handles =
        state_->shows_handles() ? workspace.selection().entities() : std::vector<Entity>{};
    paint_representation(painter, represent(workspace.world(), state_->hidden(), with_handles), view,
                         state_->point(), current.grip);
    if (current.tool_guides != nullptr) {
        paint_representation(painter, *current.tool_guides, view);
    }
    if (current.gizmo) {
        paint_gizmo(painter, *current.gizmo, view, current.hovered);
    }
    if (current.drag != nullptr) {
        current.drag->paint(painter);
    }
    if (current.drop != nullptr) {
        current.drop->paint(painter);
    }
    if (workspace.in_prefab_view()) {
        painter.setPen({colors::selection, 6});
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

void SceneOverlay::paint_selection_guides(QPainter& painter) const {
    const View view = state_->view();
    const EntityFilter hidden = state_->hidden();
    for (const EntityKey& key : std::views::take(state_->context().selection().keys(), most_guides)) {
        if (const Entity entity = key.entity(); entity && !hidden(entity)) {
            paint_guides(painter, entity, view);
        }
    }
}

void SceneOverlay::paint_markers(QPainter& painter, const Drag* drag) const {
    const Selection& selection = state_->context().selection();
    const std::vector<Entity>* boxed = drag != nullptr ? drag->outlined() : nullptr;
    for (const Marker& marker : markers_in(state_->workspace().world(), state_->view(), state_->hidden())) {
        const bool selected = boxed != nullptr ? std::ranges::contains(*boxed, marker.entity)
                                               : selection.contains(marker.entity);
        if (const bool covered = covered_markers_.contains(marker.entity); selected || !covered) {
            painter.setOpacity(covered ? covered_opacity : 1);
            paint_marker(painter, marker, selected);
        }
    }
    painter.setOpacity(1);
}

}  // namespace tenon::editor
