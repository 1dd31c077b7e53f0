#include "project/code/loading.hpp"

#include "base/file.hpp"
#include "base/id.hpp"
#include "base/os/faults/crash_guard.hpp"
#include "base/os/machine.hpp"
#include "base/os/process.hpp"
#include "project/code/build.hpp"
#include "project/code/script_definitions.hpp"
#include "project/exported.hpp"
#include "project/plugin_settings.hpp"
#include "project/scripts.hpp"
#include "world/types/project_types.hpp"

#include <tenon/text.hpp>

namespace tenon {

namespace fs = std::filesystem;

std::shared_ptr<const Registry> load_project_code(const Project& project, Log& log,
                                                  const BuildSettings& settings) {
    const std::size_t errors = log.errors();
    const std::vector<LoadedModule> modules = load_project_modules(project, log, settings);
    const DefinitionUpdate update =
        log.errors() == errors ? DefinitionUpdate::all : DefinitionUpdate::missing_files;
    std::shared_ptr<const Registry> registry = make_registry(project, modules, log);
    std::ignore = update_script_definitions(project, *registry, update);
    if (log.errors() == errors) {  // After an error, a name may belong to code that failed to load.
        for (const Diagnostic& problem : check_names(*registry, project.root())) {
            log.report(problem);
        }
    }
    return registry;
}

std::shared_ptr<const Registry> load_exported_code(const Project& project, Log& log) {
    // No limit: a call that takes a second for the developer may take a minute on a player's machine.
    os::set_loop_limit(0);
    std::vector<LoadedModule> modules = load_packages(PackageGraph::of(project), log);
    if (const fs::path library = os::engine_folder() / exported::plugins_library(); stamp_of(library)) {
        if (const Result<const Module*> module = load_module(library); log.succeeded(module)) {
            modules.push_back({.module = *module});
        }
    }
    for (LoadedModule& module : modules) {
        module.parts.append_range(parts_of_exported_libraries(project));
    }
    return make_registry(project, modules, log);
}

std::vector<LoadedModule> load_project_modules(const Project& project, Log& log,
                                               const BuildSettings& settings) {
    os::set_loop_limit(read_plugin_settings(project, log).loop_seconds);
    os::watch_guarded_calls();
    Build build{project, settings};
    std::vector<LoadedModule> modules = load_packages(build.packages(), log);
    build.wait();
    for (const Diagnostic& diagnostic : build.diagnostics()) {
        log.report(diagnostic);
    }
    if (!build.library().empty()) {
        if (const auto module = load_revision(project, build.library()); log.succeeded(module)) {
            modules.push_back(
                {.module = *module, .parts = parts_of_project_library(project, build.packages(), settings)});
        }
    }
    return modules;
}

std::vector<LoadedModule> load_packages(const PackageGraph& packages, Log& log) {
    for (const Diagnostic& problem : packages.shipped_problems) {
        log.report(problem);
    }
    std::vector<LoadedModule> modules;
    for (const Package& package : packages.shipped) {
        if (const Result<const Module*> module = load_module(package.library); log.succeeded(module)) {
            modules.push_back(
                {.module = *module, .parts = {{.package = package.id, .rename = package.rename}}});
        }
    }
    return modules;
}

Result<const Module*> load_revision(const Project& project, const fs::path& library) {
    const fs::path folder = project.local_folder() / "loaded";
    const fs::path copy = folder / concat(os::this_process_id(), '-', to_string(IdSource{}.next()),
                                          library.extension().native());
    os::remove_abandoned(folder);  // A copy is kept while its process runs, because debuggers read it.

    std::error_code error;
    fs::create_directories(folder, error);
    if (!fs::copy_file(library, copy, error)) {
        return fail(concat("cannot copy the library in order to load it: ", error.message()), library);
    }
    Result<const Module*> module = load_module(copy);
    if (!module) {
        module.error().file = library;
        fs::remove(copy, error);
        fs::remove(library, error);
    } else {
        os::watch_for_endless_loops(*module);
    }
    return module;
}

std::shared_ptr<Registry> register_modules(const Project& project, std::span<const LoadedModule> modules,
                                           Log& log) {
    auto registry = std::make_shared<Registry>();
    for (const LoadedModule& module : modules) {
        register_module(project, module, *registry, log);
    }
    return registry;
}

std::vector<Diagnostic> register_scripts(const Project& project, Registry& registry,
                                         const Registry* previous) {
    std::vector<Diagnostic> problems;
    Log log;
    const Connection collecting =
        log.reported.connect([&](const Diagnostic& each) { problems.push_back(each); });
    for (const ScriptLanguage* language : registry.languages()) {
        std::vector<ScriptFile> files = read_scripts(project, language->extension, log);
        problems.append_range(registry.add(*language, std::move(files), project.root(), previous));
    }
    return problems;
}

std::shared_ptr<const Registry> make_registry(const Project& project, std::span<const LoadedModule> modules,
                                              Log& log) {
    std::shared_ptr<Registry> registry = register_modules(project, modules, log);
    for (const Diagnostic& problem : register_scripts(project, *registry)) {
        log.report(problem);
    }
    return registry;
}

}  // namespace tenon
