#include "authoring/files/moved_links.hpp"

#include "assets/asset_folders.hpp"

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Resolves all symbolic links in the path except its last component. This is needed because a link's target
/// is relative to the real folder that contains the link.
fs::path physical(const fs::path& path) {
    const fs::path whole = path.has_filename() ? path : path.parent_path();
    return (full_path(whole.parent_path()) / whole.filename()).lexically_normal();
}

}  // namespace

void relink_for_move(const fs::path& root, const AssetMove& move, FileBatch& batch) {
    const AssetMove real{.from = physical(move.from), .to = physical(move.to)};
    const AssetMove real_meta{.from = meta_file_of(real.from), .to = meta_file_of(real.to)};
    const auto afterwards = [&](const fs::path& path) { return real_meta.applied_to(real.applied_to(path)); };

    std::vector<std::string> folders = asset_folders(root);
    folders.emplace_back();
    std::error_code error;
    for (const std::string& folder : folders) {
        for (fs::directory_iterator next{root / folder, error}; next != fs::directory_iterator{};
             next.increment(error)) {
            if (!next->is_symlink(error)) {
                continue;
            }
            const fs::path written = fs::read_symlink(*next, error);
            const fs::path link = physical(*next);
            const fs::path target = physical(link.parent_path() / written);
            const fs::path new_folder = afterwards(link).parent_path();
            const fs::path new_target = afterwards(target);
            if (written.is_absolute() ? new_target != target
                                      : new_target.lexically_relative(new_folder) !=
                                            target.lexically_relative(link.parent_path())) {
                batch.relink(link,
                             written.is_absolute() ? new_target : new_target.lexically_relative(new_folder));
            }
        }
    }
}

}  // namespace tenon
