// What Find Usages found, at the right of the Asset window. Each row leads to its scene and entity.
#pragma once

#include "authoring/files/open_assets.hpp"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace tenon::editor {

class EditorContext;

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
