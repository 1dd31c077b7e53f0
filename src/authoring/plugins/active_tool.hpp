// The plugin tool that is active in the Scene view. It passes the pointer to the tool, and makes each gesture
// one undo step. The tool stays active through a hot reload, and is deactivated when play begins.
#pragma once

#include "authoring/plugins/plugin_menus.hpp"
#include "authoring/plugins/tool_overlay.hpp"

namespace tenon {

class ActiveTool {
public:
    ActiveTool(Workspace& workspace, PluginMenus& menus);
    ActiveTool(const ActiveTool&) = delete;
    ActiveTool& operator=(const ActiveTool&) = delete;
    ~ActiveTool();

    /// Returns null if no tool is active. One that has crashed becomes active again at the next reload.
    [[nodiscard]] MenuInstance* get() const { return tool_ != nullptr && tool_->works() ? tool_ : nullptr; }

    /// Activates the tool of that type, or none if there is no such tool.
    void activate(std::string_view type);
    void deactivate() { activate({}); }

    void hover(const ToolPointer& pointer);

    // drag() and release() do nothing unless a gesture is under way.
    void press(const ToolPointer& pointer);
    void drag(const ToolPointer& pointer);
    void release(const ToolPointer& pointer);

    /// Undoes the gesture that is under way. Returns false if the tool had nothing to abandon.
    bool cancel();

    /// Ends the gesture without its release, and keeps what it has changed.
    void interrupt();

    /// Runs the key with that index in the tool's info.
    void run_key(std::size_t index);

    [[nodiscard]] ToolDrawing drawing();
    [[nodiscard]] bool shows_handles();

    /// Emitted when get() has changed.
    Signal<> changed;

private:
    using Callback = std::function<void(EditorToolPlugin&)>;

    void call(std::string_view callback, const Callback& code);
    void edit(std::string_view callback, const Callback& code);
    void end_gesture();

    Workspace* workspace_;
    PluginMenus* menus_;
    MenuInstance* tool_ = nullptr;
    std::string reloading_;               // The type to activate again after a hot reload.
    std::optional<std::string> gesture_;  // The label of the gesture that is under way.
    std::vector<Connection> connections_;
};

}  // namespace tenon
