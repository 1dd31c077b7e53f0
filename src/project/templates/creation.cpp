#include "project/templates/creation.hpp"

#include "assets/asset_index.hpp"
#include "base/file.hpp"
#include "document/json/json.hpp"
#include "project/code/loading.hpp"
#include "project/code/script_definitions.hpp"
#include "project/package.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

bool holds_ids(const fs::path& file) {
    return file == project_file_name || file.extension() == ".data" || carries_own_id(category_of(file));
}

/// Replaces each placeholder id in the template's JSON files, which is sixteen hex digits that
/// begin with eight zeros. All occurrences of an id get the same replacement, so references stay valid.
void renew_ids(ProjectFiles& files, IdSource& ids) {
    constexpr std::size_t digits = 16;
    std::map<Id, Id> renewed;
    for (auto& [file, text] : files) {
        for (std::size_t at = text.find("00000000"); holds_ids(file) && at != std::string::npos;
             at = text.find("00000000", at + digits)) {
            if (const std::optional<Id> id = parse_id(std::string_view{text}.substr(at, digits))) {
                text.replace(at, digits, to_string(renewed.try_emplace(*id, ids.next()).first->second));
            }
        }
    }
}

/// Replaces the placeholder title, as in the main menu, with the project's name.
void set_title(ProjectFiles& files, const std::string& name) {
    constexpr std::string_view placeholder = R"("text": "Project Name")";
    const std::string title = R"("text": )" + to_json_line(Value::string(name));
    for (auto& [file, text] : files) {
        if (const std::size_t at = text.find(placeholder); holds_ids(file) && at != std::string::npos) {
            text.replace(at, placeholder.size(), title);
        }
    }
}

/// Fills in tenon.json, and sorts entities by their new ids.
Result<> make_canonical(ProjectFiles& files, const fs::path& folder) {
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

Result<> write_all_or_none(const ProjectFiles& files, const fs::path& folder) {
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

Result<Project> create_project(const fs::path& folder, IdSource& ids, std::string_view template_name) {
    const fs::path root = full_path(folder);
    return check_vacant(root)
        .and_then([&] { return read_project_template(template_name); })
        .and_then([&](ProjectFiles files) {
            renew_ids(files, ids);
            set_title(files, root.filename());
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
