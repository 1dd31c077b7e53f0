#include "editor/assets/file_commands.hpp"

#include "editor/assets/asset_browser.hpp"
#include "editor/assets/asset_commands.hpp"
#include "editor/assets/system_trash.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/prefabs/prefab_commands.hpp"
#include "editor/widgets/dialogs.hpp"

namespace tenon::editor {

FileCommands::FileCommands(EditorContext& context, AssetBrowser& browser, FileRequests& requests)
    : context_(&context), browser_(&browser), files_(context.workspace()) {
    static SystemTrash trash;  // It has no state, and must outlive the workspace.
    context.workspace().set_trash(trash);
    const auto copy_in = [this](const std::vector<std::filesystem::path>& files, const std::string& folder) {
        browser_->reveal(
            finish_operation("The files cannot be copied into the project.", files_.import(files, folder)));
    };
    connections_ = {
        requests.rename.connect(
            [this](const std::string& path, const std::string& name) { rename(path, name); }),
        requests.move.connect(
            [this](const Paths& paths, const std::string& folder) { move_to(paths, folder); }),
        requests.import.connect(copy_in),
        requests.make_prefabs.connect([this](const std::vector<Entity>& entities, const std::string& folder) {
            browser_->reveal(create_prefabs_in(*context_, *browser_, entities, folder));
        }),
    };
}

void FileCommands::create(const std::string& name) {
    reveal_and_rename(files_.create(browser_->folder(), name));
}

void FileCommands::create_data(const AssetCategory& category) {
    reveal_and_rename(files_.create_data(browser_->folder(), category));
}

void FileCommands::create_shader(std::string_view template_name) {
    reveal_and_rename(files_.create_shader(browser_->folder(), template_name));
}

void FileCommands::create_material(const std::string& shader) {
    reveal_and_rename(files_.create_material(shader));
}

void FileCommands::create_variant(const std::string& base) {
    reveal_and_rename(files_.create_variant(base));
}

void FileCommands::begin_rename() {
    QAbstractItemView& view = browser_->active_view();
    browser_->bring_to_front();
    view.edit(view.selectionModel()->selectedIndexes().front());
}

void FileCommands::duplicate() {
    browser_->reveal(finish_operation("The selection cannot be duplicated.",
                                      files_.duplicate(browser_->selected_paths())));
}

void FileCommands::remove() {
    const Paths paths = browser_->selected_paths();
    if (may_delete(context_->workspace(), *browser_, browser_->selected())) {
        finish_operation("The selection was not deleted.", files_.remove(paths));
    }
}

void FileCommands::undo() {
    browser_->reveal(finish_operation("The file change cannot be undone.", files_.undo()));
}

void FileCommands::redo() {
    browser_->reveal(finish_operation("The file change cannot be redone.", files_.redo()));
}

FileCommands::Paths FileCommands::finish_operation(const QString& failure, const Result<Paths>& outcome) {
    changed.notify();
    browser_->apply_file_changes();
    if (!outcome) {
        report_error(context_->log(), *browser_, failure, outcome.error());
    }
    return outcome.value_or(Paths{});
}

void FileCommands::reveal_and_rename(const Result<Paths>& created) {
    if (const Paths made = finish_operation("The file or folder cannot be created.", created);
        !made.empty()) {
        browser_->reveal(made);
        if (is_data(context_->workspace().assets().index().category_at(made.front()))) {
            browser_->inspect();
        }
        begin_rename();
    }
}

void FileCommands::rename(const std::string& path, const std::string& name) {
    const bool was_open = path == browser_->folder();
    const bool was_selected = browser_->selected_paths() == Paths{path};
    const bool was_shown = context_->selection().assets() == std::vector{path};
    const Paths renamed =
        finish_operation("The file or folder cannot be renamed.", files_.rename(path, name));
    if (was_shown && !renamed.empty()) {
        context_->selection().show_assets({renamed.front()});
    }
    if (was_open && !renamed.empty()) {
        browser_->open_folder(renamed.front());
    } else if (was_selected) {
        browser_->list().select(renamed.empty() ? Paths{path} : renamed);
    }
}

void FileCommands::move_to(const Paths& paths, const std::string& folder) {
    const bool was_open = paths == Paths{browser_->folder()};
    if (const Paths moved = finish_operation("The files cannot be moved.", files_.move(paths, folder));
        was_open && !moved.empty()) {
        browser_->open_folder(moved.front());
    }
}

}  // namespace tenon::editor
