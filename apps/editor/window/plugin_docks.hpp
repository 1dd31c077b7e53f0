// The docks of the panels that plugins add. They come and go with the project's code.
#pragma once

#include "base/signal.hpp"

#include <map>
#include <string>

namespace ads {
class CDockManager;
class CDockWidget;
}  // namespace ads

namespace tenon::editor {

class EditorContext;

class PluginDocks {
public:
    /// Creates a closed dock for each panel that is loaded, so that a saved layout can place it.
    PluginDocks(EditorContext& context, ads::CDockManager& docks);

    /// Stores which panels are open, for those whose code loads after the layout has been restored.
    void remember() const;

    void close_all();

private:
    void follow_code();
    void show(const std::string& type);

    EditorContext* context_;
    ads::CDockManager* manager_;
    std::map<std::string, ads::CDockWidget*> docks_;  // By the panel's type.
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
