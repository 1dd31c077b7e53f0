// Checks the files of an exported game against their list, and becomes its player.
#include "project/exported.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

namespace {

namespace fs = std::filesystem;
namespace exported = tenon::exported;

/// So that a large game starts quickly, only the sizes of further files are checked. The list has the
/// programs first and the largest assets last.
constexpr std::uintmax_t most_bytes_to_read = std::uintmax_t{256} << 20U;

bool has_checksum(const fs::path& file, std::size_t size, std::uint64_t expected) {
    const int descriptor = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
    void* const bytes = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, descriptor, 0);
    const bool matches =
        bytes != MAP_FAILED && exported::checksum({static_cast<const char*>(bytes), size}) == expected;
    ::munmap(bytes, size);
    ::close(descriptor);
    return matches;
}

bool complain(const fs::path& file, std::string_view fault) {
    std::cerr << "error: " << file.native() << ' ' << fault << "; copy or download the game again\n";
    return false;
}

bool is_whole(const fs::path& folder) {
    const fs::path list_file = folder / exported::file_list;
    std::ifstream list{list_file};
    if (!list) {
        return complain(list_file, "is missing");
    }
    bool whole = true;
    std::uintmax_t bytes_read = 0;
    for (std::string line; std::getline(list, line);) {
        if (line == exported::list_end) {
            return whole;
        }
        std::istringstream words{line};
        std::uint64_t checksum = 0;
        std::uintmax_t size = 0;
        std::string path;
        if (!std::getline((words >> std::hex >> checksum >> std::dec >> size).ignore(), path)) {
            break;
        }
        if (path.starts_with("licenses/")) {  // The game plays without them.
            continue;
        }
        std::error_code missing;
        const std::uintmax_t found = fs::file_size(folder / path, missing);
        bytes_read += size;
        if (missing) {
            whole = complain(folder / path, "is missing");
        } else if (found != size || (size > 0 && bytes_read <= most_bytes_to_read &&
                                     !has_checksum(folder / path, size, checksum))) {
            whole = complain(folder / path, "is damaged");
        }
    }
    return complain(list_file, "is damaged");
}

/// A process has one C++ runtime, and the host's GPU driver may need a newer one than the game brings. A
/// newer one serves the game too.
void prefer_newer_host_runtime() {
    const link_map* host = nullptr;
    void* const handle = ::dlopen("libstdc++.so.6", RTLD_LAZY);
    if (handle == nullptr || ::dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&host)) != 0) {
        return;
    }
    std::error_code ignored;
    const fs::path file = fs::canonical(host->l_name, ignored);
    if (::strverscmp(file.filename().c_str(), TENON_BUNDLED_RUNTIME) > 0) {
        // NOLINTBEGIN(concurrency-mt-unsafe): there is one thread
        const char* const others = std::getenv("LD_PRELOAD");
        ::setenv("LD_PRELOAD", (file.native() + ':' + (others != nullptr ? others : "")).c_str(), 1);
        // NOLINTEND(concurrency-mt-unsafe)
    }
}

}  // namespace

int main(int /*argc*/, char** argv) {
    std::error_code ignored;
    const fs::path folder = fs::read_symlink("/proc/self/exe", ignored).parent_path();
    if (is_whole(folder)) {
        const fs::path player = folder / exported::player;
        fs::permissions(player, fs::perms::owner_exec, fs::perm_options::add,
                        ignored);  // An archive may lose that.
        prefer_newer_host_runtime();
        ::execv(player.c_str(), argv);
        std::cerr << "error: cannot start " << player.native() << ": "
                  << std::generic_category().message(errno) << '\n';
    }
    return 1;
}
