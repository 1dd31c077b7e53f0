#include "editor/window/panels.hpp"

#include "editor/assets/assets_panel.hpp"
#include "editor/console/console_panel.hpp"
#include "editor/game_view/game_panel.hpp"
#include "editor/hierarchy/hierarchy_panel.hpp"
#include "editor/history/history_panel.hpp"
#include "editor/inspector/inspector_panel.hpp"
#include "editor/profiler/profiler_panel.hpp"
#include "editor/scene_view/scene_panel.hpp"
#include "editor/shelves/shelves_panel.hpp"
#include "editor/teamwork/changes_panel.hpp"
#include "editor/testing/tests_panel.hpp"
#include "editor/timeline/timeline_panel.hpp"

namespace tenon::editor {

std::span<const PanelType> panel_types() {
    static constexpr PanelType types[] = {
        {"scene", "Scene", "border-all", "Ctrl+1", Place::centre, &make_scene_panel},
        {"game", "Game", "gamepad", "Ctrl+2", Place::centre, &make_game_panel},
        {"inspector", "Inspector", "sliders", "Ctrl+3", Place::right, &make_inspector_panel},
        {"hierarchy", "Hierarchy", "bars-staggered", "Ctrl+4", Place::left, &make_hierarchy_panel},
        {"assets", "Assets", "folder", "Ctrl+5", Place::bottom, &make_assets_panel},
        {"shelves", "Shelves", "shapes", "Ctrl+6", Place::below_left, &make_shelves_panel},
        {"console", "Console", "terminal", "Ctrl+Shift+C", Place::bottom, &make_console_panel},
        {"history", "History", "clock-rotate-left", "Ctrl+U", Place::bottom, &make_history_panel},
        {"changes", "Changes", "code-compare", "Ctrl+7", Place::bottom, &make_changes_panel},
        {"tests", "Tests", "flask", "Ctrl+8", Place::bottom, &make_tests_panel},
        {"timeline", "Timeline", "timeline", "Ctrl+9", Place::bottom, &make_timeline_panel},
        {"profiler", "Profiler", "gauge-high", "Ctrl+Alt+9", Place::bottom, &make_profiler_panel},
    };
    return types;
}

}  // namespace tenon::editor
