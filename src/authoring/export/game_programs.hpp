// Puts programs into an exported game, with the libraries that they need and those libraries' licences.
#pragma once

#include "project/code/toolchain.hpp"

#include <map>
#include <set>

namespace tenon {

class GamePrograms {
public:
    GamePrograms(Toolchain toolchain, std::filesystem::path folder)
        : toolchain_(std::move(toolchain)), folder_(std::move(folder)) {}

    /// Copies a program or a library to that place in the folder, from where it then looks into lib/ alone.
    [[nodiscard]] Result<> add(const std::filesystem::path& file, const std::filesystem::path& place) {
        return add(file, place, Lines::dropped);
    }

    /// As add(), for the project's library. What it links to is taken from wherever the loader finds it.
    [[nodiscard]] Result<> add_plugins(const std::filesystem::path& library);

    /// Writes licenses/, for all that was added.
    [[nodiscard]] Result<> add_licenses() const;

    /// It gets no search path, as it looks at the host's libraries and uses none of the game's.
    [[nodiscard]] Result<> add_launcher(const std::filesystem::path& file,
                                        const std::filesystem::path& place) const;

private:
    enum class Lines : std::uint8_t { dropped, kept };  ///< The tables that give a crash its source lines.

    [[nodiscard]] Result<> add(const std::filesystem::path& file, const std::filesystem::path& place,
                               Lines lines);

    /// Empty for a library that is neither Tenon's, nor the environment's, nor linked by the plugins.
    [[nodiscard]] std::filesystem::path source_of(const std::string& library) const;

    [[nodiscard]] Result<std::string> run_tool(const char* name, std::vector<std::string> arguments) const;
    [[nodiscard]] Result<> add_needed_by(const std::filesystem::path& file);

    Toolchain toolchain_;
    std::filesystem::path folder_;
    std::set<std::filesystem::path> from_environment_;
    std::map<std::string, std::filesystem::path> linked_by_plugins_;  // By the name that asks for each.
};

/// Makes the folders on the way. The copy can be written to, whatever the original allows.
[[nodiscard]] Result<> copy_for_export(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace tenon
