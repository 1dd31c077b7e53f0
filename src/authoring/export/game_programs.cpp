#include "authoring/export/game_programs.hpp"

#include "base/file.hpp"
#include "base/os/linked_libraries.hpp"
#include "base/os/machine.hpp"
#include "base/os/process.hpp"
#include "document/json/json.hpp"
#include "project/exported.hpp"
#include "project/package.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Packages that need a licence in the game although none of their libraries is copied: header-only
/// libraries, a font, or the package that holds the licence for a family of packages.
constexpr std::array<std::string_view, 7> packages_built_in{
    "cli11", "entt", "font-inter", "font-ttf-dejavu-sans-mono", "freetype", "glm", "xxhash"};

}  // namespace

Result<> copy_for_export(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::create_directories(to.parent_path(), error);
    if (fs::copy_file(from, to, fs::copy_options::overwrite_existing, error)) {
        fs::permissions(to, fs::perms::owner_write | fs::perms::group_read | fs::perms::others_read,
                        fs::perm_options::add, error);
    }
    return error ? fail(concat("cannot copy the file into the game: ", error.message()), from) : Result<>{};
}

Result<std::string> GamePrograms::run_tool(const char* name, std::vector<std::string> arguments) const {
    return os::Process::start(
               {.program = toolchain_.environment / "bin" / name, .arguments = std::move(arguments)})
        .and_then([name](os::Process process) -> Result<std::string> {
            if (process.wait() != 0) {
                return fail(concat(name, " failed: ", process.errors()));
            }
            return process.output();
        });
}

Result<> GamePrograms::add(const fs::path& file, const fs::path& place, Lines lines) {
    const fs::path copy = folder_ / place;
    const std::string search_path =
        "$ORIGIN" / fs::path{"lib"}.lexically_relative(place.has_parent_path() ? place.parent_path() : ".");
    return copy_for_export(file, copy)
        .and_then([&] {
            return lines == Lines::kept ? ""
                                        : run_tool("x86_64-conda-linux-gnu-strip", {"--strip-debug", copy});
        })
        .and_then([&](const std::string&) {
            return run_tool("patchelf", {"--force-rpath", "--set-rpath", search_path, copy});
        })
        .and_then([&](const std::string&) { return add_needed_by(copy); });
}

Result<> GamePrograms::add_launcher(const fs::path& file, const fs::path& place) const {
    return copy_for_export(file, folder_ / place)
        .and_then([&] { return run_tool("patchelf", {"--remove-rpath", folder_ / place}); })
        .transform([](const std::string&) {});
}

Result<> GamePrograms::add_plugins(const fs::path& library) {
    return os::linked_libraries(library).and_then([&](std::map<std::string, fs::path> linked) {
        linked_by_plugins_ = std::move(linked);
        return add(library, exported::plugins_library(), Lines::kept);
    });
}

Result<> GamePrograms::add_package(const Package& package, const fs::path& place) {
    package_libraries_ = package.folder() / "lib";
    for (std::error_code error;
         const fs::directory_entry& text : fs::directory_iterator{package.folder() / "licenses", error}) {
        if (Result<> copied = copy_for_export(text, folder_ / "licenses" / text.path().stem() / "LICENSE");
            !copied) {
            return copied;
        }
        package_licenses_.insert(
            concat(text.path().stem().native(), ": as built for the package ", package.id, '\n'));
    }
    return add(package.library, place / package.library.filename());
}

fs::path GamePrograms::source_of(const std::string& library) const {
    if (const auto linked = linked_by_plugins_.find(library); linked != linked_by_plugins_.end()) {
        return linked->second;
    }
    for (const fs::path& folder :
         {os::engine_folder() / "lib", toolchain_.environment / "lib", package_libraries_}) {
        if (!folder.empty() && stamp_of(folder / library)) {
            return folder / library;
        }
    }
    return {};
}

Result<> GamePrograms::add_needed_by(const fs::path& file) {
    const Result<std::string> needed = run_tool("patchelf", {"--print-needed", file});
    if (!needed) {
        return std::unexpected{needed.error()};
    }
    for (const auto line : std::views::split(*needed, '\n')) {
        const std::string asked_for{std::string_view{line}};
        const std::string name = fs::path{asked_for}.filename();
        const fs::path place = fs::path{"lib"} / name;
        if (name.empty() || os::comes_from_the_host(name)) {
            continue;
        }
        if (name != asked_for) {  // A library with no SONAME is linked by its path on this machine.
            if (const auto renamed = run_tool("patchelf", {"--replace-needed", asked_for, name, file});
                !renamed) {
                return std::unexpected{renamed.error()};
            }
        }
        if (stamp_of(folder_ / place)) {
            continue;
        }
        const fs::path source = source_of(asked_for);
        if (!stamp_of(source)) {
            return fail(
                concat("cannot find ", quote(asked_for), ", which ", file.filename().native(), " needs"));
        }
        from_environment_.insert(fs::canonical(source).lexically_relative(toolchain_.environment));
        if (Result<> added = add(source, place); !added) {
            return added;
        }
    }
    return {};
}

Result<> GamePrograms::add_licenses() const {
    std::set<std::string> lines = package_licenses_;
    std::error_code error;
    for (const fs::directory_entry& entry :
         fs::directory_iterator{toolchain_.environment / "conda-meta", error}) {
        const std::string text = entry.path().extension() == ".json" ? read_file(entry).value_or("") : "";
        const Value record = parse_json(text).value_or(ParsedJson{}).value;
        const std::string_view name = record["name"].text();
        if (!std::ranges::contains(packages_built_in, name) &&
            std::ranges::none_of(record["files"].items(), [&](const Value& file) {
                return from_environment_.contains(file.text());
            })) {
            continue;
        }
        const fs::path texts = toolchain_.environment / "share/tenon-licenses" / name;
        fs::create_directories(folder_ / "licenses", error);
        if (fs::copy(texts, folder_ / "licenses" / name, fs::copy_options::recursive, error); error) {
            return fail(concat("cannot copy the licence of ", name, ": ", error.message()), texts);
        }
        for (const Value& file : record["files"].items()) {  // Some packages include their own licence files.
            if (const fs::path path = file.text();
                lies_within(path, "share") &&
                (lies_within(path, "share/licenses") || path.filename().native().starts_with("LICEN"))) {
                fs::copy_file(toolchain_.environment / path, folder_ / "licenses" / name / path.filename(),
                              error);
            }
        }
        lines.insert(concat(name, ' ', record["version"].text(), ": ", record["license"].text(), '\n'));
    }
    for (const char* holder : {"patchelf/COPYING", "libglib/LICENSES/LGPL-2.1-or-later.txt"}) {
        const fs::path text = toolchain_.environment / "share/tenon-licenses" / holder;
        if (Result<> copied = copy_for_export(text, folder_ / "licenses/gnu" / text.filename()); !copied) {
            return copied;
        }
    }
    const std::string list =
        concat("This game is made with Tenon, and holds the software below, as conda-forge builds it.\n"
               "The folders here have the texts, and gnu/ the GPL and LGPL in full.\n"
               "The files in lib/ may be replaced with other builds;\n"
               "then start bin/tenon-player, which does not check them.\n\n",
               join_text(std::vector{std::from_range, lines}, ""));
    return write_file(folder_ / "licenses/README.txt", list).and_then([&] {
        return copy_for_export(os::engine_folder() / "share/tenon/LICENSE",
                               folder_ / "licenses/tenon/LICENSE");
    });
}

}  // namespace tenon
