#include "project/project.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "project/package.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

std::optional<AssetRef> decode_start_scene(const Value& value) {
    if (!value || value.is_string()) {
        return AssetRef{.path = std::string{value.text()}};
    }
    return decode_asset(value);
}

Result<> validate(const Value& content, const fs::path& file) {
    const auto wrong = [&](const char* key, std::string_view expected) {
        return fail(concat(quote(key), " must be ", expected), file, line_of(file, {key}));
    };
    for (const char* key : {"id", "name", "store_name"}) {
        if (content[key] && !content[key].is_string()) {
            return wrong(key, "text in double quotes");
        }
    }
    if (!decode_start_scene(content["start_scene"])) {
        return wrong("start_scene", R"(a reference to a scene, such as {"$asset": "scenes/main.scene"})");
    }
    if (content["settings"] && !content["settings"].is_object()) {
        return wrong("settings", "an object, in braces");
    }
    return read_package_list(content["packages"], file).transform([](const auto&) {});
}

}  // namespace

std::optional<fs::path> find_project_root(const fs::path& path) {
    std::error_code ignored;
    for (fs::path folder = full_path(path);; folder = folder.parent_path()) {
        if (fs::exists(folder / project_file_name, ignored)) {
            return folder;
        }
        if (!folder.has_relative_path()) {
            return std::nullopt;
        }
    }
}

Result<Project> Project::find(const fs::path& path) {
    // Without this check, a mistyped name would silently select the enclosing project.
    if (!stamp_of(full_path(path))) {
        return fail("there is no such file or folder", path);
    }
    if (const auto root = find_project_root(path)) {
        return read(*root);
    }
    return fail(concat("there is no ", project_file_name, " in or above ", full_path(path).native(),
                       "; give the path of a project, or make one with 'tenon new DIR'"));
}

Result<Project> Project::find_or_stand_in(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored) && !find_project_root(path)) {
        return stand_in(full_path(path).parent_path());
    }
    return find(path);
}

Project Project::stand_in(const fs::path& folder) {
    Project project;
    project.root_ = full_path(folder);
    project.content_ = make_object({{"packages", list_of_shipped_packages()}});
    project.is_stand_in_ = true;
    return project;
}

Result<Project> Project::read(const fs::path& root) {
    Project project;
    project.root_ = root;
    const Result<ParsedJson> parsed = read_tenon_file(project.file());
    if (!parsed) {
        return std::unexpected{parsed.error()};
    }
    project.content_ = parsed->value;
    return validate(project.content_, project.file()).transform([&] { return project; });
}

Result<> Project::make_local_folder() const {
    const fs::path ignore_file = local_folder() / ".gitignore";
    return (stamp_of(ignore_file) ? Result<>{} : write_file(ignore_file, "*\n")).transform([this] {
        // This link lets files under version control, such as debugger settings, refer to the engine on any
        // machine.
        const fs::path link = local_folder() / "tenon";
        const fs::path program = os::engine_folder() / "bin/tenon";
        if (std::error_code ignored; fs::read_symlink(link, ignored) != program) {
            fs::remove(link, ignored);
            fs::create_symlink(program, link, ignored);
        }
    });
}

std::string Project::name() const {
    const std::string_view given = content_["name"].text();
    return given.empty() ? root_.filename().string() : std::string{given};
}

std::string Project::store_name() const {
    for (const char* key : {"store_name", "id"}) {
        if (!content_[key].text().empty()) {
            return std::string{content_[key].text()};
        }
    }
    return name();
}

Result<> Project::read_again() {
    return is_stand_in_ ? Result<>{} : read(root_).transform([this](Project now) { *this = std::move(now); });
}

AssetRef Project::start_scene() const {
    return decode_start_scene(content_["start_scene"]).value_or(AssetRef{});
}

std::vector<PackageRef> Project::packages() const {
    return read_package_list(content_["packages"], file()).value();
}

Diagnostic Project::located(Diagnostic problem, const FieldPath& key) const {
    problem.file = file();
    problem.line = line_of(problem.file, key);
    return problem;
}

Result<> Project::save_name(std::string_view name) {
    const bool would_lose_store = store_goes_by_name() && name != this->name();
    return (would_lose_store ? save_member("store_name", Value::string(store_name())) : Result<>{})
        .and_then([&] { return save_member("name", name.empty() ? Value{} : Value::string(name)); });
}

Result<> Project::save_packages(const std::vector<PackageRef>& packages) {
    const std::vector<PackageRef> present = this->packages();
    std::vector<Value> entries;
    for (const PackageRef& package : packages) {
        if (const auto kept = std::ranges::find(present, package); kept != present.end()) {
            // The entry may have keys that this version does not know.
            entries.push_back(content_["packages"].items()[static_cast<std::size_t>(kept - present.begin())]);
        } else {
            entries.push_back(encode(package));
        }
    }
    return save_member("packages", Value::array(entries));
}

Result<> Project::save_settings(const Value& settings) {
    return save_member("settings", settings);
}

Result<> Project::save_start_scene(const AssetRef& scene) {
    return save_member("start_scene", scene ? encode(scene) : Value{});
}

Result<> Project::save_member(std::string_view key, const Value& value) {
    if (is_stand_in_) {
        return fail(concat("this folder is not a project, so it has no ", project_file_name,
                           " to save to; make a project with 'tenon new DIR'"),
                    root_);
    }
    const Result<ParsedJson> on_disk = read_tenon_file(file());
    if (!on_disk) {
        return std::unexpected{on_disk.error()};
    }
    const Value content = with_member(on_disk->value, key, value, Shape::file);
    return validate(content, file())
        .and_then([&] { return write_file(file(), to_json(content, on_disk->comments)); })
        .transform([&] { content_ = content; });
}

}  // namespace tenon
