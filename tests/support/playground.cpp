#include "support/playground.hpp"

#include "base/os/machine.hpp"

namespace tenon::testing {

std::filesystem::path source_folder() {
    return os::engine_folder() / TENON_SOURCE_FOLDER;
}

std::filesystem::path test_data(std::string_view name) {
    return source_folder() / "tests/data" / name;
}

void copy_test_data(std::string_view name, const std::filesystem::path& destination) {
    std::filesystem::create_directories(destination);
    std::filesystem::copy(test_data(name), destination, std::filesystem::copy_options::recursive);
}

std::filesystem::path copy_example(const Scratch& folder, std::string_view name) {
    std::filesystem::path copy = folder / name;
    std::filesystem::create_directory(copy);
    for (const auto& entry : std::filesystem::directory_iterator{source_folder() / "examples" / name}) {
        if (const std::filesystem::path file = entry.path().filename(); file != ".tenon") {
            std::filesystem::copy(entry, copy / file, std::filesystem::copy_options::recursive);
        }
    }
    return copy;
}

std::filesystem::path copy_playground(const Scratch& folder) {
    return copy_example(folder, "playground");
}

std::filesystem::path copy_workshop(const Scratch& folder) {
    copy_example(folder, "shapes");
    return copy_example(folder, "workshop");
}

}  // namespace tenon::testing
