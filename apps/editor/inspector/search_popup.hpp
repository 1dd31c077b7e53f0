// A popup list that is filtered as the user types. The pickers and Add Component use it.
#pragma once

#include <QIcon>
#include <functional>
#include <string>
#include <vector>

namespace tenon::editor {

class EditorContext;

struct SearchChoice {
    QString title;
    QString detail;
    QIcon icon;
    bool is_current = false;  ///< Whether this choice is highlighted when the list opens.

    // Set exactly one of these two.
    std::function<void()> choose;
    std::string folder;  ///< The folder that this choice opens.
};

struct SearchResults {
    std::vector<SearchChoice> choices;
    std::size_t left_out = 0;
};

/// Returns the choices to list. `folder` is empty at the top level, and otherwise a path such as
/// "Game/Motion".
using SearchSource = std::function<SearchResults(const std::string& search, const std::string& folder)>;

/// Opens the popup. Up and Down move, Enter chooses, Right and Left enter and leave a folder, and Escape
/// closes it. It also closes on EditorContext::finish_typing, so a choice never outlives its selection or
/// world.
void open_search_popup(EditorContext& context, QWidget& anchor, SearchSource source);

}  // namespace tenon::editor
