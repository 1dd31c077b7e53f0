#include "authoring/scripts/draft.hpp"

#include "assets/asset_folders.hpp"
#include "assets/import_settings.hpp"
#include "base/file_batch.hpp"
#include "base/os/process.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>
#include <set>

namespace tenon {

namespace fs = std::filesystem;

Draft::Draft(const Project& project)
    : project_(&project), root_(project.local_folder() / "drafts" / concat(os::this_process_id())) {}

Draft::~Draft() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

Result<> Draft::fill() {
    std::error_code error;
    os::remove_abandoned(root_.parent_path());
    fs::remove_all(root_, error);  // An interrupted process may have had the same process id.
    if (Result<> made = project_->make_local_folder(); !made) {
        return made;
    }
    fs::create_directories(root_, error);
    const AssetIndex index{project_->root()};
    std::set<std::string> paths{std::string{import_defaults_name}};
    for (const std::string& asset : std::views::keys(index.entries())) {
        paths.insert({asset, meta_file_of(asset)});
    }
    for (const std::string& folder : asset_folders(project_->root())) {
        paths.insert(fs::path{folder} / import_defaults_name);
    }
    for (const std::string& path : paths) {
        const fs::path original = fs::canonical(project_->root() / path, error);
        if (error) {
            continue;
        }
        fs::create_directories((root_ / path).parent_path(), error);
        if (fs::create_hard_link(original, root_ / path, error); error) {
            fs::copy_file(original, root_ / path, fs::copy_options::skip_existing, error);
        }
        if (error) {
            return fail(concat("cannot make a copy to work on: ", error.message()), original);
        }
        stamps_[path] = {.original = stamp_of(original), .copy = stamp_of(root_ / path)};
    }
    return {};
}

Diagnostic Draft::translated(Diagnostic diagnostic) const {
    if (lies_within(diagnostic.file, root_)) {
        diagnostic.file = project_->root() / diagnostic.file.lexically_relative(root_);
    }
    for (const std::string& prefix : {root_.native() + '/', display_path(root_) + '/'}) {
        for (std::size_t at = 0; (at = diagnostic.message.find(prefix)) != std::string::npos;) {
            diagnostic.message.erase(at, prefix.size());
        }
    }
    return diagnostic;
}

std::vector<std::string> Draft::changes() const {
    std::vector<std::string> paths;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{root_, error}) {
        std::string path = entry.path().lexically_relative(root_);
        const auto known = stamps_.find(path);
        if (entry.is_regular_file(error) &&
            (known == stamps_.end() || known->second.copy != stamp_of(entry)) &&
            read_file(entry) != read_file(project_->root() / path)) {
            paths.push_back(std::move(path));
        }
    }
    std::ranges::sort(paths);
    return paths;
}

Result<> Draft::commit() const {
    FileBatch batch;
    for (const std::string& path : changes()) {
        const fs::path file = project_->root() / path;
        if (!is_place_for_assets(project_->root(), path)) {
            return fail("this folder is an export, a build or another project; save somewhere else", file);
        }
        const auto known = stamps_.find(path);
        if (stamp_of(file) != (known != stamps_.end() ? known->second.original : std::nullopt)) {
            return fail("the file was changed while the script ran; run it again", file);
        }
        Result<std::string> text = read_file(root_ / path);
        if (!text) {
            return std::unexpected{text.error()};
        }
        batch.write(file, *std::move(text));
    }
    return batch.commit();
}

}  // namespace tenon
