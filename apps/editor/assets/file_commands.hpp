// The Asset window's changes to files, as a person meets them: each shows its error, or leaves the browser on
// what it made or moved.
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
    /// It also carries out the requests of the browser's views.
    FileCommands(EditorContext& context, AssetBrowser& browser, FileRequests& requests);
    FileCommands(const FileCommands&) = delete;
    FileCommands& operator=(const FileCommands&) = delete;

    [[nodiscard]] const FileEdit& files() const { return files_; }

    // In the open folder, or for a variant beside its base. Each leaves the new name ready to be typed over.
    void create(const std::string& name);
    void create_data(const AssetCategory& category);
    void create_variant(const std::string& base);

    // Of what is selected in the browser. Removing asks first.
    void begin_rename();
    void duplicate();
    void remove();

    void undo();
    void redo();

    /// After each change, even one that failed, and before its error is shown.
    Signal<> changed;

private:
    using Paths = FileEdit::Paths;

    /// Shows the error, if there is one. Returns where the files are now, and after an error nothing.
    Paths conclude(const QString& failure, const Result<Paths>& outcome);
    void name_new(const Result<Paths>& created);
    void rename(const std::string& path, const std::string& name);
    void move_to(const Paths& paths, const std::string& folder);

    EditorContext* context_;
    AssetBrowser* browser_;
    FileEdit files_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
