// Copies programs into an exported game, with the libraries that they need and those libraries' licences.
#pragma once

#include "project/code/toolchain.hpp"

#include <map>
#include <set>

namespace tenon {

struct Package;

class GamePrograms {
public:
    GamePrograms(Toolchain toolchain, std::filesystem::path folder)
        : toolchain_(std::move(toolchain)), folder_(std::move(folder)) {}

    /// Copies a program or library to `place` in the folder, and sets its library search path to lib/ only.
    [[nodiscard]] Result<> add(const std::filesystem::path& file, const std::filesystem::path& place) {
        return add(file, place, Lines::dropped);
    }

    /// Like add(), for the project's library. Its dependencies are copied from wherever the loader finds
    /// them.
    [[nodiscard]] Result<> add_plugins(const std::filesystem::path& library);

    /// Adds a prebuilt package to the folder `place`, with the libraries in its lib/ and the texts in its
    /// licenses/.
    [[nodiscard]] Result<> add_package(const Package& package, const std::filesystem::path& place);

    /// Writes the licenses/ folder for everything that was added.
    [[nodiscard]] Result<> add_licenses() const;

    /// The launcher gets no library search path, because it inspects the host's libraries and uses none of
    /// the game's.
    [[nodiscard]] Result<> add_launcher(const std::filesystem::path& file,
                                        const std::filesystem::path& place) const;

private:
    /// Whether to keep the debug line tables, which give crash reports their source lines.
    enum class Lines : std::uint8_t { dropped, kept };

    [[nodiscard]] Result<> add(const std::filesystem::path& file, const std::filesystem::path& place,
                               Lines lines);

    /// Returns the library's path, or an empty path if it is not part of Tenon or the environment and is not
    /// linked by the plugins.
    [[nodiscard]] std::filesystem::path source_of(const std::string& library) const;

    [[nodiscard]] Result<std::string> run_tool(const char* name, std::vector<std::string> arguments) const;
    [[nodiscard]] Result<> add_needed_by(const std::filesystem::path& file);

    Toolchain toolchain_;
    std::filesystem::path folder_;
    std::set<std::filesystem::path> from_environment_;
    // Keyed by the name in the dependency list.
    std::map<std::string, std::filesystem::path> linked_by_plugins_;
    std::filesystem::path package_libraries_;  // The lib/ of the package that is being added.
    std::set<std::string> package_licenses_;   // Lines for the list of licences.
};

/// Creates missing parent folders. The copy is writable even if the original is not.
[[nodiscard]] Result<> copy_for_export(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace tenon
