// A fixture that opens a scratch project in the real main window, with its own editor settings.
//
//     TEST_F(Inspector, Renames) {
//         open_scene(R"({"1": {"name": "Box"}})");
//         select("Box");
//         enter(find("name"), "Crate");
//         EXPECT_TRUE(entity("Crate"));
//     }
#pragma once

#include "editor/context/editor_context.hpp"
#include "editor/support/dialog_answers.hpp"
#include "editor/support/input.hpp"
#include "editor/window/main_window.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

#include <QAbstractItemView>

namespace tenon::testing {

class EditorTest : public ::testing::Test {
protected:
    EditorTest();
    ~EditorTest() override;

    // Each of these closes any open editor without a prompt, and returns when the project's code has loaded.

    /// Opens a project with Jolt, whose start scene main.scene has these `entities`. It has no code, so it
    /// opens quickly, unless you first write some to plugins/ in `folder`.
    void open_scene(std::string_view entities);
    void open_playground();

    /// Opens a project or a scene, like `tenon edit PATH`.
    void open(const std::filesystem::path& path);

    [[nodiscard]] editor::EditorContext& context() { return *context_; }
    [[nodiscard]] Workspace& workspace() { return context_->workspace(); }
    [[nodiscard]] editor::MainWindow& window() { return *window_; }
    [[nodiscard]] Entity entity(std::string_view name) { return workspace().world().find(name); }

    /// Returns the widget with that object name, and prefers a visible one. Throws if there is none.
    template <class T = QWidget>
    [[nodiscard]] T& find(const QString& name) {
        return dynamic_cast<T&>(find_widget(name));
    }

    /// Returns the widget of that type in a panel, which may be the panel itself. Throws if there is none.
    template <class T>
    [[nodiscard]] T& find_in(const QString& panel) {
        return dynamic_cast<T&>(find_within(
            find_widget(panel), [](QWidget* widget) { return dynamic_cast<T*>(widget) != nullptr; }));
    }

    /// Clicks the entity's row in the Hierarchy.
    void select(const QString& name, const Press& press = {});

    /// Clicks through the menu bar, as in choose({"File", "Save"}).
    void choose(const QStringList& path);

    /// Returns a screenshot of a widget. If TENON_SCREENSHOTS names a folder, the image is also saved there.
    QImage screenshot(QWidget& widget, const QString& name);

    Scratch folder;
    RecordingLog log;
    DialogAnswers dialogs;

private:
    QWidget& find_widget(const QString& name);
    static QWidget& find_within(QWidget& top, const std::function<bool(QWidget*)>& matches);

    std::unique_ptr<editor::EditorContext> context_;
    std::unique_ptr<editor::MainWindow> window_;
};

}  // namespace tenon::testing
