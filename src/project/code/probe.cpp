#include "project/code/probe.hpp"

#include "base/os/machine.hpp"
#include "base/plugin_guard.hpp"
#include "document/json/json.hpp"
#include "project/code/modules.hpp"
#include "project/plugin_settings.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon {
namespace {

/// Separates the probe's result from anything that the library prints.
constexpr std::string_view verdict_mark = "\ntenon-probe: ";

}  // namespace

os::ProcessSettings probe_command(const Project& project, const std::filesystem::path& library) {
    return {.program = os::engine_folder() / "lib/tenon/probe", .arguments = {project.root(), library}};
}

Result<> read_probe(const os::Process& probe, const std::filesystem::path& library) {
    const std::size_t mark = probe.output().rfind(verdict_mark);
    if (mark == std::string::npos) {
        return fail(concat("the new code ended its process while loading, with exit code ",
                           probe.exit_code().value_or(0),
                           ", and is not used; check the constructors of its static variables"),
                    library);
    }
    const Value verdict =
        parse_json(probe.output().substr(mark + verdict_mark.size())).value_or(ParsedJson{}).value;
    if (!verdict["message"]) {
        return {};
    }
    return fail(std::string{verdict["message"].text()}, verdict["file"].text(),
                static_cast<int>(verdict["line"].as_int64().value_or(0)));
}

void run_probe(std::span<const std::string> arguments) {
    const Result<Project> project = Project::find(arguments.empty() ? "" : arguments.front());
    if (!project || arguments.size() != 2) {
        std::cerr << "error: Tenon runs this program itself, with a project and its library\n";
        std::_Exit(2);
    }
    Log ignored_log;
    const double limit = read_plugin_settings(*project, ignored_log).loop_seconds;
    os::set_loop_limit(limit);
    os::end_call_after_loop_limit();
    Value verdict = Value::object();
    if (const auto failure = run_guarded([&] { std::ignore = load_module(arguments.back()); })) {
        const Diagnostic problem = explain(*failure, {"the new code", "the constructor of a static variable",
                                                      "is not used", project->root()});
        verdict = make_object({{"message", Value::string(problem.message)},
                               {"file", Value::string(problem.file.native())},
                               {"line", Value::number(std::int64_t{problem.line})}});
    }
    std::cout << verdict_mark << to_json_line(verdict) << std::flush;
    std::_Exit(0);
}

}  // namespace tenon
