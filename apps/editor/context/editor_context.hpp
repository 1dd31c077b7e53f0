// The services that panels use. Panels depend on this context and never on each other. It outlives them.
#pragma once

#include "authoring/active_scene.hpp"
#include "authoring/hierarchy/visibility.hpp"
#include "authoring/teamwork/teamwork.hpp"
#include "authoring/workspace.hpp"
#include "editor/context/actions.hpp"
#include "editor/context/view_state.hpp"

namespace tenon {
class ActiveTool;
class Journal;
class PluginMenus;
class TimelinePlots;
}  // namespace tenon

namespace tenon::editor {

class Graphics;
class WorkspaceDriver;

class EditorContext {
public:
    EditorContext(Project project, Log& log, Graphics& graphics);
    ~EditorContext();

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] Selection& selection() { return workspace_.selection(); }
    [[nodiscard]] Log& log() { return workspace_.log(); }
    [[nodiscard]] Actions& actions() { return actions_; }
    [[nodiscard]] ViewState& view_state() { return view_state_; }
    [[nodiscard]] Graphics& graphics() { return *graphics_; }

    [[nodiscard]] Teamwork& teamwork() { return teamwork_; }
    [[nodiscard]] TimelinePlots& plots() { return *plots_; }
    [[nodiscard]] PluginMenus& plugin_menus() { return *plugin_menus_; }
    [[nodiscard]] ActiveTool& active_tool() { return *active_tool_; }

    /// Starts the crash recovery journal. Call it after the first scenes are open. Returns whether the
    /// journal is up to date with them.
    bool start_journal();

    /// Returns null before start_journal() is called.
    [[nodiscard]] const Journal* journal() const { return journal_.get(); }

    // Both are stored in the view state. Changing either one triggers `refresh`.
    [[nodiscard]] Visibility& visibility() { return visibility_; }
    [[nodiscard]] ActiveScene& active_scene() { return active_scene_; }

    /// Returns the messages that were logged before any panel existed. The first call stops collecting them.
    [[nodiscard]] const std::vector<Diagnostic>& early_messages();

    /// Opens, raises and focuses a panel. The ids are listed in window/panels.cpp.
    void show_panel(std::string_view id);

    /// Schedules `refresh`. Call it after a change that the workspace does not know about, such as switching
    /// tools.
    void request_refresh();

    /// Tells panels to show the current state. It is emitted once from the event loop after any series of
    /// workspace or selection signals, and ten times a second while frames run. Because it is deferred, drop
    /// entity handles earlier, on Workspace::world_replaced, and schema pointers on
    /// ProjectCode::types_changed.
    Signal<> refresh;

    /// Emitted after the world has run a frame.
    Signal<> frame;

    /// Tells panels to commit partly typed text. Emitted before an action runs, the selection changes or the
    /// window closes.
    Signal<> finish_typing;

    /// Emit this with a project-relative path to show and select that file in the Asset window.
    Signal<const std::string&> reveal_asset;

    /// Emit this to highlight an entity in the Hierarchy without selecting it.
    Signal<const Entity&> reveal_entity;

    /// Emit this with the type of a plugin's panel, to open and raise it.
    Signal<const std::string&> show_plugin_panel;

    /// Emit this to open the manual at a link such as "physics.md#joints".
    Signal<const std::string&> show_manual;

    /// Emit this with the path of another project, or of a scene in one, to close the window and open that
    /// project. The user may cancel if there are unsaved changes.
    Signal<const std::filesystem::path&> switch_project;

private:
    std::vector<Diagnostic> early_messages_;
    Connection early_listener_;
    Graphics* graphics_;
    Workspace workspace_;
    Teamwork teamwork_{workspace_};
    ViewState view_state_;
    Visibility visibility_;
    ActiveScene active_scene_;
    Actions actions_;
    std::unique_ptr<TimelinePlots> plots_;
    std::unique_ptr<Journal> journal_;
    std::unique_ptr<PluginMenus> plugin_menus_;
    std::unique_ptr<ActiveTool> active_tool_;
    std::unique_ptr<WorkspaceDriver> driver_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
