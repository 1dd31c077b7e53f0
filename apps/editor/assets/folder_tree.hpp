// The project's folders, at the left of the Asset window.
#pragma once

#include "editor/assets/file_view.hpp"

namespace tenon::editor {

class FolderTree final : public FileView<QTreeWidget> {
public:
    explicit FolderTree(FileRequests& requests);

    /// Replaces the folders. Expanded folders stay expanded.
    void show_folders(const QString& project, const std::vector<std::string>& folders);
    void select(const std::string& folder);

    /// Emitted when the user chooses a folder, but not by select().
    Signal<const std::string&> chosen;

protected:
    [[nodiscard]] std::optional<std::string> background_folder() const override { return std::nullopt; }
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void rebuild();

    std::vector<std::string> folders_;
    std::map<std::string, QTreeWidgetItem*> rows_;
    bool updating_ = false;
};

}  // namespace tenon::editor
