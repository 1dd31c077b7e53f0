#include "editor/scene_view/drags/scene_drop.hpp"

#include "authoring/scene_view/dropping.hpp"
#include "editor/theme/colors.hpp"
#include "editor/widgets/drag_data.hpp"

#include <QPainter>

namespace tenon::editor {
namespace {

std::string dragged_coat(const QMimeData* data) {
    const std::vector<std::string> paths = dragged_assets(data);
    return paths.size() == 1 && is_material_or_texture(paths.front()) ? paths.front() : "";
}

}  // namespace

bool SceneDrop::takes(const QMimeData* data) {
    return creates_entities(data) || !dragged_coat(data).empty();
}

SceneDrop::SceneDrop(SceneState& state, const QMimeData* data) : state_(&state), coat_(dragged_coat(data)) {
    if (const Blueprint* blueprint = dragged_blueprint(data)) {
        newcomers_.emplace_back(state.workspace(), blueprint->fields);
    }
    for (const std::string& path : dragged_assets(data)) {
        if (is_placeable(path)) {
            newcomers_.emplace_back(state.workspace(), fields_previewing(path));
        }
    }
}

bool SceneDrop::follow(const Pointer& pointer) {
    const EntityFilter ignored = coat_.empty() ? state_->hidden() : state_->unpickable();
    surface_ = surface_at(state_->workspace(), state_->camera(), state_->view().size, pointer.pixel, ignored);
    grid_step_ = state_->tools().steps_in_force(pointer.modifiers.testFlag(Qt::ControlModifier)).move;
    placing_ = pointer.modifiers.testFlag(Qt::AltModifier) ? Placing::as_prefab : Placing::whole;
    rest_in_a_row(newcomers_, surface_, grid_step_);
    target_ = coat_.empty() ? Entity{} : surface_.entity;
    return coat_.empty() || target_;
}

void SceneDrop::drop(const QMimeData* data) const {
    Workspace& workspace = state_->workspace();
    if (!coat_.empty()) {
        drop_material_or_texture(workspace, surface_, coat_);
    } else if (const Result<std::vector<Value>> fields = dropped_fields(data, workspace.assets(), placing_);
               workspace.log().succeeded(fields)) {
        drop_entities(workspace, state_->context().active_scene().get(), *fields, surface_, grid_step_);
    }
}

std::vector<LooseMesh> SceneDrop::preview() const {
    std::vector<LooseMesh> meshes;
    for (const EntityPreview& newcomer : newcomers_) {
        meshes.append_range(newcomer.meshes());
    }
    return meshes;
}

void SceneDrop::paint(QPainter& painter) const {
    for (const EntityPreview& newcomer : newcomers_) {
        const auto line = project(state_->view(), surface_.point, newcomer.position());
        if (line && newcomer.meshes().empty()) {
            const QPointF place{line->second.x, line->second.y};
            painter.setPen(QPen{colors::text, 1.5});
            painter.setBrush(colors::accent);
            painter.drawLine({line->first.x, line->first.y}, place);
            painter.drawEllipse(place, 6, 6);
        }
    }
}

}  // namespace tenon::editor
