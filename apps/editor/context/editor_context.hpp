// All that a panel is given. Panels know this and never each other; it outlives them.
#pragma once

#include "authoring/active_scene.hpp"
#include "authoring/hierarchy/visibility.hpp"
#include "authoring/teamwork/teamwork.hpp"
#include "authoring/workspace.hpp"
#include "editor/context/actions.hpp"
#include "editor/context/view_state.hpp"

namespace tenon {
class Journal;
class PluginMenus;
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
    [[nodiscard]] PluginMenus& plugin_menus() { return *plugin_menus_; }

    /// Once the first scenes are open. Returns whether the journal has all that they hold.
    bool start_journal();

    /// Null before start_journal().
    [[nodiscard]] const Journal* journal() const { return journal_.get(); }

    // Both are kept in the view state, and a change to either is followed by `refresh`.
    [[nodiscard]] Visibility& visibility() { return visibility_; }
    [[nodiscard]] ActiveScene& active_scene() { return active_scene_; }

    /// What was logged before there were panels to listen. The first to ask ends the collecting.
    [[nodiscard]] const std::vector<Diagnostic>& early_messages();

    /// Opens and raises a panel, and gives it the keyboard. window/panels.cpp has the ids.
    void show_panel(std::string_view id);

    /// For a change that the workspace does not know of, such as of the tool in use.
    void request_refresh();

    /// Time to show the present state. It comes once from the event loop after any run of the workspace's
    /// or the selection's signals, and ten times a second while frames run. As it comes late, drop entity
    /// handles on Workspace::world_replaced and schema pointers on ProjectCode::types_changed.
    Signal<> refresh;

    /// The world has run a frame.
    Signal<> frame;

    /// Commit what is half typed: an action is about to run, the selection to change, or the window to close.
    Signal<> finish_typing;

    /// Notify it with a path relative to the project, and the Asset window shows and selects that file.
    Signal<const std::string&> reveal_asset;

    /// Notify it, and the Hierarchy points the entity out without selecting it.
    Signal<const Entity&> reveal_entity;

    /// Notify it with another project, or a scene in one, and the window closes in favour of that. The person
    /// may cancel over unsaved changes.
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
    std::unique_ptr<Journal> journal_;
    std::unique_ptr<PluginMenus> plugin_menus_;
    std::unique_ptr<WorkspaceDriver> driver_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
