#include "editor/context/viewpoint.hpp"

#include "authoring/scene_view/placement.hpp"
#include "authoring/scene_view/transforming.hpp"
#include "editor/context/editor_context.hpp"

namespace tenon::editor {
namespace {

std::string camera_key(EditorContext& context) {
    const auto& scenes = context.workspace().shown_stage().scenes();
    return "scene.camera." + (scenes.empty() ? "" : scenes.front()->live().path());
}

}  // namespace

std::optional<EditorCamera> remembered_camera(EditorContext& context) {
    return EditorCamera::from_value(context.view_state().get(camera_key(context)));
}

void remember_camera(EditorContext& context, const EditorCamera& camera) {
    context.view_state().set(camera_key(context), camera.to_value());
}

float grid_step(EditorContext& context) {
    return ToolSettings::from_value(context.view_state().get(tools_key)).steps.move;
}

Value placed_in_view(EditorContext& context, const Value& fields) {
    const EditorCamera camera = remembered_camera(context).value_or(EditorCamera{});
    EntityPreview newcomer{context.workspace(), fields};
    newcomer.rest_on(surface_ahead(context.workspace(), camera));
    return newcomer.fields();
}

}  // namespace tenon::editor
