#include "editor/assets/asset_keys.hpp"

#include "authoring/files/file_edit.hpp"
#include "editor/assets/asset_browser.hpp"
#include "editor/context/actions.hpp"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>

namespace tenon::editor {
namespace {

class AssetKeys final : public QObject {
public:
    AssetKeys(AssetBrowser& browser, const Actions& actions, const FileEdit& files)
        : QObject(&browser), browser_(&browser), actions_(&actions), files_(&files) {}

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool is_key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        if (!is_key || watched != QApplication::focusWidget()) {
            return false;
        }
        const std::function<void()> command = command_for(dynamic_cast<QKeyEvent&>(*event));
        if (!command) {
            return false;
        }
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            command();
        }
        return true;
    }

private:
    /// Returns the key's command, or an empty function if the view or the window should handle the key.
    [[nodiscard]] std::function<void()> command_for(const QKeyEvent& event) const {
        const QKeySequence key{
            QKeyCombination{event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event.key())}};
        const Actions& actions = *actions_;
        const auto running = [&actions](const std::string& id) {
            return [&actions, id] { actions.run(id); };
        };
        const auto is_shortcut = [&](std::string_view id) {
            return actions.get(id)->shortcuts().contains(key);
        };
        for (const auto& [settings, action] : actions.all()) {
            if (settings.id.starts_with("assets.") && action->shortcuts().contains(key)) {
                return running(settings.id);
            }
        }
        if (is_shortcut("edit.undo") && !files_->next_undo().empty()) {
            return running("assets.undo");
        }
        if (is_shortcut("edit.redo") && !files_->next_redo().empty()) {
            return running("assets.redo");
        }
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            return running("assets.open");
        }
        if (key == Qt::Key_Backspace) {
            return [this] { browser_->open_folder(folder_of(browser_->folder())); };
        }
        if (event.matches(QKeySequence::Find)) {
            return [this] { browser_->begin_search(); };
        }
        if (event.matches(QKeySequence::SelectAll)) {
            return [this] {
                browser_->active_view().selectAll();
                browser_->inspect();
            };
        }
        return {};
    }

    AssetBrowser* browser_;
    const Actions* actions_;
    const FileEdit* files_;
};

}  // namespace

void claim_asset_keys(AssetBrowser& browser, const Actions& actions, const FileEdit& files) {
    auto* keys = new AssetKeys{browser, actions, files};
    browser.tree().installEventFilter(keys);
    browser.list().installEventFilter(keys);
}

}  // namespace tenon::editor
