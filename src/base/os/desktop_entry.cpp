#include "base/os/desktop_entry.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"

#include <tenon/text.hpp>

namespace tenon::os {
namespace {

namespace fs = std::filesystem;

std::string entry_value(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        escaped += letter == '\\'                             ? R"(\\)"
                   : letter == '\n'                           ? R"(\n)"
                   : static_cast<unsigned char>(letter) < ' ' ? " "
                                                              : std::string(1, letter);
    }
    return escaped;
}

/// Quotes one argument of the Exec key, whose rules differ from a shell's.
std::string exec_argument(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted += std::string_view{"\"`$\\"}.contains(letter) ? "\\" : letter == '%' ? "%" : "";
        quoted += letter;
    }
    return quoted + '"';
}

std::string entry_text(const DesktopEntry& entry, std::string_view command) {
    return concat("[Desktop Entry]\nType=Application\nName=", entry_value(entry.name),
                  "\nExec=", entry_value(command), "\nIcon=", entry_value(entry.icon),
                  "\nStartupWMClass=", entry.program,
                  "\nCategories=Game;\nTerminal=false\nX-Game-Version=", entry_value(entry.version), '\n');
}

}  // namespace

Result<> DesktopEntry::write_beside_program(const fs::path& folder) const {
    // The desktop replaces %k with the path or the URI of the entry.
    const std::string script = concat(R"sh(exec "$(dirname -- "${1#file://}")/)sh", program, '"');
    const fs::path file = folder / (program + ".desktop");
    return write_file(file, entry_text(*this, concat("sh -c ", exec_argument(script), " sh %k")))
        .transform([&] {
            std::error_code ignored;  // File managers start only an entry that is executable.
            fs::permissions(file, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                            fs::perm_options::add, ignored);
        });
}

Result<fs::path> DesktopEntry::add_to_menu(const fs::path& folder) const {
    if (user_data_folder().empty()) {
        return fail("there is no home folder to keep the menu entry in; set HOME or XDG_DATA_HOME");
    }
    // The prefix keeps a game from hiding an installed application of the same name.
    fs::path file = user_data_folder() / "applications" / concat("tenon-game-", program, ".desktop");
    // A desktop looks for the first word on the disk before it has turned %% back into %.
    const std::string command =
        concat("sh -c ", exec_argument(R"(exec "$1")"), " sh ", exec_argument((folder / program).native()));
    return write_file(file, entry_text(*this, command)).transform([&] { return file; });
}

}  // namespace tenon::os
