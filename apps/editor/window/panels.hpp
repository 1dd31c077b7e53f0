// The list of the editor's panels. To add one, give it a folder and a line in panels.cpp.
#pragma once

#include <cstdint>
#include <span>

class QWidget;

namespace tenon::editor {

class EditorContext;

/// A panel's place in the default layout. Panels in the same place are tabs, with the first in front.
enum class Place : std::uint8_t { centre, left, below_left, bottom, right };

struct PanelType {
    const char* id;  ///< The widget's object name. The action "window.ID" shows it.
    const char* title;
    const char* icon;
    const char* shortcut;
    Place place;

    /// Called once. The window owns the widget, and gives keyboard focus to it or to its focus proxy.
    QWidget* (*make)(EditorContext&);
};

[[nodiscard]] std::span<const PanelType> panel_types();

}  // namespace tenon::editor
