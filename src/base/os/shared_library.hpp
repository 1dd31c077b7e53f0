// Loads a shared library permanently. Unloading is unsafe while a pointer, a thread_local or an exit handler
// may still refer to the library.
#pragma once

#include <tenon/diagnostic.hpp>

namespace tenon::os {

class SharedLibrary {
public:
    /// Binds all symbols immediately, so that a missing symbol is an error now instead of a crash later.
    /// Loading the same path again returns the first library, even if the file has changed.
    [[nodiscard]] static Result<SharedLibrary> load(const std::filesystem::path& file);

    /// Returns null if the library does not export `name`.
    template <class Signature>
    [[nodiscard]] Signature* function(const char* name) const {
        return reinterpret_cast<Signature*>(symbol(name));
    }

private:
    explicit SharedLibrary(void* handle) : handle_(handle) {}

    [[nodiscard]] void* symbol(const char* name) const;

    void* handle_;
};

}  // namespace tenon::os
