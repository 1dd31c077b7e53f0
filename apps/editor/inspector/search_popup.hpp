// A list to choose from that narrows as one types, for the pickers and for Add Component.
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
    bool is_current = false;  ///< Whether to start there.

    // One of these.
    std::function<void()> choose;
    std::string folder;  ///< To open.
};

struct SearchResults {
    std::vector<SearchChoice> choices;
    std::size_t left_out = 0;
};

/// `folder` is empty at the top, and otherwise a path such as "Game/Motion".
using SearchSource = std::function<SearchResults(const std::string& search, const std::string& folder)>;

/// Up and Down move, Enter chooses, Right and Left open and leave a folder, and Escape closes. It also closes
/// on EditorContext::finish_typing, so a choice never outlives the selection or the world that it was for.
void open_search_popup(EditorContext& context, QWidget& anchor, SearchSource source);

}  // namespace tenon::editor
