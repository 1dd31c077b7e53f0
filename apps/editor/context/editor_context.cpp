#include "editor/context/editor_context.hpp"

#include "base/text.hpp"
#include "editor/context/workspace_driver.hpp"

namespace tenon::editor {

EditorContext::EditorContext(Project project, Log& log, Graphics& graphics)
    : early_listener_(
          log.reported.connect([this](const Diagnostic& message) { early_messages_.push_back(message); })),
      graphics_(&graphics), workspace_(std::move(project), log), view_state_(workspace_.project()),
      driver_(std::make_unique<WorkspaceDriver>(workspace_, refresh, frame)) {
    connections_ = {
        refresh.connect([this] {
            early_listener_.reset();
            actions_.update();
        }),
        workspace_.types_changed.connect([&log] { log.info("loaded the project's code"); }),
        selection().about_to_change.connect([this] { finish_typing.notify(); }),
        actions_.about_to_run.connect([this] { finish_typing.notify(); }),
        actions_.ran.connect([this] { request_refresh(); }),
    };
}

EditorContext::~EditorContext() = default;

void EditorContext::show_panel(std::string_view id) {
    actions_.run(concat("window.", id));
}

void EditorContext::request_refresh() {
    driver_->request_refresh();
}

}  // namespace tenon::editor
