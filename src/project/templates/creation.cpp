#include "project/templates/creation.hpp"

#include "assets/asset_index.hpp"
#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "document/json/json.hpp"
#include "project/code/loading.hpp"
#include "project/code/script_definitions.hpp"
#include "project/package.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Maps paths within the project to file contents.
using Files = std::map<fs::path, std::string>;

bool holds_ids(const fs::path& file) {
    return file == project_file_name || carries_own_id(category_of(file));
}

Result<Files> read_template() {
    const fs::path folder = os::engine_folder() / "share/tenon/templates/project";
    Files files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{folder, error}, end; entry != end; entry.increment(error)) {
        if (entry->is_regular_file(error)) {
            Result<std::string> content = read_file(entry->path());
            if (!content) {
                return std::unexpected{content.error()};
            }
            files[entry->path().lexically_relative(folder)] = *std::move(content);
        }
    }
    if (!files.contains(project_file_name)) {
        return fail("the project template is missing; run './dev build' in Tenon's folder to restore it",
                    folder);
    }
    return files;
}

/// Replaces each id in the template's JSON files. Ids are the only strings of sixteen hex digits in them. All
/// occurrences of an id get the same replacement, so references stay valid.
void renew_ids(Files& files, IdSource& ids) {
    constexpr std::size_t digits = 16;
    std::map<Id, Id> renewed;
    for (auto& [file, text] : files) {
        for (std::size_t at = text.find('"'); holds_ids(file) && at != std::string::npos;
             at = text.find('"', at + 1)) {
            const std::optional<Id> id = parse_id(std::string_view{text}.substr(at + 1, digits));
            if (id && text.find('"', at + 1) == at + 1 + digits) {
                text.replace(at + 1, digits, to_string(renewed.try_emplace(*id, ids.next()).first->second));
            }
        }
    }
}

/// Fills in tenon.json, and sorts entities by their new ids.
Result<> make_canonical(Files& files, const fs::path& folder) {
    for (auto& [file, text] : files) {
        if (!holds_ids(file)) {
            continue;
        }
        const Result<ParsedJson> parsed = parse_tenon_file(text, file);
        if (!parsed) {
            return std::unexpected{parsed.error()};
        }
        Value content = parsed->value;
        if (file == project_file_name) {
            content = with_member(content, "name", Value::string(folder.filename().native()), Shape::file);
            content = with_member(content, "packages", list_of_shipped_packages(), Shape::file);
        }
        text = to_json(content);
    }
    return {};
}

Result<> check_vacant(const fs::path& folder) {
    std::error_code error;
    if (!fs::exists(folder, error)) {
        return {};
    }
    if (!fs::is_directory(folder, error)) {
        return fail("a file of that name exists; choose another name for the project", folder);
    }
    for (fs::directory_iterator entry{folder, error}, end; entry != end; entry.increment(error)) {
        if (entry->path().filename() != ".git") {
            return fail("the folder is not empty; choose a new or an empty one for the project", folder);
        }
    }
    return error ? fail(concat("cannot read the folder: ", error.message()), folder) : Result<>{};
}

Result<> write_all_or_none(const Files& files, const fs::path& folder) {
    std::error_code error;
    const bool made_folder = fs::create_directories(folder, error);
    if (error) {
        return fail(concat("cannot make the folder: ", error.message()), folder);
    }
    for (const auto& [file, text] : files) {
        if (Result<> written = write_file(folder / file, text); !written) {
            for (const fs::path& ours : files | std::views::keys) {
                fs::remove_all(folder / *ours.begin(), error);
            }
            if (made_folder) {
                fs::remove(folder, error);
            }
            return written;
        }
    }
    return {};
}

}  // namespace

Result<Project> create_project(const fs::path& folder, IdSource& ids) {
    const fs::path root = full_path(folder);
    return check_vacant(root)
        .and_then(read_template)
        .and_then([&](Files files) {
            renew_ids(files, ids);
            return make_canonical(files, root).and_then([&] { return write_all_or_none(files, root); });
        })
        .and_then([&] { return Project::find(root); })
        .transform([](Project project) {
            std::ignore = project.make_local_folder();  // If this fails, the first build tries again.
            // The starter code is not built yet, so the first build adds its types.
            Log ignored;
            const auto packages = load_packages(PackageGraph::of(project), ignored);
            std::ignore = update_script_definitions(project, *make_registry(project, packages, ignored));
            return project;
        });
}

}  // namespace tenon
