// Checks the files of an exported game against its file list, and then replaces this process with the player.
#include "base/os/error_window.hpp"
#include "base/os/launch.hpp"
#include "project/exported.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#define XXH_INLINE_ALL
#define XXH_NO_INLINE_HINTS 1  // Forced inlining fails with -Og, which the sanitizer build uses.
#include <xxhash.h>

namespace {

namespace fs = std::filesystem;
namespace exported = tenon::exported;
namespace os = tenon::os;

/// After this many bytes, only file sizes are checked, so that a large game starts quickly. The list has the
/// programs first and the largest assets last.
constexpr std::uintmax_t most_bytes_to_read = std::uintmax_t{256} << 20U;

bool has_checksum(const fs::path& file, std::size_t size, std::uint64_t expected) {
    return os::test_file_content(file, size, [&](std::string_view bytes) {
        return XXH3_64bits(bytes.data(), bytes.size()) == expected;
    });
}

std::string file_problem(const fs::path& file, std::string_view problem) {
    return file.native() + ' ' + std::string{problem} + "; copy or download the game again";
}

std::vector<std::string> problems_with_files(const fs::path& folder) {
    const fs::path list_file = folder / exported::file_list;
    std::ifstream list{list_file};
    if (!list) {
        return {file_problem(list_file, "is missing")};
    }
    std::vector<std::string> problems;
    std::uintmax_t bytes_read = 0;
    for (std::string line; std::getline(list, line);) {
        if (line == exported::list_end) {
            return problems;
        }
        std::istringstream words{line};
        std::uint64_t checksum = 0;
        std::uintmax_t size = 0;
        std::string path;
        if (!std::getline((words >> std::hex >> checksum >> std::dec >> size).ignore(), path)) {
            break;
        }
        if (path.starts_with("licenses/")) {  // The game runs without the licence files.
            continue;
        }
        std::error_code missing;
        const std::uintmax_t found = fs::file_size(folder / path, missing);
        bytes_read += size;
        if (missing) {
            problems.push_back(file_problem(folder / path, "is missing"));
        } else if (found != size || (size > 0 && bytes_read <= most_bytes_to_read &&
                                     !has_checksum(folder / path, size, checksum))) {
            problems.push_back(file_problem(folder / path, "is damaged"));
        }
    }
    problems.push_back(file_problem(list_file, "is damaged"));
    return problems;
}

}  // namespace

int main(int argc, char** argv) {
    const fs::path program = os::this_program();
    const fs::path folder = program.parent_path();
    std::vector<std::string> problems = problems_with_files(folder);
    if (problems.empty()) {
        const fs::path player = folder / exported::player;
        std::error_code ignored;  // An archive may lose the executable bit.
        fs::permissions(player, fs::perms::owner_exec, fs::perm_options::add, ignored);
        os::prefer_newer_host_runtime(TENON_BUNDLED_RUNTIME);
        const std::error_code error = os::replace_this_process(player, argv);
        problems.push_back("cannot start " + player.native() + ": " + error.message());
    }
    for (const std::string& problem : problems) {
        std::cerr << "error: " << problem << '\n';
    }
    if (!exported::is_unattended({argv, argv + argc})) {
        os::show_error_window_despite_damage(folder / "lib", program.filename().native() + " cannot start",
                                             exported::summary_of(problems));
    }
    return 1;
}
