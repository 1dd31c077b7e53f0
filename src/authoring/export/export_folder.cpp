#include "authoring/export/export_folder.hpp"

#include "base/file.hpp"
#include "base/file_batch.hpp"
#include "base/os/process.hpp"
#include "project/exported.hpp"

#include <tenon/text.hpp>

#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view work_folder_name = ".tenon-export";

}  // namespace

std::vector<fs::path> files_below(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder, error}) {
        if (!entry.is_directory(error)) {
            files.push_back(entry.path().lexically_relative(folder));
        }
    }
    return files;
}

ExportFolder::ExportFolder(fs::path folder, std::string release)
    : folder_(std::move(folder)), work_(folder_ / work_folder_name / concat(os::this_process_id())),
      release_(std::move(release)), existed_(stamp_of(folder_)) {
    os::remove_abandoned(work_.parent_path());
}

ExportFolder::~ExportFolder() {
    std::error_code ignored;
    fs::remove_all(work_, ignored);
    fs::remove(work_.parent_path(), ignored);  // fs::remove() removes a folder only if it is empty.
    if (!existed_) {
        fs::remove(folder_, ignored);
    }
}

Result<> ExportFolder::check() const {
    if (!existed_ || stamp_of(folder_ / exported::file_list)) {
        return {};
    }
    const auto is_content = [](const fs::directory_entry& entry) {
        // A newly formatted disk contains lost+found.
        return entry.path().filename() != work_folder_name && entry.path().filename() != "lost+found";
    };
    std::error_code error;
    const fs::directory_iterator entries{folder_, error};
    if (error || std::ranges::any_of(entries, is_content)) {
        return fail("this is neither an empty folder nor an earlier export; choose another folder", folder_);
    }
    return {};
}

std::vector<fs::path> ExportFolder::previous_files() const {
    std::vector<fs::path> files;
    const std::string list = read_file(folder_ / exported::file_list).value_or("");
    for (const auto line : std::views::split(list, '\n')) {
        const std::string_view words{line};
        const std::size_t second_space = words.find(' ', words.find(' ') + 1);
        const fs::path file = (folder_ / words.substr(second_space + 1)).lexically_normal();
        if (std::error_code error; second_space != std::string_view::npos && lies_within(file, folder_) &&
                                   fs::is_regular_file(file, error)) {
            files.push_back(file.lexically_relative(folder_));
        }
    }
    if (stamp_of(folder_ / exported::file_list)) {
        files.emplace_back(exported::file_list);
    }
    return files;
}

Result<> ExportFolder::replace_game() const {
    const std::vector<fs::path> previous = previous_files();
    FileBatch batch;
    for (const fs::path& path : previous) {
        batch.move(folder_ / path, work_ / "old" / path);
    }
    for (const fs::path& path : files_below(staging())) {
        batch.move(staging() / path, folder_ / path);
    }
    return batch.commit().transform([&] {
        std::error_code not_empty;
        for (const fs::path& path : previous) {
            for (fs::path above = path.parent_path();
                 !above.empty() && fs::remove(folder_ / above, not_empty);) {
                above = above.parent_path();
            }
        }
    });
}

}  // namespace tenon
