// The user interface of the Asset window's file operations. Each command either shows its error, or shows the
// files that it created or moved in the browser.
#pragma once

#include "authoring/files/file_edit.hpp"
#include "base/signal.hpp"

#include <QString>

namespace tenon::editor {

class AssetBrowser;
class EditorContext;
struct FileRequests;

class FileCommands {
public:
    /// Also connects to `requests`, to carry out what the browser's views ask for.
    FileCommands(EditorContext& context, AssetBrowser& browser, FileRequests& requests);
    FileCommands(const FileCommands&) = delete;
    FileCommands& operator=(const FileCommands&) = delete;

    [[nodiscard]] const FileEdit& files() const { return files_; }

    // These create an asset in the open folder, or a variant beside its base, and then start renaming it.
    void create(const std::string& name);
    void create_data(const AssetCategory& category);
    void create_shader(std::string_view template_name);
    void create_material(const std::string& shader);
    void create_variant(const std::string& base);

    // These act on the browser's selection. remove() asks for confirmation.
    void begin_rename();
    void duplicate();
    void remove();

    void undo();
    void redo();

    /// Emitted after each operation, even a failed one, and before its error is shown.
    Signal<> changed;

private:
    using Paths = FileEdit::Paths;

    /// Returns the files' new paths. On failure, shows the error and returns no paths.
    Paths finish_operation(const QString& failure, const Result<Paths>& outcome);
    void reveal_and_rename(const Result<Paths>& created);
    void rename(const std::string& path, const std::string& name);
    void move_to(const Paths& paths, const std::string& folder);

    EditorContext* context_;
    AssetBrowser* browser_;
    FileEdit files_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
