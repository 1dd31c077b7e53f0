#include "project/code/build_folder.hpp"

#include "base/file.hpp"
#include "base/id.hpp"
#include "base/os/machine.hpp"
#include "project/scripts.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view identity_file = "tenon-identity.txt";
constexpr std::string_view stamps_file = "tenon-stamps.txt";

/// Some punctuation has a special meaning in CMake, its glob patterns or Ninja, and not all of it can be
/// escaped.
bool is_safe_for_cmake(const fs::path& path) {
    return std::ranges::none_of(path.native(), [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' ||
               std::string_view{R"("#$%&'*:;<=>?[\]^`|)"}.contains(letter);
    });
}

/// Returns the folder itself if CMake accepts its path, otherwise a symbolic link to it with a safe name.
Result<fs::path> path_for_cmake(const fs::path& folder) {
    if (is_safe_for_cmake(folder)) {
        return folder;
    }
    fs::path link = os::user_cache_folder() / "tenon/projects" / to_string(id_from_text(folder.native()));
    std::error_code error;
    if (link.is_absolute() && is_safe_for_cmake(link)) {
        fs::create_directories(link.parent_path(), error);
        fs::create_directory_symlink(folder, link, error);
        if (fs::equivalent(link, folder, error)) {
            return link;
        }
    }
    return fail(
        "cannot build in a folder whose path has special characters; rename it, or set XDG_CACHE_HOME to a "
        "folder where Tenon can put a link to it",
        folder);
}

std::string record_line(const fs::path& file, const FileStamp& stamp) {
    return concat(stamp.modified_ns, ' ', stamp.size, ' ', file.native(), '\n');
}

/// Removes flags that the user's shell may set for another toolchain, and selects the message language and
/// format that the output parser expects.
std::map<std::string, std::optional<std::string>> build_environment() {
    return {
        {"CXXFLAGS", std::nullopt},       {"LDFLAGS", std::nullopt},
        {"CLICOLOR_FORCE", std::nullopt}, {"LC_ALL", "C"},
        {"NINJA_STATUS", "[%f/%t] "},     {"CMAKE_COLOR_DIAGNOSTICS", "OFF"},
    };
}

void add_files_below(const fs::path& path, std::vector<fs::path>& files) {
    constexpr auto options =
        fs::directory_options::follow_directory_symlink | fs::directory_options::skip_permission_denied;
    std::error_code error;
    if (fs::is_regular_file(path, error)) {
        files.push_back(path);
    }
    for (fs::recursive_directory_iterator entry{path, options, error}, end; entry != end;
         entry.increment(error)) {
        if (entry->path().filename().native().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(error)) {
            files.push_back(entry->path());
        }
    }
}

/// Formats one line of a CMake call. Inside [[ ]], no character that is_safe_for_cmake() accepts has a
/// special meaning.
std::string argument_line(std::string_view keyword, std::span<const std::string> values) {
    std::string line = concat("\n    ", keyword);
    for (const std::string& value : values) {
        line += concat(" [[", value, "]]");
    }
    return line;
}

Result<> write_if_changed(const fs::path& file, const std::string& content) {
    return read_file(file) == content ? Result<>{} : write_scratch_file(file, content);
}

}  // namespace

std::vector<fs::path> plugin_files(const Project& project, std::span<const SourcePackage> packages,
                                   const BuildSettings& settings) {
    std::vector<fs::path> files;
    if (project.is_stand_in()) {
        return files;
    }
    add_files_below(project.plugins_folder(), files);
    for (const Package& package : packages) {
        std::vector<std::string> paths = package.runtime_sources;
        paths.append_range(settings.for_editor ? std::span{package.editor_sources}
                                               : std::span<const std::string>{});
        for (const std::string& path : paths) {
            add_files_below((package.folder() / path).lexically_normal(), files);
        }
    }
    if (!settings.with_tests) {
        std::erase_if(files, is_test_file);
    }
    std::ranges::sort(files);
    return files;
}

BuildFolder::BuildFolder(fs::path root, Toolchain toolchain, const BuildSettings& settings)
    : root_(std::move(root)),
      path_(root_ / concat(".tenon/build", settings.for_editor ? "" : "-game",
                           settings.with_tests ? "-tests" : "", settings.debug ? "-debug" : "")),
      toolchain_(std::move(toolchain)), settings_(settings) {}

Result<BuildFolder> BuildFolder::of(const Project& project, Toolchain toolchain,
                                    const BuildSettings& settings) {
    return path_for_cmake(project.root()).transform([&](const fs::path& root) {
        return BuildFolder{root, std::move(toolchain), settings};
    });
}

fs::path BuildFolder::source() const {
    return stamp_of(root_ / "CMakeLists.txt") ? root_ : toolchain_.sdk / "default_project";
}

std::string BuildFolder::identity() const {
    return concat(root_.native(), '\n', source().native(), '\n', toolchain_.identity);
}

bool BuildFolder::is_configured() const {
    return stamp_of(path_ / "build.ninja") && read_file(path_ / identity_file) == identity();
}

Result<> BuildFolder::mark_configured() const {
    return write_file(path_ / identity_file, identity());
}

Result<> BuildFolder::clear() const {
    std::error_code error;
    if (fs::remove_all(path_, error); error) {
        return fail(concat("cannot clear the build folder: ", error.message()), path_);
    }
    return {};
}

bool BuildFolder::has_backdated(std::span<const fs::path> files) const {
    const std::string record = read_file(path_ / stamps_file).value_or("");
    const std::optional<FileStamp> recorded = stamp_of(path_ / stamps_file);
    return recorded && std::ranges::any_of(files, [&](const fs::path& file) {
               const FileStamp stamp = stamp_of(file).value_or(FileStamp{});
               return stamp.modified_ns <= recorded->modified_ns &&
                      !record.contains(record_line(file, stamp));
           });
}

Result<> BuildFolder::record_stamps(std::span<const fs::path> files) const {
    std::string record;
    for (const fs::path& file : files) {
        record += record_line(file, stamp_of(file).value_or(FileStamp{}));
    }
    return write_if_changed(path_ / stamps_file, record);
}

Result<> BuildFolder::list_packages(std::span<const SourcePackage> packages) const {
    std::string text = "# Tenon writes this from tenon.json and the packages' manifests.\n";
    for (const SourcePackage& package : packages) {
        const Result<fs::path> folder = path_for_cmake(package.folder());
        if (!folder) {
            return std::unexpected{folder.error()};
        }
        if (!std::ranges::all_of(package.runtime_sources, is_safe_for_cmake) ||
            !std::ranges::all_of(package.editor_sources, is_safe_for_cmake)) {
            return fail("CMake cannot build sources whose paths have special characters; rename them",
                        package.manifest);
        }
        text += concat("tenon_add_source_package(", package.module,
                       argument_line("FOLDER", {&folder->native(), 1}),
                       argument_line("RUNTIME", package.runtime_sources),
                       argument_line("EDITOR", package.editor_sources),
                       argument_line("USES", package.used_modules), ")\n");
    }
    return write_if_changed(root_ / ".tenon/packages.cmake", text);
}

os::ProcessSettings BuildFolder::configure_command() const {
    return {
        .program = toolchain_.cmake,
        .arguments = {"-G", "Ninja", "-S", source(), "-B", path_, "--toolchain",
                      toolchain_.sdk / "toolchain.cmake", "--no-warn-unused-cli",
                      "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                      concat("-DCMAKE_BUILD_TYPE=", settings_.debug ? "Debug" : "Release"),
                      "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -g1",
                      concat("-DTENON_EDITOR=", settings_.for_editor ? "ON" : "OFF"),
                      concat("-DTENON_TESTS=", settings_.with_tests ? "ON" : "OFF"),
                      concat("-DTENON_PROJECT_DIR=", root_.native())},
        .environment = build_environment(),
        .merge_errors = true,
    };
}

os::ProcessSettings BuildFolder::compile_command() const {
    os::ProcessSettings command{
        .program = toolchain_.ninja,
        .arguments = {"-k", "0", "all", "plugins"},
        .folder = path_,
        .environment = build_environment(),
        .merge_errors = true,
    };
    command.environment["PWD"] = path_;  // Tells CMake and ccache that the path goes through a symbolic link.
    return command;
}

}  // namespace tenon
