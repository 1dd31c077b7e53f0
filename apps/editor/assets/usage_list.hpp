// What Find Usages found, at the right of the Asset window. Each row leads to its scene and entity.
#pragma once

#include "authoring/files/open_assets.hpp"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace tenon::editor {

class EditorContext;

/// The path of the file that holds the usage, or the title of a scene that has none yet.
[[nodiscard]] QString user_of(const Usage& usage, Workspace& workspace);

class UsageList final : public QWidget {
public:
    explicit UsageList(EditorContext& context);

    /// Looks through the project, and shows itself.
    void find(const std::string& path);

private:
    /// Unless `may_open`, only as far as the scenes that are open.
    void follow(const QModelIndex& row, bool may_open);
    void select(const OpenScene& scene, Id entity);

    EditorContext* context_;
    QLabel* title_;
    QTreeWidget* rows_;
    std::vector<Usage> usages_;
};

}  // namespace tenon::editor
