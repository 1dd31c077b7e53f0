#include "authoring/plugins/active_tool.hpp"

#include <tenon/text.hpp>

namespace tenon {

ActiveTool::ActiveTool(Workspace& workspace, PluginMenus& menus) : workspace_(&workspace), menus_(&menus) {
    connections_ = {
        menus.about_to_unload.connect([this] {
            reloading_ = tool_ != nullptr ? tool_->type().name : "";
            deactivate();
        }),
        menus.replaced.connect([this] { activate(std::exchange(reloading_, {})); }),
        workspace.play_mode().about_to_play.connect([this] { deactivate(); }),
        workspace.world_replaced.connect([this] {
            // The tool must drop its handles to the old world.
            const std::string type = tool_ != nullptr ? tool_->type().name : "";
            deactivate();
            activate(type);
        }),
    };
}

ActiveTool::~ActiveTool() {
    deactivate();
}

void ActiveTool::activate(std::string_view type) {
    MenuInstance* next = menus_->instance(type);
    const bool may_run = next != nullptr && next->works() && next->type().code.role == MenuType::Role::tool &&
                         workspace_->play_mode().state() == PlayState::editing;
    next = may_run ? next : nullptr;
    if (next == tool_) {
        return;
    }
    interrupt();
    call("on_deactivate", &EditorToolPlugin::on_deactivate);
    tool_ = next;
    call("on_activate", &EditorToolPlugin::on_activate);
    changed.notify();
}

void ActiveTool::call(std::string_view callback, const Callback& code) {
    if (tool_ != nullptr) {
        tool_->call(callback,
                    [&](EditorMenuPlugin& plugin) { code(static_cast<EditorToolPlugin&>(plugin)); });
    }
}

void ActiveTool::edit(std::string_view callback, const Callback& code) {
    const auto run = [&](EditorMenuPlugin& plugin) { code(static_cast<EditorToolPlugin&>(plugin)); };
    if (gesture_ && !tool_->edit(*gesture_, callback, run)) {
        cancel();
    }
}

void ActiveTool::hover(const ToolPointer& pointer) {
    call("on_hover", [&](EditorToolPlugin& tool) { tool.on_hover(pointer); });
}

void ActiveTool::press(const ToolPointer& pointer) {
    if (tool_ == nullptr) {
        return;
    }
    std::string label;
    call("gesture_label", [&](const EditorToolPlugin& tool) { label = tool.gesture_label(); });
    gesture_ = label.empty() ? tool_->info().title : label;
    workspace_->begin_gesture(*gesture_);
    edit("on_press", [&](EditorToolPlugin& tool) { tool.on_press(pointer); });
}

void ActiveTool::drag(const ToolPointer& pointer) {
    edit("on_drag", [&](EditorToolPlugin& tool) { tool.on_drag(pointer); });
}

void ActiveTool::release(const ToolPointer& pointer) {
    edit("on_release", [&](EditorToolPlugin& tool) { tool.on_release(pointer); });
    end_gesture();
}

void ActiveTool::end_gesture() {
    if (std::exchange(gesture_, {})) {
        workspace_->end_gesture();
        tool_->editor().record_new_files();
    }
}

bool ActiveTool::cancel() {
    const bool had_gesture = gesture_.has_value();
    if (had_gesture) {
        workspace_->cancel_gesture();
        end_gesture();
    }
    bool had_work = false;
    call("on_cancel", [&](EditorToolPlugin& tool) { had_work = tool.on_cancel(); });
    return had_gesture || had_work;
}

void ActiveTool::interrupt() {
    end_gesture();
    cancel();
}

void ActiveTool::run_key(std::size_t index) {
    const ToolKey& key = tool_->info().keys.at(index);
    tool_->edit(key.label, concat("the key ", quote(key.label)),
                [&](EditorMenuPlugin& /*plugin*/) { key.run(); });
    if (!gesture_) {
        tool_->editor().record_new_files();
    }
}

bool ActiveTool::shows_handles() {
    bool shows = false;
    call("shows_handles", [&](const EditorToolPlugin& tool) { shows = tool.shows_handles(); });
    return shows;
}

ToolDrawing ActiveTool::drawing() {
    OverlayRecorder recorder{*workspace_};
    call("on_overlay", [&](EditorToolPlugin& tool) { tool.on_overlay(recorder); });
    return recorder.finish();
}

}  // namespace tenon
