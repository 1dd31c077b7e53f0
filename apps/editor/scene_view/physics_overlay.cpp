#include "editor/scene_view/physics_overlay.hpp"

#include "authoring/scene_view/physics_outlines.hpp"
#include "authoring/scene_view/screen_space.hpp"
#include "editor/scene_view/shared/painting.hpp"
#include "editor/scene_view/shared/scene_state.hpp"
#include "editor/theme/colors.hpp"

#include <tenon/components/collider.hpp>

#include <QPainter>

namespace tenon::editor {
namespace {

constexpr std::string_view show_physics_key = "scene.physics";

bool shows_all_physics(const SceneState& state) {
    return state.context().view_state().get(show_physics_key).as_bool() == true;
}

}  // namespace

void add_physics_overlay_action(SceneState& state) {
    state.context().actions().add({.id = "view.physics",
                                   .text = "Show Physics",
                                   .icon = "vector-square",
                                   .menu = "View",
                                   .group = 20,
                                   .run =
                                       [&state] {
                                           state.context().view_state().set(
                                               show_physics_key, Value::boolean(!shows_all_physics(state)));
                                           state.context().request_refresh();
                                       },
                                   .checked = [&state] { return shows_all_physics(state); }});
}

PhysicsOverlay::PhysicsOverlay(SceneState& state)
    : state_(&state), outliner_(std::make_unique<PhysicsOutliner>()) {}

PhysicsOverlay::~PhysicsOverlay() = default;

void PhysicsOverlay::paint(QPainter& painter) const {
    Workspace& workspace = state_->workspace();
    std::vector<Entity> tops;
    if (shows_all_physics(*state_)) {
        for (const Scene& scene : workspace.world().scenes()) {
            tops.append_range(scene.roots());
        }
    } else {
        for (const EntityKey& key :
             std::views::take(workspace.selection().keys(), PhysicsOutliner::most_entities)) {
            tops.push_back(key.entity());
        }
    }
    const View view = state_->view();
    PhysicsOutlines outlines;
    // Below the selection, mesh colliders would only hide the meshes that they copy, such as a map's tiles.
    const auto is_left_out = [&, hidden = state_->hidden(),
                              shows_all = shows_all_physics(*state_)](Entity entity) {
        const auto* collider = entity.read<Collider>();
        return hidden(entity) ||
               (!shows_all && collider != nullptr && collider->shape == ColliderShape::mesh &&
                !workspace.selection().contains(entity));
    };
    const auto find = [&] { outlines = outliner_->outline(workspace.world(), tops, view, is_left_out); };
    if (workspace.world().playing()) {
        // Wait for models. This may update the simulation, which must not treat a loading model as missing.
        find();
    } else {
        workspace.models().without_waiting(find);
    }

    std::vector<Edge> normals;
    QPolygonF points;
    for (const Hit& contact : outlines.contacts) {
        if (const std::optional<Vec2> pixel = project(view, contact.point)) {
            points.append({pixel->x, pixel->y});
            normals.emplace_back(contact.point,
                                 contact.point +
                                     (contact.normal * (14 * metres_per_pixel(view, contact.point))));
        }
    }
    paint_lines(painter, outlines.asleep, colors::sleeping_body, view);
    paint_lines(painter, outlines.solid, colors::collider, view);
    paint_lines(painter, outlines.triggers, colors::trigger, view);
    paint_lines(painter, outlines.joints, colors::joint, view);
    paint_lines(painter, normals, colors::contact, view);
    painter.setPen(QPen{colors::contact, 5, Qt::SolidLine, Qt::RoundCap});
    painter.drawPoints(points);
}

}  // namespace tenon::editor
