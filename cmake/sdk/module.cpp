// Defines the only symbol that the engine looks up in a library. Every project and package compiles this
// file.
#include <tenon/registration.hpp>

extern "C" [[gnu::visibility("default")]] const tenon::Module* tenon_module() {
    static const tenon::Module module{.registrations = tenon::Registration::latest};
    return &module;
}
