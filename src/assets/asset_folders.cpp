#include "assets/asset_folders.hpp"

#include <algorithm>
#include <array>

namespace tenon {
namespace {

namespace fs = std::filesystem;

constexpr std::array generated_folder_marks{"CMakeCache.txt", "tenon-game.txt"};

bool is_foreign_folder(const fs::path& folder) {
    std::error_code error;
    return fs::exists(folder / "tenon.json", error) || is_generated_folder(folder);
}

bool leads_back_up(const fs::directory_entry& folder) {
    std::error_code error;
    if (!folder.is_symlink(error)) {
        return false;
    }
    for (fs::path above = folder.path(); above.has_relative_path();) {
        above = above.parent_path();
        if (fs::equivalent(above, folder.path(), error)) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool is_generated_folder(const fs::path& folder) {
    std::error_code error;
    return std::ranges::any_of(generated_folder_marks,
                               [&](const char* name) { return fs::exists(folder / name, error); });
}

bool decides_about_its_folder(const fs::path& file) {
    return file.filename() == "tenon.json" ||
           std::ranges::contains(generated_folder_marks, file.filename().native());
}

bool is_asset_folder(const fs::directory_entry& folder) {
    std::error_code error;
    return folder.is_directory(error) && !folder.path().filename().native().starts_with('.') &&
           !is_foreign_folder(folder.path()) && !leads_back_up(folder);
}

bool is_place_for_assets(const fs::path& root, const fs::path& relative) {
    fs::path path = root;
    return std::ranges::all_of(relative, [&](const fs::path& name) {
        std::error_code error;
        const fs::directory_entry entry{path /= name, error};
        return entry.is_directory(error) ? is_asset_folder(entry) : !name.native().starts_with('.');
    });
}

void walk_asset_folders(const fs::path& root, const AssetEntryVisitor& visit) {
    std::error_code error;
    for (std::vector<fs::path> pending{root}; !pending.empty();) {
        const fs::path folder = std::move(pending.back());
        pending.pop_back();
        for (fs::directory_iterator next{folder, error}; next != fs::directory_iterator{};
             next.increment(error)) {
            const bool is_entered = is_asset_folder(*next);
            if (is_entered) {
                pending.push_back(next->path());
            }
            visit(*next, is_entered);
        }
    }
}

std::vector<std::string> asset_folders(const fs::path& root) {
    std::vector<std::string> found;
    walk_asset_folders(root, [&](const fs::directory_entry& entry, bool is_entered) {
        if (is_entered) {
            found.push_back(entry.path().lexically_relative(root).generic_string());
        }
    });
    std::ranges::sort(found);
    return found;
}

}  // namespace tenon
