#include "editor/scene_view/shared/scene_state.hpp"

#include "authoring/inspector/bulk_edit.hpp"
#include "authoring/plugins/active_tool.hpp"
#include "authoring/scene_view/prefab_context.hpp"
#include "editor/context/viewpoint.hpp"
#include "editor/documents/prefab_views.hpp"
#include "render/view/cameras.hpp"

namespace tenon::editor {
namespace {

constexpr std::string_view context_key = "scene.prefab_context";
constexpr std::string_view grid_key = "scene.grid";

/// Returns a camera that matches the game's camera, with its pivot on whatever is at the centre of the view.
EditorCamera first_camera(Workspace& workspace) {
    const View start = game_view(workspace.world(), workspace.models(), {});
    const Ray ahead = start.ray_through(Vec2(start.size.width, start.size.height) / 2.0F);
    std::optional<PickHit> hit;  // A better pivot is not worth waiting for a large model to load.
    workspace.models().without_waiting([&] { hit = pick(workspace.world(), workspace.models(), ahead); });
    EditorCamera camera;
    camera.place(start.position(), glm::quat_cast(camera_axes(start)), hit ? hit->distance : 10);
    return camera;
}

/// Returns a camera that frames all of `top`, from the front right and above.
EditorCamera framing_camera(Workspace& workspace, const Entity& top, PixelSize size) {
    EditorCamera camera;
    camera.look_from(glm::normalize(Vec3{0.6F, 0.5F, 1}));
    camera.frame(bounds_of(std::vector{top}, workspace.models(), 2), size);
    return camera;
}

}  // namespace

SceneState::SceneState(EditorContext& context)
    : context_(&context), tools_(ToolSettings::from_value(context.view_state().get(tools_key))),
      connections_{context.active_tool().changed.connect([this] {
                       point_.reset();
                       tools_changed.notify();
                   }),
                   context.refresh.connect([this] { follow_first_scene(); }),
                   context.selection().changed.connect([this] { point_.reset(); }),
                   workspace().world_replaced.connect([this] { point_.reset(); })} {}

void SceneState::change_camera(const std::function<void(EditorCamera&)>& change) {
    const EditorCamera before = camera_;
    change(camera_);
    if (camera_ != before) {
        remember_camera(*context_, camera_);
        camera_changed.notify();
    }
}

void SceneState::change_tools(const std::function<void(ToolSettings&)>& change) {
    change(tools_);
    if (tools_.tool != Tool::move) {
        point_.reset();
    }
    context_->view_state().set(tools_key, tools_.to_value());
    tools_changed.notify();
}

void SceneState::choose_tool(Tool tool) {
    context_->active_tool().deactivate();
    change_tools([tool](ToolSettings& tools) { tools.tool = tool; });
}

bool SceneState::has_plugin_tool() const {
    return context_->active_tool().get() != nullptr;
}

bool SceneState::shows_handles() const {
    return has_plugin_tool() ? context_->active_tool().shows_handles() : tools_.tool != Tool::pan;
}

bool SceneState::shows_prefab_context() const {
    return context_->view_state().get(context_key).as_bool() != false;
}

void SceneState::show_prefab_context(bool shown) {
    context_->view_state().set(context_key, Value::boolean(shown));
}

void SceneState::choose_point(const std::optional<PointHandle>& point) {
    if (point) {
        context_->selection().set(point->entity);
        change_tools([](ToolSettings& tools) { tools.tool = Tool::move; });
    }
    point_ = point;
    context_->request_refresh();
}

void SceneState::delete_point() {
    PointHandle point = point_.value();
    const Value fields = workspace().fields_of(point.entity);
    for (FieldPath list = point.path; !list.empty();) {
        list.pop_back();
        if (field_at(fields, list).is_array()) {
            const std::size_t index = std::stoul(point.path[list.size()]);
            BulkEdit{workspace(), point.entity}.remove_item(list, index);
            point.path[list.size()] = std::to_string(index > 0 ? index - 1 : 0);
            choose_point(point);
            return;
        }
    }
}

bool SceneState::shows_grid() const {
    return context_->view_state().get(grid_key).as_bool() != false;
}

void SceneState::show_grid(bool shown) {
    context_->view_state().set(grid_key, Value::boolean(shown));
    context_->request_refresh();
}

void SceneState::set_shading(Shading shading) {
    shading_ = shading;
    tools_changed.notify();
    context_->request_refresh();
}

bool SceneState::hides_any() const {
    return std::ranges::any_of(workspace().world().scenes(), [this](const Scene& scene) {
        return !context_->visibility().hidden.in(scene).empty();
    });
}

EntityFilter SceneState::hidden() const {
    return [&visibility = context_->visibility()](Entity entity) { return visibility.is_hidden(entity); };
}

EntityFilter SceneState::unpickable() const {
    return [&visibility = context_->visibility()](Entity entity) { return !visibility.is_pickable(entity); };
}

EditorCamera SceneState::camera_for(const OpenScene& scene) const {
    if (const auto left =
            std::ranges::find(saved_cameras_, scene.live(), &std::pair<Scene, EditorCamera>::first);
        left != saved_cameras_.end()) {
        return left->second;
    }
    if (const std::optional<Mat4> inwards = into_prefab_view(workspace());
        inwards && shows_prefab_context()) {
        // The camera keeps its place among the surroundings.
        const Vec3 position = *inwards * Vec4{camera_.position(), 1};
        const Vec3 ahead = Vec3{*inwards * Vec4{camera_.pivot(), 1}} - position;
        EditorCamera camera = camera_;
        camera.place(position, look_rotation(ahead), glm::length(ahead));
        return camera;
    }
    if (workspace().in_prefab_view()) {
        return framing_camera(workspace(), scene.live().find(root_id), size_);
    }
    const std::optional<EditorCamera> kept =
        scene.file().empty() ? std::nullopt : remembered_camera(*context_);
    return kept ? *kept : first_camera(workspace());
}

void SceneState::follow_first_scene() {
    const OpenScene& first = *workspace().shown_stage().scenes().front();
    if (first_scene_ != first.live()) {
        saved_cameras_.emplace_back(std::exchange(first_scene_, first.live()), camera_);
        camera_ = camera_for(first);
        std::erase_if(saved_cameras_, [this](const auto& left) {
            return left.first == first_scene_ || workspace().stages().find_document(left.first) == nullptr;
        });
        camera_changed.notify();
    }
    remember_camera(*context_, camera_);  // Store it again, because the scene's path may have changed.
}

}  // namespace tenon::editor
