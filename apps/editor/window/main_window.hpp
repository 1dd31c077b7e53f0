// The window on one project: menus, toolbar, panels and status bar.
#pragma once

#include "base/signal.hpp"

#include <QMainWindow>

namespace tenon::editor {

class Docking;
class EditorContext;

class MainWindow final : public QMainWindow {
public:
    /// The workspace has its first scenes already.
    explicit MainWindow(EditorContext& context);
    ~MainWindow() override;

private:
    void closeEvent(QCloseEvent* event) override;
    void restore_geometry();
    void show_title();

    EditorContext* context_;
    std::unique_ptr<Docking> docking_;
    Connection refresh_;
};

}  // namespace tenon::editor
