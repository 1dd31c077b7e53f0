#include "support/playground.hpp"

#include "base/os/machine.hpp"

namespace tenon::testing {

std::filesystem::path source_folder() {
    return os::engine_folder() / TENON_SOURCE_FOLDER;
}

std::filesystem::path copy_playground(const Scratch& folder) {
    std::filesystem::path copy = folder / "playground";
    std::filesystem::create_directory(copy);
    for (const auto& entry : std::filesystem::directory_iterator{source_folder() / "examples/playground"}) {
        if (const std::filesystem::path name = entry.path().filename(); name != ".tenon") {
            std::filesystem::copy(entry, copy / name, std::filesystem::copy_options::recursive);
        }
    }
    return copy;
}

}  // namespace tenon::testing
