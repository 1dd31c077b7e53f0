#include "base/os/shared_library.hpp"

#include "base/file.hpp"
#include "base/os/descriptor.hpp"

#include <tenon/text.hpp>

#include <cxxabi.h>
#include <dlfcn.h>
#include <elf.h>
#include <fcntl.h>

#include <cstdlib>
#include <memory>

namespace tenon::os {
namespace {

namespace fs = std::filesystem;

/// The loader maps a file without checking its length, and then crashes on a missing page. Linkers write the
/// section header table last, so a file that contains all of that table is complete.
bool is_truncated(const fs::path& file, std::uint64_t size) {
    const Descriptor descriptor{::open(file.c_str(), O_RDONLY | O_CLOEXEC)};
    Elf64_Ehdr header{};
    if (::read(descriptor.get(), &header, sizeof header) < 0) {
        return false;  // The loader will report the error.
    }
    return size < sizeof header ||
           size < header.e_shoff + (std::uint64_t{header.e_shnum} * header.e_shentsize);
}

std::string demangled(const std::string& symbol) {
    const std::unique_ptr<char, decltype(&std::free)> name{
        abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), &std::free};
    return name ? name.get() : symbol;
}

std::string loader_error(const fs::path& file) {
    std::string cause = ::dlerror();
    if (const std::string own_name = concat(file.native(), ": "); cause.starts_with(own_name)) {
        cause.erase(0, own_name.size());
    }
    constexpr std::string_view undefined = "undefined symbol: ";
    return cause.starts_with(undefined) ? concat(undefined, demangled(cause.substr(undefined.size())))
                                        : cause;
}

}  // namespace

Result<SharedLibrary> SharedLibrary::load(const fs::path& file) {
    const fs::path path = full_path(file);  // dlopen would look up a bare name in the search path.
    if (const auto stamp = stamp_of(path); stamp && is_truncated(path, stamp->size)) {
        return fail("cannot load the library: the file is truncated or corrupt", file);
    }
    void* handle = ::dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (handle == nullptr) {
        return fail(concat("cannot load the library: ", loader_error(path)), file);
    }
    return SharedLibrary{handle};
}

void* SharedLibrary::symbol(const char* name) const {
    return ::dlsym(handle_, name);
}

}  // namespace tenon::os
