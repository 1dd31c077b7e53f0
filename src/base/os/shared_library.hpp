// Loads code into this process, for good: unloading is unsafe while a pointer, a thread_local or an exit
// handler may still lead into a library.
#pragma once

#include <tenon/diagnostic.hpp>

namespace tenon::os {

class SharedLibrary {
public:
    /// Binds every symbol at once, so that a missing one is an error now and no crash later. Loading a path a
    /// second time gives the first library again, whatever the file holds by then.
    [[nodiscard]] static Result<SharedLibrary> load(const std::filesystem::path& file);

    /// Null if the library exports no such name.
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
