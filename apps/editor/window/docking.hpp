// Creates the panels, in docks that can be moved, tabbed, floated and closed.
#pragma once

#include "editor/window/plugin_docks.hpp"

#include <optional>

class QMainWindow;

namespace tenon::editor {

class EditorContext;

class Docking {
public:
    /// Becomes the window's central widget, restores the last layout, and adds the Window menu's actions.
    Docking(QMainWindow& window, EditorContext& context);
    Docking(const Docking&) = delete;
    Docking& operator=(const Docking&) = delete;
    ~Docking();

    void remember_layout() const;

private:
    void lay_out_by_default();
    void restore_layout();

    EditorContext* context_;
    ads::CDockManager* docks_;
    std::optional<PluginDocks> plugin_docks_;
};

}  // namespace tenon::editor
