// The results of Find Usages, at the right of the Asset window. Each row links to its scene and entity.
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

    /// Searches the project for usages of `path`, and shows this widget.
    void find(const std::string& path);

private:
    /// Goes to the row's usage. A scene that is not open is opened only if `may_open` is true.
    void follow(const QModelIndex& row, bool may_open);
    void select(const OpenScene& scene, Id entity);

    EditorContext* context_;
    QLabel* title_;
    QTreeWidget* rows_;
    std::vector<Usage> usages_;
};

}  // namespace tenon::editor
