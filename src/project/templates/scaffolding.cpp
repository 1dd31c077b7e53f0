#include "project/templates/scaffolding.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

fs::path templates_folder() {
    return os::engine_folder() / "share/tenon/templates";
}

/// A name that starts with a capital letter cannot be a C++ keyword.
bool is_class_name(std::string_view name) {
    return is_identifier(name) && name.front() >= 'A' && name.front() <= 'Z';
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

Result<> prepare_for_script(const Project& project) {
    return project.is_stand_in() ? Result<>{}
                                 : create_ide_files(project).transform([](const auto& /*written*/) {});
}

}  // namespace

Result<> create_plugins_folder(const Project& project) {
    if (project.is_stand_in()) {
        return fail("this folder has no tenon.json; to use plugins, create a project with 'tenon new DIR'",
                    project.root());
    }
    std::error_code error;
    if (fs::create_directories(project.plugins_folder(), error); error) {
        return fail(concat("cannot make the folder: ", error.message()), project.plugins_folder());
    }
    return create_ide_files(project).transform([](const auto& /*written*/) {});
}

Result<std::vector<fs::path>> create_ide_files(const Project& project) {
    std::vector<fs::path> written;
    for (const char* file : {".clangd", ".luarc.json", ".vscode/extensions.json", ".vscode/launch.json",
                             ".vscode/settings.json"}) {
        const fs::path path = project.root() / file;
        if (stamp_of(path)) {
            continue;
        }
        const Result<> copied =
            read_file(templates_folder() / "project" / file).and_then([&](const std::string& text) {
                return write_file(path, text);
            });
        if (!copied) {
            return std::unexpected{copied.error()};
        }
        written.push_back(path);
    }
    return written;
}

Result<fs::path> plan_plugin_source(const Project& project, PluginTemplate from, std::string_view class_name,
                                    const Schema& schema) {
    if (!is_class_name(class_name)) {
        return fail("give a class name that begins with a capital and has only letters, digits and _, such "
                    "as DoorOpener");
    }
    if (schema.find(class_name) != nullptr) {
        return fail(concat("a type called ", class_name, " already exists"));
    }
    const bool is_script = from == PluginTemplate::script;
    if (is_script && !std::ranges::contains(project.packages(), "tenon.lua", &PackageRef::id)) {
        return fail("the project does not use Lua yet; enable tenon.lua in its settings");
    }
    const std::string path =
        concat(is_script ? "scripts/" : "plugins/", replaced(lower_case(spelled_out(class_name)), " ", "_"),
               is_script ? ".lua" : ".cpp");
    fs::path file = project.root() / path;
    if (stamp_of(file)) {
        return fail(concat("the file ", path, " already exists"));
    }
    return file;
}

Result<fs::path> create_plugin_source(const Project& project, PluginTemplate from,
                                      std::string_view class_name, const Schema& schema) {
    static constexpr std::array<std::string_view, 4> nouns{"Component", "Kind", "Menu", "Script"};
    const std::string_view noun = nouns.at(std::to_underlying(from));
    return plan_plugin_source(project, from, class_name, schema).and_then([&](const fs::path& file) {
        return (from == PluginTemplate::script ? prepare_for_script(project) : create_plugins_folder(project))
            .and_then([&] {
                return read_file(templates_folder() /
                                 concat("plugins/new_", lower_case(noun), file.extension().native()));
            })
            .and_then([&](std::string text) {
                text = replaced(std::move(text), concat("New ", noun), spelled_out(class_name));
                return write_file(file, replaced(std::move(text), concat("New", noun), class_name));
            })
            .transform([&] { return file; });
    });
}

}  // namespace tenon
