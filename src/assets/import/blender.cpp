#include "assets/import/blender.hpp"

#include "assets/gltf/reader.hpp"
#include "assets/import/importer_program.hpp"
#include "base/os/machine.hpp"
#include "base/os/names.hpp"
#include "base/os/process.hpp"
#include "base/os/temporary_folder.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <chrono>

namespace tenon {
namespace {

namespace fs = std::filesystem;

#ifdef __clang__
#pragma clang diagnostic ignored "-Wc23-extensions"
#endif

// clang-format off
constexpr char export_script[] = {
#embed "blender_export.py" suffix(, 0)
};
// clang-format on

Result<fs::path> find_blender(const fs::path& model) {
    const char* const chosen =
        std::getenv("TENON_BLENDER");  // NOLINT(concurrency-mt-unsafe): nothing sets it
    if (const std::optional<fs::path> program = chosen != nullptr ? chosen : os::find_program("blender");
        program && stamp_of(*program)) {
        return *program;
    }
    if (chosen != nullptr) {
        return fail(concat("importing a .blend file needs Blender, but TENON_BLENDER is ", quote(chosen),
                           ", which does not exist; give it Blender's full path"),
                    model);
    }
    return fail("importing a .blend file needs Blender; put `blender` on the PATH or its full path in "
                "TENON_BLENDER, or export the model as glTF",
                model);
}

/// Returns the last line of Blender's output that reports an error.
std::string last_error_in(std::string_view output) {
    std::string last_error = "it gave no reason";
    for (const auto piece : std::views::split(output, '\n')) {
        if (const std::string_view line{piece}; line.contains("Error") && !line.contains("script failed")) {
            last_error = line.substr(0, 300);
        }
    }
    return last_error;
}

Result<> run_blender(const fs::path& blender, const ModelSources& sources, const fs::path& results) {
    std::vector<std::string> arguments{"--background",
                                       "--factory-startup",
                                       "--disable-autoexec",
                                       "-noaudio",
                                       sources.file,
                                       "--python-exit-code",
                                       "1",
                                       "--python-expr",
                                       export_script,
                                       "--",
                                       results};
    arguments.append_range(import_arguments(sources));
    // A Blender that uses the system's Python looks for it on the PATH, where another Python may come first.
    const os::ProcessSettings settings{.program = blender,
                                       .arguments = std::move(arguments),
                                       .folder = results,
                                       .environment = {{"PATH", os::system_program_path}},
                                       .merge_errors = true};
    return os::Process::start(settings).and_then([&](os::Process process) -> Result<> {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{10};
        while (!process.poll(100)) {
            if (std::chrono::steady_clock::now() > deadline) {
                return fail("Blender did not export the model within ten minutes; export it as glTF yourself",
                            sources.file);
            }
        }
        if (process.exit_code() != 0 || !stamp_of(results / "model.glb")) {
            return fail(concat("Blender cannot export the model (", last_error_in(process.output()),
                               "); restore the file if it is damaged, or use a Blender that opens it"),
                        sources.file);
        }
        return {};
    });
}

Result<ImportedModel> read_results(const fs::path& results, ModelSources& sources) {
    const Value report = parse_json(read_file(results / "report.json").value_or(""), {}, Shape::plain)
                             .value_or(ParsedJson{})
                             .value;
    for (const Value& name : report["files"].items()) {
        sources.use(name.text());
    }
    return read_file(results / "model.glb").and_then([&](const std::string& bytes) {
        return gltf::File::parse(bytes, sources)
            .and_then([](gltf::File file) { return gltf::read_model(file); })
            .transform([&](ImportedModel model) {
                for (const Value& warning : report["warnings"].items()) {
                    model.warn(std::string{warning.text()});
                }
                for (const Value& warning : report["light_warnings"].items()) {
                    model.light_warnings.emplace_back(warning.text());
                }
                model.metres_per_unit = report["metres_per_unit"].as_float().value_or(1);
                return model;
            });
    });
}

}  // namespace

Result<ImportedModel> import_through_blender(ModelSources& sources) {
    return find_blender(sources.file).and_then([&](const fs::path& blender) {
        return os::TemporaryFolder::make().and_then([&](const os::TemporaryFolder& results) {
            return run_blender(blender, sources, results.path()).and_then([&] {
                return read_results(results.path(), sources);
            });
        });
    });
}

}  // namespace tenon
