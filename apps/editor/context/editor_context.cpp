#include "editor/context/editor_context.hpp"

#include "authoring/journal/journal.hpp"
#include "authoring/plugins/active_tool.hpp"
#include "authoring/timeline/timeline_plots.hpp"
#include "editor/context/workspace_driver.hpp"

#include <tenon/text.hpp>

namespace tenon::editor {
namespace {

constexpr std::string_view hidden_key = "scene.hidden";
constexpr std::string_view locked_key = "scene.locked";
constexpr std::string_view active_scene_key = "hierarchy.active_scene";

}  // namespace

EditorContext::EditorContext(Project project, Log& log, Graphics& graphics)
    : early_listener_(
          log.reported.connect([this](const Diagnostic& message) { early_messages_.push_back(message); })),
      graphics_(&graphics), workspace_(std::move(project), log), view_state_(workspace_.project()),
      visibility_(workspace_, view_state_.get(hidden_key), view_state_.get(locked_key)),
      active_scene_(workspace_, view_state_.get(active_scene_key).text()),
      plots_(std::make_unique<TimelinePlots>(workspace_)),
      plugin_menus_(std::make_unique<PluginMenus>(workspace_, ViewServices{&active_scene_, &visibility_})),
      active_tool_(std::make_unique<ActiveTool>(workspace_, *plugin_menus_)),
      driver_(std::make_unique<WorkspaceDriver>(workspace_, *plugin_menus_, refresh, frame)) {
    const auto remember_view = [this] {
        view_state_.set(hidden_key, visibility_.hidden.to_value());
        view_state_.set(locked_key, visibility_.locked.to_value());
        view_state_.set(active_scene_key, Value::string(active_scene_.name()));
        request_refresh();
    };
    connections_ = {
        visibility_.hidden.changed.connect(remember_view),
        visibility_.locked.changed.connect(remember_view),
        active_scene_.changed.connect(remember_view),
        refresh.connect([this] { actions_.update(); }),
        selection().about_to_change.connect([this] { finish_typing.notify(); }),
        actions_.about_to_run.connect([this] { finish_typing.notify(); }),
        active_tool_->changed.connect([this] { request_refresh(); }),
        actions_.ran.connect([this] { request_refresh(); }),
    };
}

EditorContext::~EditorContext() = default;

bool EditorContext::start_journal() {
    if (!journal_) {
        journal_ = std::make_unique<Journal>(workspace_);
    }
    return journal_->is_current();
}

const std::vector<Diagnostic>& EditorContext::early_messages() {
    early_listener_.reset();
    return early_messages_;
}

void EditorContext::show_panel(std::string_view id) {
    actions_.run(concat("window.", id));
}

void EditorContext::request_refresh() {
    driver_->request_refresh();
}

}  // namespace tenon::editor
