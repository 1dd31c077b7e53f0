// Puts programs into an exported game, with the libraries that they need and those libraries' licences.
#pragma once

#include "project/toolchain.hpp"

#include <set>

namespace tenon {

class GamePrograms {
public:
    GamePrograms(Toolchain toolchain, std::filesystem::path folder)
        : toolchain_(std::move(toolchain)), folder_(std::move(folder)) {}

    enum class Lines : std::uint8_t { dropped, kept };  ///< The tables that give a crash its source lines.

    /// Copies a program or a library to that place in the folder, from where it then looks into lib/ alone.
    [[nodiscard]] Result<> add(const std::filesystem::path& file, const std::filesystem::path& place,
                               Lines lines = Lines::dropped);

    /// Writes licenses/, for all that was added.
    [[nodiscard]] Result<> add_licenses() const;

private:
    [[nodiscard]] Result<std::string> run_tool(const char* name, std::vector<std::string> arguments) const;
    [[nodiscard]] Result<> add_needed_by(const std::filesystem::path& file);

    Toolchain toolchain_;
    std::filesystem::path folder_;
    std::set<std::filesystem::path> from_environment_;
};

/// Makes the folders on the way. The copy can be written to, whatever the original allows.
[[nodiscard]] Result<> copy_for_export(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace tenon
