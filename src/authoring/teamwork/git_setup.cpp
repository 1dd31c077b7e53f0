#include "authoring/teamwork/git_setup.hpp"

#include "authoring/files/rewrite.hpp"
#include "base/file.hpp"
#include "base/os/machine.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 5> merged_patterns{"*.scene", "*.prefab", "*.material", "*.meta",
                                                          "tenon.json"};

/// Other programs use this extension too, so a driver that the team has already set for it is kept.
constexpr std::string_view data_line = "*.data merge=tenon diff=tenon\n";

/// Returns the file patterns of the assets whose id is in a .meta file.
std::vector<std::string> asset_patterns() {
    std::vector<std::string> patterns;
    for (const AssetType& type : AssetTypes::built_in()->all()) {
        for (const std::string& extension :
             carries_own_id(type.category) ? std::vector<std::string>{} : type.extensions) {
            patterns.push_back(concat('*', extension));
        }
    }
    return patterns;
}

/// Returns the lines that are missing from .gitattributes. It asks git, because the lines may be in any
/// parent folder.
std::string missing_attributes(const Repository& repository, const fs::path& project) {
    std::vector<std::string> arguments{"check-attr", "-z", "merge", "--"};
    const auto in_project =
        std::views::transform([&](std::string_view pattern) { return (project / pattern).string(); });
    arguments.append_range(merged_patterns | in_project);
    arguments.append_range(asset_patterns() | in_project);
    arguments.push_back(project / "*.data");
    const std::string answer = repository.run(arguments).value_or("");
    const auto merges_with = [&](std::string_view pattern, std::string_view driver) {
        return answer.contains(concat(pattern, '\0', "merge", '\0', driver, '\0'));
    };
    std::string lines;
    for (const std::string_view pattern : merged_patterns) {
        if (!merges_with(pattern, "tenon")) {
            lines += concat(pattern, " merge=tenon diff=tenon\n");
        }
    }
    if (merges_with("*.data", "unspecified")) {
        lines += data_line;
    }
    for (const std::string& pattern : asset_patterns()) {
        // A driver that the team has set, such as Git LFS, is kept.
        if (merges_with(pattern, "unspecified")) {
            lines += concat(pattern, " merge=tenon-asset\n");
        }
    }
    return lines;
}

/// The lines for data assets and shaders are required only once the project has such a file.
bool has_needed_attributes(const Repository& repository, const fs::path& project) {
    const auto is_needed = [&](const auto piece) {
        const std::string_view line{piece};
        const auto is_of_shader = [](const fs::path& meta) { return meta.stem().extension() == ".shader"; };
        return line.starts_with("*.data ") ? std::ranges::any_of(tenon_files_in(project), has_data_extension)
               : line.starts_with("*.shader ") ? std::ranges::any_of(tenon_files_in(project), is_of_shader)
                                               : !line.empty();
    };
    const std::string missing = missing_attributes(repository, project);
    return std::ranges::none_of(std::views::split(missing, '\n'), is_needed);
}

/// A submodule that contains only code, such as a library, is skipped.
std::vector<Repository> submodules_with_assets(const Repository& repository, const fs::path& project) {
    std::vector<Repository> submodules = repository.submodules(project);
    std::erase_if(submodules,
                  [](const Repository& submodule) { return tenon_files_in(submodule.root()).empty(); });
    return submodules;
}

Result<> append_lines(const fs::path& file, std::string_view lines) {
    return (stamp_of(file) ? read_file(file) : std::string{}).and_then([&](const std::string& text) {
        return write_file(file, concat(text, text.empty() || text.ends_with('\n') ? "" : "\n", lines));
    });
}

}  // namespace

bool is_git_set_up(const Repository& repository, const fs::path& project) {
    const Result<std::string> program = repository.line({"config", "tenon.program"});
    const bool has_driver = repository.run({"config", "merge.tenon.driver"}) &&
                            repository.run({"config", "merge.tenon-asset.driver"});
    return has_driver && (!program || stamp_of(*program)) && has_needed_attributes(repository, project) &&
           std::ranges::all_of(submodules_with_assets(repository, project), [](const Repository& submodule) {
               return is_git_set_up(submodule, submodule.root());
           });
}

Result<std::vector<fs::path>> set_up_git(const Repository& repository, const fs::path& project) {
    const std::string program = os::engine_folder() / "bin/tenon";
    const std::string command = shell_word(program);
    std::string escaped;  // Git expands % placeholders in a merge driver's command.
    for (const char letter : command) {
        escaped.append(letter == '%' ? 2 : 1, letter);
    }
    const std::array<std::pair<std::string, std::string>, 8> settings{{
        {"merge.tenon.name", "Tenon's merge by entity and field"},
        {"merge.tenon.driver", concat(escaped, " merge --name %P %O %A %B")},
        // If the branches have two common ancestors, git first merges those to get the base.
        {"merge.tenon.recursive", "tenon-base"},
        {"merge.tenon-base.driver", concat(escaped, " merge --as-base --name %P %O %A %B")},
        {"merge.tenon-asset.driver", concat(escaped, " merge --asset --marker-size %L --name %P %O %A %B")},
        {"merge.tenon-asset.recursive", "text"},
        {"diff.tenon.command", concat(command, " diff --from-git --")},
        {"tenon.program", program},
    }};
    for (const auto& [key, value] : settings) {
        if (const Result<std::string> set = repository.run({"config", "--local", key, value}); !set) {
            return std::unexpected{set.error()};
        }
    }
    const bool is_submodule_of_assets =
        !stamp_of(project / "tenon.json") &&
        !repository.line({"rev-parse", "--show-superproject-working-tree"}).value_or("").empty();
    const bool ignores_local =
        is_submodule_of_assets || read_file(project / ".gitignore").value_or("").contains(".tenon");
    std::vector<fs::path> written;
    for (const auto& [file, lines] :
         {std::pair{project / ".gitattributes", missing_attributes(repository, project)},
          {project / ".gitignore", ignores_local ? "" : "/.tenon/\n"}}) {
        if (lines.empty()) {
            continue;
        }
        if (const Result<> added = append_lines(file, lines); !added) {
            return std::unexpected{added.error()};
        }
        written.push_back(file);
    }
    for (const Repository& submodule : submodules_with_assets(repository, project)) {
        const Result<std::vector<fs::path>> inner = set_up_git(submodule, submodule.root());
        if (!inner) {
            return inner;
        }
        written.append_range(*inner);
    }
    return written;
}

}  // namespace tenon
