// The editor's main window for one project: menus, toolbar, panels and status bar.
#pragma once

#include "base/signal.hpp"

#include <QMainWindow>
#include <filesystem>
#include <optional>

namespace tenon::editor {

class Docking;
class EditorContext;

class MainWindow final : public QMainWindow {
public:
    /// The workspace must already have its first scenes open.
    explicit MainWindow(EditorContext& context);
    ~MainWindow() override;

    /// Emitted when the window closes, with the path to open next, if any. The window and its context must
    /// outlive the listeners.
    Signal<const std::optional<std::filesystem::path>&> closed;

private:
    void closeEvent(QCloseEvent* event) override;
    void leave_for(const std::filesystem::path& path);
    void restore_geometry();
    void show_title();
    void show_play_state();

    EditorContext* context_;
    std::unique_ptr<Docking> docking_;
    std::optional<std::filesystem::path> next_;
    bool tinted_ = false;
    Connection refresh_;
    Connection switching_;
};

}  // namespace tenon::editor
