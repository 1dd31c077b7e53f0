// System calls for an exported game's launcher. They are inline because the launcher links no Tenon library:
// it must run even if those libraries are corrupt.
#pragma once

#include "base/os/descriptor.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>

#include <cstring>
#include <filesystem>
#include <string>

namespace tenon::os {

[[nodiscard]] inline std::filesystem::path this_program() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

/// Calls `test` with the file's first `size` bytes and returns its result. Returns false if they cannot be
/// read.
template <class Test>
[[nodiscard]] bool test_file_content(const std::filesystem::path& file, std::size_t size, Test test) {
    const Descriptor descriptor{::open(file.c_str(), O_RDONLY | O_CLOEXEC)};
    void* const bytes = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, descriptor.get(), 0);
    if (bytes == MAP_FAILED) {
        return false;
    }
    const bool passed = test(std::string_view{static_cast<const char*>(bytes), size});
    ::munmap(bytes, size);
    return passed;
}

/// Makes the programs that this process starts use the host's C++ runtime, if its version is higher than the
/// version in the file name `bundled`. A process can load only one runtime, and the host's GPU driver may
/// need the newer one.
inline void prefer_newer_host_runtime(const char* bundled) {
    const link_map* host = nullptr;
    void* const handle = ::dlopen("libstdc++.so.6", RTLD_LAZY);
    if (handle == nullptr || ::dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&host)) != 0) {
        return;
    }
    std::error_code ignored;
    const std::filesystem::path file = std::filesystem::canonical(host->l_name, ignored);
    if (::strverscmp(file.filename().c_str(), bundled) > 0) {
        // NOLINTBEGIN(concurrency-mt-unsafe): there is one thread
        const char* const others = std::getenv("LD_PRELOAD");
        ::setenv("LD_PRELOAD", (file.native() + ':' + (others != nullptr ? others : "")).c_str(), 1);
        // NOLINTEND(concurrency-mt-unsafe)
    }
}

/// Replaces this process with `program`, passing on the arguments of main(). Returns only on failure.
[[nodiscard]] inline std::error_code replace_this_process(const std::filesystem::path& program, char** argv) {
    ::execv(program.c_str(), argv);
    return {errno, std::generic_category()};
}

}  // namespace tenon::os
