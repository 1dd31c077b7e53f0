// Desktop entries, from which a Linux desktop learns a program's name and icon.
#pragma once

#include <tenon/diagnostic.hpp>

namespace tenon::os {

struct DesktopEntry {
    std::string name;
    std::string version;
    std::string program;  ///< A file name that needs no quoting. It is also the class of the game's window.
    std::string icon;     ///< An absolute path, or a name in the icon theme.

    /// Writes an entry that finds the program in its own folder, wherever that folder is moved.
    [[nodiscard]] Result<> write_beside_program(const std::filesystem::path& folder) const;

    /// Adds the program in `folder` to the user's application menu, and returns the file that does so.
    [[nodiscard]] Result<std::filesystem::path> add_to_menu(const std::filesystem::path& folder) const;
};

}  // namespace tenon::os
