#include "authoring/files/file_edit.hpp"

#include "assets/import/model_import.hpp"
#include "authoring/files/file_work.hpp"
#include "authoring/files/new_assets.hpp"
#include "authoring/files/open_assets.hpp"
#include "authoring/files/outside_files.hpp"
#include "authoring/prefabs/closed_files.hpp"
#include "authoring/prefabs/family.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

using Paths = FileEdit::Paths;

bool is_folder(const fs::path& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

Result<> check_vacant(const fs::path& path) {
    std::error_code error;
    if (fs::exists(fs::symlink_status(path, error))) {
        return fail(concat("the folder already has a ", quote(path.filename().native())), path);
    }
    return {};
}

Result<> check_name(std::string_view name) {
    if (name.empty() || name.starts_with('.') || name.ends_with(".meta")) {
        return fail("a name cannot be empty, begin with a dot or end in .meta, as the file would be hidden");
    }
    if (name.find_first_of("/\\") != std::string_view::npos) {
        return fail("a name cannot contain a slash; to move a file, drag it onto a folder");
    }
    return {};
}

bool is_already_at(const fs::path& source, const fs::path& target) {
    return stamp_of(target) && read_file(source) == read_file(target);
}

std::string label_of_file_step(const History::Step* step) {
    return step != nullptr && !step->files.empty() ? step->transaction.label() : "";
}

fs::path place_beside(const fs::path& model, const fs::path& needed) {
    return lies_within(needed, model.parent_path()) ? needed.lexically_relative(model.parent_path())
                                                    : needed.filename();
}

}  // namespace

Result<Paths> FileEdit::create(const std::string& folder, const std::string& name) {
    const fs::path path = unused_path(file_at(folder) / name, category_of(name) == AssetCategory::any);
    return run("Create", {&path, 1}, [](const fs::path& file) {
        return create_asset(file).transform([&] { return Change{.to = file}; });
    });
}

Result<Paths> FileEdit::create_data(const std::string& folder, const AssetCategory& category) {
    const fs::path path = unused_path(
        file_at(folder) / concat("New ", spelled_out(category.name()), data_extension_of(category)), false);
    return run("Create", {&path, 1}, [&](const fs::path& file) {
        return create_data_asset(file, category).transform([&] { return Change{.to = file}; });
    });
}

Result<Paths> FileEdit::create_shader(const std::string& folder, std::string_view template_name) {
    const fs::path path = unused_path(file_at(folder) / concat(spelled_out(template_name), ".shader"), false);
    return run("Create", {&path, 1}, [&](const fs::path& file) {
        return tenon::create_shader(file, template_name).transform([&] { return Change{.to = file}; });
    });
}

Result<Paths> FileEdit::create_material(const std::string& shader) {
    const fs::path path = unused_path(file_at(shader).replace_extension(".material"), false);
    return run("Create", {&path, 1}, [&](const fs::path& file) {
        return workspace_->assets()
            .reference_to(shader)
            .and_then([&](const AssetRef& reference) { return tenon::create_material(file, reference); })
            .transform([&] { return Change{.to = file}; });
    });
}

Result<Paths> FileEdit::create_variant(const std::string& base) {
    AssetLibrary& assets = workspace_->assets();
    const AssetCategory category = assets.index().category_at(base);
    const fs::path original = file_at(base);
    const std::string name = concat(original.stem().native(), " Variant",
                                    is_data(category) ? data_extension_of(category) : ".prefab");
    const fs::path path = unused_path(original.parent_path() / name, false);
    return run("Create", {&path, 1}, [&](const fs::path& file) {
        return assets.reference_to(base)
            .and_then([&](const AssetRef& reference) {
                return is_data(category) ? create_data_asset(file, category, reference)
                                         : tenon::create_variant(reference, file, assets)
                                               .transform([](const AssetRef& /*variant*/) {});
            })
            .transform([&] { return Change{.to = file}; });
    });
}

Result<Paths> FileEdit::rename(const std::string& path, std::string_view name) {
    const fs::path from = file_at(path);
    const std::string extension = is_folder(from) ? "" : from.extension();
    const fs::path to = from.parent_path() / concat(name, name.ends_with(extension) ? "" : extension);
    return check_name(name).and_then([&]() -> Result<Paths> {
        if (to == from) {
            return Paths{path};
        }
        const History::Step* last = workspace_->stage().history().next_undo();
        const bool is_new = last != nullptr && last->files.size() == 1 && last->files.front().from.empty() &&
                            last->files.front().to == from;
        return run("Rename", {&from, 1}, [&](const fs::path& file) {
            Result<Change> moved = relocate(file, to);
            if (moved && is_new && workspace_->stages().find_document(to) == nullptr) {
                workspace_->log().succeeded(name_root_after_file(to, from.stem().native()));
            }
            return moved;
        });
    });
}

Result<Paths> FileEdit::move(const Paths& paths, const std::string& folder) {
    const fs::path target = file_at(folder);
    std::vector<fs::path> files = files_at(paths);
    std::erase_if(files, [&](const fs::path& file) { return file.parent_path() == target; });
    return run("Move", files, [&](const fs::path& file) { return relocate(file, target / file.filename()); });
}

bool FileEdit::can_move(const Paths& paths, const std::string& folder) {
    const auto holds_folder = [&](const std::string& path) {
        return path.empty() || lies_within(folder, path);
    };
    const auto is_elsewhere = [&](const fs::path& path) { return path.parent_path() != folder; };
    return std::ranges::none_of(paths, holds_folder) && std::ranges::any_of(paths, is_elsewhere);
}

Result<Paths> FileEdit::duplicate(const Paths& paths) {
    return run("Duplicate", files_at(paths), [this](const fs::path& file) { return copy(file, file); });
}

Result<Paths> FileEdit::import(std::span<const fs::path> files, const std::string& folder) {
    std::map<fs::path, fs::path> targets;  // Keyed by source path.
    std::map<fs::path, Relocations> models;
    std::vector<fs::path> sources;
    const auto bring = [&](const fs::path& source, const fs::path& target) {
        if (targets.try_emplace(source, target).second && !is_already_at(source, target)) {
            sources.push_back(source);
        }
    };
    for (const fs::path& file : files) {
        if (file.extension() != ".meta") {  // A .meta file is copied with its asset.
            sources.push_back(full_path(file));
            targets.emplace(sources.back(), file_at(folder) / sources.back().filename());
        }
    }
    // Also import the files that a model depends on, at the relative paths that it expects if possible.
    for (const fs::path& model : std::vector{sources}) {
        models[model] =
            category_of(model) == AssetCategory::model ? outside_files({.file = model}) : Relocations{};
        for (const fs::path& needed : std::views::values(models[model])) {
            if (stamp_of(needed) && !workspace_->assets().index().relative(needed)) {
                bring(needed, file_at(folder) / place_beside(model, needed));
            }
        }
    }
    Result<Paths> imported = run("Import", sources, [&](const fs::path& source) {
        return copy(source, targets.at(source)).transform([&](Change change) {
            targets.at(source) = change.to;
            return change;
        });
    });
    for (auto [model, needs] : imported ? models : decltype(models){}) {
        for (fs::path& needed : std::views::values(needs)) {
            needed = targets.contains(needed) ? targets.at(needed) : needed;
        }
        workspace_->log().succeeded(record_outside_files(workspace_->assets(), targets.at(model), needs));
    }
    return imported;
}

Result<Paths> FileEdit::remove(const Paths& paths) {
    return run("Delete", files_at(paths), [this](const fs::path& file) { return discard(file); });
}

std::string FileEdit::next_undo() const {
    return label_of_file_step(workspace_->stage().history().next_undo());
}

std::string FileEdit::next_redo() const {
    return label_of_file_step(workspace_->stage().history().next_redo());
}

Result<Paths> FileEdit::undo() {
    workspace_->end_gesture();
    return revert(workspace_->stage().history().next_undo(), Direction::back);
}

Result<Paths> FileEdit::redo() {
    workspace_->end_gesture();
    return revert(workspace_->stage().history().next_redo(), Direction::forward);
}

Result<Paths> FileEdit::run(std::string_view verb, std::span<const fs::path> files, const Command& command) {
    std::vector<Change> changes;
    const Result<> done = for_all(files, [&](const fs::path& file) {
        return command(file).transform([&](Change change) { changes.push_back(std::move(change)); });
    });
    workspace_->stage().record(concat(verb, ' ',
                                      files.size() == 1 ? files.front().filename().native()
                                                        : counted(files.size(), "item", "items")),
                               changes);
    Paths paths = conclude(changes);
    return done.transform([&] { return std::move(paths); });
}

Result<Paths> FileEdit::revert(const History::Step* step, Direction direction) {
    if (step == nullptr || step->files.empty()) {
        return {};
    }
    Stage& stage = workspace_->stage();
    std::vector<Change> left = step->files;
    std::vector<Change> made;
    Result<> done;
    while (done && !left.empty()) {
        done = reverse(left.back()).transform([&](Change change) { made.push_back(std::move(change)); });
        if (!done) {
            // Drop the change. If it stayed, it would block undoing every earlier step, including scene
            // edits.
            const Change& failed = left.back();
            done.error().message += failed.to.empty() ? ", so the deleted one stays in the trash"
                                                      : concat(", so ", quote(failed.to.filename().native()),
                                                               " stays where it is");
        }
        left.pop_back();
    }
    stage.note_files_reversed(direction, made, std::move(left));
    Paths paths = conclude(made);
    return done.transform([&] { return std::move(paths); });
}

Paths FileEdit::conclude(std::span<const Change> changes) {
    Paths paths;
    std::vector<fs::path> touched;
    for (const Change& change : changes) {
        touched.push_back(change.to.empty() ? change.from : change.to);
        if (!change.to.empty()) {
            paths.push_back(change.to.lexically_relative(file_at("")).generic_string());
        }
    }
    workspace_->files_changed(touched);
    return paths;
}

Result<FileEdit::Change> FileEdit::relocate(const fs::path& from, const fs::path& to) {
    // Check here, because move_asset() would treat an existing folder of that name as the folder to move
    // into.
    return check_vacant(to).and_then([&] { return move_asset(*workspace_, from, to); }).transform([&] {
        return Change{.from = from, .to = to};
    });
}

Result<FileEdit::Change> FileEdit::copy(const fs::path& from, const fs::path& wanted) {
    const fs::path to = unused_path(wanted, is_folder(from));
    Result<> copied;
    work_on_files(*workspace_, "Copying " + from.filename().native(),
                  [&](AssetLibrary& assets, Log& /*log*/) { copied = copy_asset(assets, from, to); });
    return copied.transform([&] { return Change{.to = to}; });
}

Result<FileEdit::Change> FileEdit::discard(const fs::path& file) {
    if (file == file_at("") || file == workspace_->project().file()) {
        return fail("the project folder and tenon.json cannot be deleted", file);
    }
    Trash* const trash = workspace_->trash();
    if (trash == nullptr) {
        return fail("there is no trash, so the file cannot be deleted", file);
    }
    return trash->put(file).and_then([&](const fs::path& trashed) -> Result<Change> {
        const fs::path meta = meta_file_of(file);
        const Result<fs::path> trashed_meta = stamp_of(meta) ? trash->put(meta) : fs::path{};
        if (!trashed_meta) {
            workspace_->log().succeeded(trash->restore(trashed, file));
            return std::unexpected{trashed_meta.error()};
        }
        return Change{.from = file, .trashed = trashed, .trashed_meta = *trashed_meta};
    });
}

Result<FileEdit::Change> FileEdit::reverse(const Change& change) {
    if (!change.to.empty()) {
        return change.from.empty() ? discard(change.to) : relocate(change.to, change.from);
    }
    const fs::path meta = meta_file_of(change.from);
    Trash* const trash = workspace_->trash();
    if (trash == nullptr) {
        return fail("there is no trash, so the file cannot be restored", change.from);
    }
    return check_vacant(change.from)
        .and_then([&] { return check_vacant(meta); })
        .and_then([&] { return trash->restore(change.trashed, change.from); })
        .transform([&] {
            if (!change.trashed_meta.empty()) {
                workspace_->log().succeeded(trash->restore(change.trashed_meta, meta));
            }
            return Change{.to = change.from};
        });
}

fs::path FileEdit::file_at(const std::string& path) const {
    const fs::path& root = workspace_->assets().root();
    return path.empty() ? root : root / path;
}

std::vector<fs::path> FileEdit::files_at(const Paths& paths) const {
    std::vector<fs::path> files;
    for (const std::string& path : paths) {
        const auto holds_it = [&](const std::string& other) {
            return path.size() > other.size() && path[other.size()] == '/' && path.starts_with(other);
        };
        if (std::ranges::none_of(paths, holds_it)) {
            files.push_back(file_at(path));
        }
    }
    return files;
}

}  // namespace tenon
